// @ts-check
"use strict";

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** @type {{rows: number, base: number, path: [number, number][]}} */
const { rows, base, path } = JSON.parse(byId("answer").textContent);
const last = path.length - 1;
const MOVE_LENGTH = Math.sqrt(5);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {HTMLInputElement} */ const scrub = byId("scrub");
/** @type {HTMLSelectElement} */ const speed = byId("speed");
/** @type {HTMLElement} */ const statusLine = byId("status");
const trail = /** @type {SVGGElement} */ (document.querySelector(".trail"));
const visits = /** @type {NodeListOf<SVGGElement>} */ (document.querySelectorAll(".visit"));

/** @param {Record<string, string | number>} attributes @returns {SVGPathElement} */
function shape(attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

const lineWidth = Number(trail.getAttribute("stroke-width"));
// All moves are equally long, so one dash of the right length uncovers the path so far.
const walked = shape({
  d: "M" + path.map(([row, column]) => `${column} ${row}`).join("L"),
  fill: "none", stroke: "#1764be", "stroke-width": 1.3 * lineWidth, "stroke-linejoin": "round",
});
const knight = shape({
  id: "knight",
  d: "M-.27 .4H.33C.35 .02 .3-.27 .03-.34L-.02-.45-.09-.33-.18-.41-.19-.27-.39 .01Q-.39 .13-.27 .12L-.17 .03-.04-.02C-.03 .15-.25 .19-.27 .4Z",
  fill: "#1d1c1a", stroke: "#fff", "stroke-width": 0.04, "stroke-linejoin": "round",
});
// On a large board the line is thick for its squares, and the knight must grow with it to be seen.
const knightSize = Math.max(1, 30 * lineWidth - 0.5);
trail.after(walked);
trail.parentElement?.append(knight);

/** In moves; between two squares while the knight is in the air. */
let position = 0;
/** The pending animation frame, or 0 while paused. */
let frame = 0;

/** @param {number} column @returns {string} */
function fileName(column) {
  return (column >= 26 ? fileName(Math.floor(column / 26) - 1) : "") + String.fromCharCode(97 + (column % 26));
}

/** @param {number} to */
function show(to) {
  position = Math.min(Math.max(to, 0), last);
  const step = Math.floor(position);
  const flight = calm.matches ? 0 : position - step;
  const [row, column] = path[step];
  const [nextRow, nextColumn] = path[Math.min(step + 1, last)];
  const [x, y] = [column + flight * (nextColumn - column), row + flight * (nextRow - row)];
  knight.setAttribute("transform", `translate(${x} ${y}) scale(${knightSize})`);
  walked.setAttribute("stroke-dasharray", `${(step + flight) * MOVE_LENGTH} ${path.length * MOVE_LENGTH}`);
  visits.forEach((visit) => visit.classList.toggle("ahead", Number(visit.dataset.step) > step));
  scrub.value = String(step);
  statusLine.textContent = `Step ${step + base} of ${last + base}: ${fileName(column)}${rows - row}`;
  scrub.setAttribute("aria-valuetext", statusLine.textContent);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = 0;
  byId("play").textContent = "Play";
  statusLine.setAttribute("aria-live", "polite");
  show(Math.floor(position));
}

function play() {
  if (position === last) show(0);
  byId("play").textContent = "Pause";
  // A screen reader should not be made to read out every move.
  statusLine.setAttribute("aria-live", "off");
  let before = performance.now();
  frame = requestAnimationFrame(function advance(now) {
    show(position + (Math.min(Math.max(now - before, 0), 250) / 1000) * Number(speed.value));
    before = now;
    if (position === last) pause();
    else frame = requestAnimationFrame(advance);
  });
}

/** @param {number} step */
function jump(step) {
  pause();
  show(step);
}

/** @param {number} change */
function changeSpeed(change) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + change, 0), speed.length - 1);
}

const toggle = () => (frame ? pause() : play());
const back = () => jump(Math.floor(position) - 1);
const next = () => jump(Math.floor(position) + 1);

/** @type {Record<string, () => void>} */
const keys = {
  " ": toggle, ArrowLeft: back, ArrowRight: next, Home: () => jump(0), End: () => jump(last),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
};

byId("play").addEventListener("click", toggle);
byId("back").addEventListener("click", back);
byId("next").addEventListener("click", next);
scrub.addEventListener("input", () => jump(Number(scrub.value)));
document.addEventListener("keydown", (event) => {
  const belongsToControl = event.target === speed || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (belongsToControl || event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});

scrub.max = String(last);
// The slowest speed from the default up that plays the whole path in about a minute.
while (last > 70 * Number(speed.value) && speed.selectedIndex < speed.length - 1) changeSpeed(1);
document.body.classList.add("scripted");
byId("controls").hidden = false;
show(0);
