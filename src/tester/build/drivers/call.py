# Loads a file, evaluates the expression of `--call` at its top level, and prints the answer. `caller.rs` has the rules.
import contextlib
import io
import numbers
import os
import sys
import traceback

CANNOT_CALL = 86


def load(path: str, names: dict) -> "BaseException | None":
    """The file's own examples are no part of the answer, and may fail for want of input. Returns how they failed."""
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            exec(compile(open(path, "rb").read(), path, "exec"), names)
    except ImportError:
        raise
    except (Exception, SystemExit) as error:
        return error


def plain(value: object) -> object:
    """Tuples, deques, generators and the arrays of numpy all become lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict)):
        return [plain(item) for item in value]
    return None if value == float("inf") else value


def is_answer(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, (list, str)) for item in value)
    if isinstance(value, str):
        return any(letter.isdigit() for letter in value)
    return isinstance(value, numbers.Real) and not isinstance(value, bool)


def own_frames(error: BaseException) -> object:
    """The traceback from the first frame that belongs to the user's files."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename in ("<string>", "--call"):
        frames = frames.tb_next
    return frames


def main(path: str, expression: str) -> None:
    sys.setrecursionlimit(int(os.environ["KNIGHT_RECURSION_LIMIT"]))
    sys.path[0] = os.path.dirname(path)
    # A dataclass looks its module up by name.
    names = vars(sys.modules.setdefault("solution", type(sys)("solution")))
    names["__file__"] = path
    load_error = load(path, names)
    value, printed = None, io.StringIO()
    try:
        with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
            value = plain(eval(compile(expression.strip(), "--call", "eval"), names))
    except Exception as error:
        if own_frames(error):
            print(printed.getvalue(), end="")
            raise
        cause = f", after the file stopped with {load_error!r}" if load_error else ""
        print(f"{type(error).__name__}: {error}{cause}", file=sys.stderr)
        sys.exit(CANNOT_CALL)
    if is_answer(value) or not printed.getvalue().strip():
        print(printed.getvalue(), end="", file=sys.stderr)
        print(value)
    else:
        print(printed.getvalue(), value if isinstance(value, str) else "", sep="")


try:
    del sys.argv[0]
    main(sys.argv[0], sys.argv.pop())
except Exception as error:
    # Printing every frame of an endless recursion would take seconds.
    traceback.print_exception(type(error), error, own_frames(error), limit=-50)
    sys.exit(1)
