"""Run knight beside CP-SAT, LKH and CaDiCaL on the boards of rivals.tsv, and compare answers and times.

    python3 benches/rivals.py [GROUP...]    the groups of rivals.tsv; all by default
    python3 benches/rivals.py confirm       have CP-SAT judge the shapes that `cargo bench` set aside

It needs `cargo build --release`. A rival whose package is missing (ortools, elkai, python-sat) is skipped.
knight is timed as a whole process; a rival only while it solves.
"""

import csv
import itertools
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

Square = tuple[int, int]
Result = tuple[str, float]


@dataclass
class Puzzle:
    cells: dict[Square, str]
    flags: list[str]

    @classmethod
    def read(cls, path: Path, flags: list[str], has_clues: bool = False) -> "Puzzle":
        text = path.read_text()
        if not has_clues and text[0].isdigit():
            height, width, row, column = map(int, text.split())
            squares = itertools.product(range(height), range(width))
            return cls({square: "N" if square == (row, column) else "*" for square in squares}, flags)
        rows = [line.split() if has_clues else list(line.replace(" ", "")) for line in text.splitlines()]
        cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"}
        return cls(cells, flags)

    def marked(self, symbol: str) -> list[Square]:
        return [square for square, cell in self.cells.items() if cell == symbol]

    def start(self) -> Square:
        return (self.marked("N") or list(self.cells))[0]

    def end(self) -> Square | None:
        if "--end" not in self.flags:
            return None
        row, column = self.flags[self.flags.index("--end") + 1].split(",")
        return int(row), int(column)

    def moves(self, square: Square) -> list[Square]:
        targets = [(square[0] + down, square[1] + right) for down, right in LEAPS]
        return [target for target in targets if target in self.cells]

    def distances(self, origin: Square) -> dict[Square, int]:
        found, queue = {origin: 0}, [origin]
        for square in queue:
            for target in self.moves(square):
                if target not in found:
                    found[target] = found[square] + 1
                    queue.append(target)
        return found

    def legs(self) -> list[list[int]] | None:
        """The travelling salesman's table. The way back to stop 0 costs what the ending asks."""
        stops, end = [self.start(), *self.marked("x")], self.end()
        tables = [self.distances(stop) for stop in stops]
        if any(stop not in tables[0] for stop in [*stops, end or stops[0]]):
            return None
        finish = stops[0] if "--closed" in self.flags else end
        return [[table[finish] if finish else 0, *(table[stop] for stop in stops[1:])] for table in tables]


def cp_sat(puzzle: Puzzle) -> Result:
    from ortools.sat.python import cp_model

    treasures, start = puzzle.marked("x"), puzzle.start()
    arcs: list[tuple[int, int, int]] = []
    if treasures and "--no-revisit" not in puzzle.flags:
        legs = puzzle.legs()
        if legs is None:
            return "impossible", 0.0
        arcs = [(a, b, legs[a][b]) for a, b in itertools.permutations(range(len(legs)), 2)]
    else:
        number = {square: index for index, square in enumerate(puzzle.cells)}
        is_closed = "--closed" in puzzle.flags
        for square, index in number.items():
            arcs += [(index, number[to], 1) for to in puzzle.moves(square) if is_closed or to != start]
            if square != start and not is_closed and puzzle.end() in (None, square):
                if "--open" not in puzzle.flags or start not in puzzle.moves(square):
                    arcs.append((index, number[start], 0))
            if treasures and square not in [start, puzzle.end(), *treasures]:
                arcs.append((index, index, 0))
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    taken = [model.new_bool_var("") for _ in arcs]
    model.add_circuit([(a, b, is_taken) for (a, b, _), is_taken in zip(arcs, taken)])
    if treasures:
        model.minimize(sum(cost * is_taken for (_, _, cost), is_taken in zip(arcs, taken)))
    solver.parameters.max_time_in_seconds = 60
    status = solver.solve(model)
    if status != cp_model.OPTIMAL:
        return "impossible" if status == cp_model.INFEASIBLE else "unknown", solver.wall_time
    return str(round(solver.objective_value)) if treasures else "tour", solver.wall_time


def lkh(puzzle: Puzzle) -> Result:
    import elkai

    legs = puzzle.legs() or []
    began = time.perf_counter()
    order = elkai.DistanceMatrix(legs).solve_tsp(runs=1)
    return str(sum(legs[a][b] for a, b in itertools.pairwise(order))), time.perf_counter() - began


