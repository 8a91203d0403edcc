"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
import functools
import os
from json import dumps

FOLDER = os.environ.get("AGENT_GATE_RESULTS", "")
# Tests replace `open` and whole file systems, so the file is opened once and written at the lowest level.
_write = os.write
_descriptor = None
_runner = None
_has_complained = False
# A finding shows less than this of a failure's message.
MAX_MESSAGE = 2000


def _complain(error):
    """Where the file cannot be written, the gate learns of it from the command's output."""
    global _has_complained
    if _has_complained or not _runner:
        return
    _has_complained = True
    try:
        _write(2, ("\nagent-gate: cannot record the results of %s: %s\n" % (_runner, error.strerror)).encode())
    except OSError:
        # With standard error closed as well, there is nobody left to tell.
        pass


def _record(**fields):
    global _descriptor
    try:
        if _descriptor is None:
            name = "%d-%s.jsonl" % (os.getpid(), os.urandom(4).hex())
            _descriptor = os.open(os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        _write(_descriptor, (dumps(fields) + "\n").encode())
    except OSError as error:
        _complain(error)


def failed(error):
    # A process that a test has started has no folder, and is not watched.
    if FOLDER:
        _record(event="fault", cause='the gate\'s probe failed with "%s"' % repr(error)[:MAX_MESSAGE])


def contained(function):
    """For every function that a runner calls, so that an error of ours never reaches the user's process."""

    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        try:
            return function(*args, **kwargs)
        except Exception as error:
            failed(error)
            return None

    return wrapper


def is_watched():
    return "AGENT_GATE_RESULTS" in os.environ


def start(runner, version=None):
    global _runner
    _runner = runner
    _record(event="start", runner=runner, version=version, pid=os.getpid())


def claim(runner, version):
    """Whatever this process starts from now on is the business of its tests, and is not watched."""
    if not os.environ.pop("AGENT_GATE_RESULTS", None):
        return False
    start(runner, version)
    _record(event="attached")
    return True


def release(finished):
    if finished:
        _record(event="end")
    os.environ["AGENT_GATE_RESULTS"] = FOLDER


def test(file, titles, status, message=None, **details):
    _record(event="test", file=file, titles=titles, status=status, message=message and message[:MAX_MESSAGE], **details)


def filtered(file, title=None):
    _record(event="filtered", file=file, title=title)


def _code_of(node, source):
    import ast

    return ast.unparse(node) if hasattr(ast, "unparse") else ast.get_source_segment(source, node)


def decorators_of(*definitions):
    """The code of the decorators that could skip these, or None if it cannot be read."""
    import ast
    import inspect
    import textwrap

    try:
        sources = [textwrap.dedent(inspect.getsource(one)) for one in definitions if one]
        codes = [_code_of(one, source) for source in sources for one in ast.parse(source).body[0].decorator_list]
    except (OSError, TypeError, SyntaxError, AttributeError):
        # The gate then runs the base to see whether that skips the test too.
        return None
    return "\n".join(code for code in codes if "parametrize(" not in code or "skip" in code or "xfail" in code)
