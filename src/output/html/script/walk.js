// A tour, a route or somebody's attempt, move by move; or just the board, if there is no path.

/** With more moves than this in view, each square is tinted instead: lines would be slow, and a blur. */
const MOST_LINES = 3000;

/** Green through blue and violet to red. @param {number} share @returns {number[]} */
function shade(share) {
  const ramp = [[17, 122, 72], [23, 100, 190], [128, 58, 178], [196, 40, 48]];
  const stop = Math.min(Math.floor(3 * share), 2);
  return ramp[stop].map((from, channel) => from + (ramp[stop + 1][channel] - from) * (3 * share - stop));
}

/** @returns {Show} */
function walkShow() {
  const [path, treasures, marked] = [data.path, data.treasures, data.marked].map(squaresOf);
  const [given, isTreasure, written] = [new Set(squaresOf(data.given)), new Set(treasures), new Map(data.numbers)];
  const [last, [start], isRoute] = [path.length - 1, squaresOf(data.start), treasures.length > 0];
  const firstVisit = new Int32Array(rows * columns).fill(-1);
  for (let step = last; step >= 0; step--) firstVisit[path[step]] = step;
  // A route's steps are its moves, whatever number its first square has.
  const firstStep = isRoute ? 0 : data.first;

  let missed = 0;
  for (let square = 0; data.isAttempt && !isRoute && square < rows * columns; square++) {
    if (firstVisit[square] < 0 && !holes.has(square)) {
      ground.set(square, COLOURS.missed);
      missed++;
    }
  }
  const tint = pixelLayer();
  let tinted = -1;
  path.forEach((square, step) => tint.set(square, [...shade(step / Math.max(last, 1)), 45]));

  /** @param {number} step @returns {boolean} */
  const isMove = (step) => Math.abs((rowOf(path[step]) - rowOf(path[step + 1])) * (columnOf(path[step]) - columnOf(path[step + 1]))) === 2;
  const jumps = data.isAttempt ? path.slice(1).flatMap((_, step) => (isMove(step) ? [] : [step])) : [];
  /** @param {number} step @returns {[number, number]} */
  const move = (step) => [path[step], path[step + 1]];

  /** The steps whose moves are in view; null if they are too many. @returns {number[] | null} */
  function shownSteps() {
    const { left, right, top, bottom } = shownLines(2);
    const steps = [];
    for (let step = 0; step < last && steps.length <= MOST_LINES; step++) {
      const [row, column] = data.path[step];
      if (row >= top && row < bottom && column >= left && column < right) steps.push(step);
    }
    return steps.length > MOST_LINES ? null : steps;
  }

  /** @param {number} frame */
  function paintTrail(frame) {
    const steps = shownSteps();
    if (steps) {
      paintMoves(steps.filter((step) => step >= frame).map(move), `${COLOURS.trail}30`, lineWidth());
      paintMoves(steps.filter((step) => step < frame).map(move), COLOURS.trail, lineWidth());
    } else {
      for (let step = Math.min(tinted, frame) + 1; step <= Math.max(tinted, frame); step++) {
        tint.pixels[4 * path[step] + 3] = firstVisit[path[step]] <= frame ? 215 : 45;
      }
      if (tinted !== frame) tint.commit();
      tinted = frame;
      tint.draw();
      const recent = Array.from({ length: Math.min(frame, 60) }, (_, back) => move(frame - 1 - back));
      paintMoves(recent, COLOURS.ink, 1.2);
    }
    paintMoves(jumps.slice(0, 100).map(move), COLOURS.fault, 1.5 * lineWidth(), [3 * lineWidth(), 2 * lineWidth()]);
    if (data.isClosed && frame === last) paintMoves([[path[last], path[0]]], COLOURS.ink, 1.3 * lineWidth(), [3 * lineWidth(), 2 * lineWidth()]);
  }

  /** @param {number} frame */
  function paintNumbers(frame) {
    const size = typeSize(String(data.last)) * view.side;
    const { left, right, top, bottom } = shownLines(0);
    for (let row = top; size >= LEGIBLE && row < bottom; row++) {
      for (let square = row * columns + left; square < row * columns + right; square++) {
        const [step, isEnd] = [firstVisit[square], square === path[last]];
        if (!given.has(square) && (step < 0 || (step > frame && !isEnd))) continue;
        const number = written.get(square) ?? data.first + step;
        // A route may end on a square that it has visited.
        const text = isEnd && step !== last ? `${number}/${data.last}` : String(number);
        if (!isTreasure.has(square)) paintMark(given.has(square) ? "given" : "visit", square);
        paintText(text, xOf(square), yOf(square), text.includes("/") ? 1.15 * typeSize(text) * view.side : size, given.has(square) ? "#fff" : COLOURS.ink);
      }
    }
  }

  /** @param {number} square @param {number} frame @returns {boolean} */
  const isFound = (square, frame) => firstVisit[square] >= 0 && firstVisit[square] <= frame;
  /** @type {[boolean, string, string][]} */
  const entries = [
    [start !== undefined, "start", "start"], [last >= 0, "end", "end"], [isRoute, "treasure", "treasure"], [isRoute && last >= 0, "found", "found"],
    [given.size > 0, "given", "given"], [holes.size > 0, "hole", "hole"], [marked.length > 0, last >= 0 ? "first fault" : "in the reason", "fault"],
    [missed > 0, "never visited", "missed"],
  ];
  return {
    lastFrame: last,
    firstStep,
    lastStep: firstStep + last,
    stepOf: (frame) => firstStep + frame,
    frameOf: (step) => step - firstStep,
    squareAt: (frame) => path[frame] ?? -1,
    // Where a route comes back, each click goes on to its next visit.
    frameAt: (square, frame) => (path[frame] === square && path.includes(square, frame + 1) ? path.indexOf(square, frame + 1) : firstVisit[square]),
    describe(frame) {
      const found = treasures.filter((square) => isFound(square, frame)).length;
      const closing = data.isClosed && frame === last ? `One more move, to ${nameOf(path[0])}, closes the tour.` : "";
      return [`Step ${firstStep + frame} of ${firstStep + last}: ${nameOf(path[frame])}`, isRoute ? `Found ${found} of ${treasures.length} treasures` : closing];
    },
    paint(frame, flight) {
      if (last >= 0) paintTrail(frame);
      marked.forEach((square) => paintMark("fault", square, marked.length < 10 ? 16 : 0));
      if (last >= 0) paintKnight(path[frame], path[Math.min(frame + 1, last)], flight);
      if (start !== undefined) paintMark("start", start, 24);
      if (last >= 0) paintMark("end", path[last], 24);
      treasures.forEach((square) => paintMark(isFound(square, frame) ? "found" : "treasure", square, 13));
      paintNumbers(frame);
    },
    key: entries.filter(([applies]) => applies).map(([, name, mark]) => [name, MARKS[mark]]),
  };
}