def cadical(puzzle: Puzzle) -> Result:
    """One variable for each square and step. It finds a completion, and then looks for a second."""
    from pysat.card import CardEnc, EncType
    from pysat.formula import IDPool
    from pysat.solvers import Cadical195

    pool, solver, steps = IDPool(), Cadical195(), range(1, len(puzzle.cells) + 1)
    holds = {(square, step): pool.id() for square in puzzle.cells for step in steps}
    groups = [[holds[square, step] for step in steps] for square in puzzle.cells]
    groups += [[holds[square, step] for square in puzzle.cells] for step in steps]
    for group in groups:
        solver.append_formula(CardEnc.equals(group, vpool=pool, encoding=EncType.seqcounter).clauses)
    for (square, step), variable in holds.items():
        for beside in (step - 1, step + 1):
            if beside in steps:
                solver.add_clause([-variable, *(holds[to, beside] for to in puzzle.moves(square))])
        if puzzle.cells[square] == str(step):
            solver.add_clause([variable])
    began = time.perf_counter()
    if not solver.solve():
        return "none", time.perf_counter() - began
    solver.add_clause([-literal for literal in solver.get_model()[: len(holds)] if literal > 0])
    return "several" if solver.solve() else "one", time.perf_counter() - began


def knight(arguments: list[str]) -> Result:
    best = float("inf")
    for _ in range(3):
        began = time.perf_counter()
        command = [str(ROOT / "target/release/knight"), *arguments, "--format", "report"]
        report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        best = min(best, time.perf_counter() - began)
        if best > 0.5:
            break
    if steps := re.search(r"steps: (\d+)", report):
        return steps[1], best
    if "complete" in arguments:
        words = {"impossible": "none", "unique: yes": "one", "unique: no\n": "several"}
        return next((answer for word, answer in words.items() if word in report), "unknown"), best
    return report.strip() if report.strip() in ("impossible", "unknown") else "tour", best


def compare(group: str, rows: list[dict[str, str]]) -> bool:
    rival: Callable[[Puzzle], Result] = {"lkh": lkh, "clues": cadical}.get(group, cp_sat)
    before = {"lkh": ["--time-limit", "3"], "clues": ["complete"]}.get(group, [])
    start_up = min(knight(["1", "1"])[1] for _ in range(10))
    times: list[tuple[float, float]] = []
    agree = True
    for row in rows:
        path, flags = ROOT / row["file"], row["flags"].split()
        theirs, their_time = rival(Puzzle.read(path, flags, group == "clues"))
        ours, our_time = knight([*before, *flags, str(path)])
        # LKH proves nothing, so its length may differ.
        agree &= ours == theirs or group == "lkh" or theirs == "unknown"
        print(f"  {row['file']} {row['flags']}: {ours} in {our_time:.4f} s, rival {theirs} in {their_time:.4f} s")
        times.append((our_time, their_time))
    ratios = [their_time / our_time for our_time, their_time in times]
    print(
        f"{group}: {len(rows)} rows, {rival.__name__} = 1: median {statistics.median(ratios):.1f}, "
        f"least {min(ratios):.1f}, in total {sum(t for _, t in times) / sum(t for t, _ in times):.1f}; "
        f"{sum(ratio < 10 for ratio in ratios)} under 10; "
        f"{sum(our_time < 2 * start_up for our_time, _ in times)} within twice start-up"
        f"{'' if agree else '; THE ANSWERS DIFFER'}",
        flush=True,
    )
    return agree


def confirm() -> bool:
    record = ROOT / "benches/impossible.txt"
    agree = True
    for path in sorted(ROOT.glob("target/tmp/unconfirmed-*.in")):
        name = path.stem.removeprefix("unconfirmed-")
        verdict, _ = cp_sat(Puzzle.read(path, ["--closed"] if name.endswith("closed") else []))
        if verdict == "impossible":
            record.write_text(f"{record.read_text()}{name}\n")
            path.unlink()
        else:
            print(f"{path}: CP-SAT says {verdict}")
            agree = False
    return agree


def main(names: list[str]) -> bool:
    if names == ["confirm"]:
        return confirm()
    lines = (ROOT / "benches/rivals.tsv").read_text().splitlines()
    rows = list(csv.DictReader(lines[1:], delimiter="\t"))
    agree = True
    for group in names or dict.fromkeys(row["group"] for row in rows):
        try:
            agree &= compare(group, [row for row in rows if row["group"] == group])
        except ModuleNotFoundError as error:
            print(f"{group}: skipped, since {error.name} is not installed")
    return agree


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
