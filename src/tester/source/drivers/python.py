# Loads the user's file with the names that LeetCode imports for it, and calls its function.
import json
import os
import re
import sys
import traceback

MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"

sys.setrecursionlimit(10**6)
path: str = sys.argv.pop(1)
values: list = [int(word) for word in re.findall(r"-?\d+", sys.stdin.read())]
side: int = round(len(values) ** 0.5)
grid: list = [values[row * side:(row + 1) * side] for row in range(side)]

names: dict = {}
# Python's own names come late, so that `pow` is not the one of `math`.
for module in MODULES.split() + ["builtins", "typing"]:
    exec("from %s import *" % module, names)
exec("import " + ", ".join(MODULES.split()), names)
names.update(__name__="solution", __file__=path)
try:
    exec("from sortedcontainers import *", names)
except ImportError:
    pass


def function() -> object:
    return getattr(names["Solution"](), "@function@") if "Solution" in names else names.get("@function@")


try:
    try:
        exec(compile(open(path, "rb").read(), path, "exec"), names)
    except (Exception, SystemExit):
        # A main of the file's own finds no input left and fails, which does not count.
        if function() is None:
            raise
    result: object = function()(@arguments@)
except Exception as error:
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.exit(1)
with open(os.environ["KNIGHT_RESULT"], "w") as file:
    print(json.dumps(result, separators=(",", ":"), default=lambda value: value.tolist()), file=file)
