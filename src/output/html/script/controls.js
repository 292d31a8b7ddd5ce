// The buttons and the keys, and the page's first picture.

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = clamp(speed.selectedIndex + change, 0, speed.length - 1);
}

/** By the id of their button. @type {Record<string, () => void>} */
const ACTIONS = {
  play: () => (animation ? jump(currentFrame()) : play()),
  back: () => jump(currentFrame() - 1),
  next: () => jump(currentFrame() + 1),
  "dead-end": () => search && jump(search.nextDeadEnd(currentFrame())),
  "zoom-in": () => zoom(1.5),
  "zoom-out": () => zoom(1 / 1.5),
  fit: () => zoom(0),
  follow() {
    view.follows = !view.follows;
    goTo(playhead);
  },
};

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": ACTIONS.play, ArrowLeft: ACTIONS.back, ArrowRight: ACTIONS.next, Home: () => jump(0), End: () => jump(show.lastFrame),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
  n: ACTIONS["dead-end"], i: ACTIONS["zoom-in"], o: ACTIONS["zoom-out"], 0: ACTIONS.fit, f: ACTIONS.follow,
};
/** @type {Record<string, [number, number]>} */
const PANS = { ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80] };

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);
scrub.addEventListener("input", () => jump(show.frameOf(Number(scrub.value))));
// While a number is being typed, the field is left as it is.
stepField.addEventListener("input", () => {
  const step = stepField.valueAsNumber;
  if (Number.isInteger(step) && step >= show.firstStep) jump(show.frameOf(step));
});
stepField.addEventListener("focus", () => {
  jump(currentFrame());
  stepField.select();
});
byId("controls").addEventListener("submit", (/** @type {Event} */ event) => event.preventDefault());

// The keys work whichever control has the focus. Enter still presses a button.
document.addEventListener("keydown", (event) => {
  const panning = event.shiftKey ? PANS[event.key] : undefined;
  const action = panning ? () => pan(...panning) : KEYS[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey || (event.target === stepField && event.key === "0")) return;
  event.preventDefault();
  action();
});
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

// On the way Back, a browser may put old values into the controls.
addEventListener("pageshow", () => setTimeout(render));

Object.assign(scrub, { min: show.firstStep, max: show.lastStep });
Object.assign(stepField, { min: show.firstStep, max: show.lastStep });
// The slowest speed from the default up that plays a whole walk in about a minute.
while (!search && show.lastFrame > 70 * Number(speed.value) && speed.selectedIndex < speed.length - 1) changeSpeed(1);
for (const id of ["controls", "follow", "play-keys"]) byId(id).hidden = show.lastFrame < 0;
for (const id of ["chart", "dead-end"]) byId(id).hidden = !search;
byId("unit").textContent = search ? "Node" : "Step";
document.body.classList.toggle("tracing", search !== null);
/** @type {HTMLElement} */ (document.querySelector("main")).hidden = false;
ground.commit();
paintKey(show.key);
openView();
// An attempt opens whole, with its fault in view.
goTo(data.isAttempt ? show.lastFrame : 0);
squaresOf(data.marked).slice(0, 1).forEach((square) => centreOn(columnOf(square) + 0.5, rowOf(square) + 0.5));
new ResizeObserver(() => {
  measureView();
  render();
}).observe(boardCanvas);
