# Loads the user's file with the names that LeetCode imports for it, and calls its function.
# Python 2 runs this too, so the types are in comments.
import json
import os
import sys
import traceback
import types

MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
# Python's own names come late, so that `pow` is not the one of `math`.
LATE_MODULES = "builtins __builtin__ typing sortedcontainers"


def names_of_the_site(path):
    # type: (str) -> dict
    # A dataclass looks its module up by name.
    names = vars(sys.modules.setdefault("solution", types.ModuleType("solution")))
    for form, modules in (("from %s import *", MODULES + " " + LATE_MODULES), ("import %s", MODULES)):
        for module in modules.split():
            try:
                exec(form % module, names)
            except ImportError:
                pass
    names.setdefault("xrange", range)
    names["__file__"] = path
    return names


def find_function(names):
    # type: (dict) -> object
    """The function of a new object, of `Solution`, or else of the last class that has it."""
    owners = [value for value in [names.get("Solution")] + list(names.values())[::-1]
              if getattr(value, "__module__", None) == "solution" and hasattr(value, "@function@")]
    return getattr(owners[0](), "@function@") if owners else names.get("@function@")


def main(path):
    # type: (str) -> None
    sys.setrecursionlimit(10**6)
    names = names_of_the_site(path)
    try:
        exec(compile(open(path, "rb").read(), path, "exec"), names)
    except (Exception, SystemExit):
        # A main of the file's own finds no input and fails, which does not count.
        if find_function(names) is None:
            raise
    with open(os.environ["KNIGHT_RESULTS"], "a") as results:
        for line in open(os.environ["KNIGHT_CALLS"]):
            values = [int(word) for word in line.split()]
            side = int(len(values) ** 0.5)
            grid = [values[row * side:(row + 1) * side] for row in range(side)]
            result = find_function(names)(@arguments@)
            sys.stdout.flush()
            results.write(json.dumps(result, separators=(",", ":"), default=as_plain_value) + "\n")
            results.flush()


def as_plain_value(value):
    # type: (object) -> object
    return value.tolist() if hasattr(value, "tolist") else repr(value)


try:
    main(sys.argv.pop(1))
except Exception:
    kind, error, frames = sys.exc_info()
    # The frames of this file are no concern of the function's author.
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    # Printing every frame of an endless recursion would take seconds.
    traceback.print_exception(kind, error, frames, 50)
    sys.exit(1)
