"""Holds a new binary to what an earlier release printed: stdout and exit code, over every file of
cases/ and every command with every option. It lists each difference, for a person to judge.

usage: python3 tests/compare.py OLD_BINARY NEW_BINARY
"""
import itertools
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BINARIES = [str(Path(path).resolve()) for path in sys.argv[1:3]]
FORMATS = "matrix report json moves steps board svg html".split()
OPTIONS = [
    "", "--closed", "--open", "--end a1", "--end 0,0", "--end z9", "--any-start", "--no-revisit", "--all", "--trace",
    "--base 0", "--base 1", "--window 0,0,2,2", "--seed 3", "--strategy warnsdorff", "--strategy backtracking",
    "--strategy auto", "--stats", "--time-limit 5", "--symbols knight=N,empty=.x,hole=#", "--board 5x5", "--lenient",
    "--clues", "--kattis", "--testset t", "--group 1", "-appes", "--judge cses-1689", "--input {n}", "--up-to 3",
    "--case-time 5", "--keep-going", "--version", *(f"--format {name}" for name in FORMATS),
]
PUZZLES = ["3 4 0 0", "3 4 0 0\n4 4 0 0\n1 1 0 0", "4 5", "N..\n.#.\n...", "N.x.\n....\n.#..\nx...", "a1 c2", "3 4 9 9"]
TOUR = "0 3 6 9\n11 8 1 4\n2 5 10 7\n"


def runs():
    for settings in sorted((ROOT / "cases").glob("*.txt")):
        flags, section = {}, None
        for line in settings.read_text().splitlines():
            section = line[1:-1] if line.startswith("[") else section
            if line.startswith("flags:"):
                flags[section] = line[len("flags:"):]
        for case in sorted(settings.with_suffix("").glob("*.in")):
            yield flags.get(case.stem, flags.get(None, "")), case.read_bytes()
    for output in sorted((ROOT / "tests/printed").iterdir()):
        yield "check -", output.read_bytes()
    for pair in map(" ".join, itertools.combinations(OPTIONS, 2)):
        yield from ((pair, puzzle.encode()) for puzzle in (PUZZLES[0], PUZZLES[4]))
        yield f"check tour.in - {pair}", TOUR.encode()
        yield f"complete {pair}", b"1 . . .\n. . . .\n. . . .\n"
    for option in OPTIONS:
        for command, puzzle in itertools.product(["", "count", "distance", "judge sgu-468"], PUZZLES):
            yield f"{command} {option}", puzzle.encode()
        for output in (TOUR, "impossible", "a3 c2", "Found:\n" + TOUR):
            yield from ((f"check {files} {option}", output.encode()) for files in ("-", "tour.in -", "route.in -"))
        for cases in ("", "--board 3x4", "tour.in"):
            yield f"test {cases} {option} -- echo impossible", b""
        yield f"cases {option} made", b""


def outcome(binary, arguments, stdin):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "tour.in").write_text("3 4 0 0\n")
        Path(folder, "route.in").write_text("N...\n..x.\n....\n")
        done = subprocess.run([binary, *shlex.split(arguments)], input=stdin, capture_output=True, cwd=folder)
    # A page's style and script are no promise, and the times of `test` vary.
    stdout = re.sub(rb"<style>.*|slowest: [^\n]*", b"", done.stdout, flags=re.S)
    return done.returncode, stdout


def difference(run):
    (old_code, old), (new_code, new) = (outcome(binary, *run) for binary in BINARIES)
    if (old_code, old) != (new_code, new):
        lines = next(((a, b) for a, b in itertools.zip_longest(old.splitlines(), new.splitlines()) if a != b), "")
        return f"knight {run[0].strip()} < {run[1][:30]}: exit {old_code} to {new_code} {lines}"


with ThreadPoolExecutor(2) as pool:
    results = list(pool.map(difference, runs()))
print(*filter(None, results), f"{sum(map(bool, results))} of {len(results)} runs differ", sep="\n")
