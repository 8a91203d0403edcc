"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
import os
from json import dumps

FOLDER = os.environ.get("AGENT_GATE_RESULTS", "")
# Tests replace `open` and whole file systems, so the file is opened once and written at the lowest level.
_write = os.write
_descriptor = None


def _record(**fields):
    global _descriptor
    if _descriptor is None:
        name = "%d-%s.jsonl" % (os.getpid(), os.urandom(4).hex())
        _descriptor = os.open(os.path.join(FOLDER, name), os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    _write(_descriptor, (dumps(fields) + "\n").encode())


def is_watched():
    return "AGENT_GATE_RESULTS" in os.environ


def start(runner):
    _record(event="start", runner=runner, pid=os.getpid())


def claim(runner):
    """Whatever this process starts from now on is the business of its tests, and is not watched."""
    if not os.environ.pop("AGENT_GATE_RESULTS", None):
        return False
    start(runner)
    return True


def release(finished):
    if finished:
        _record(event="end")
    os.environ["AGENT_GATE_RESULTS"] = FOLDER


def test(file, titles, status, message=None, **details):
    _record(event="test", file=file, titles=titles, status=status, message=message and message[:2000], **details)


def filtered(file, title=None):
    _record(event="filtered", file=file, title=title)


def decorators_of(*definitions):
    """The code of the decorators that could skip these, or None if it cannot be read."""
    import ast
    import inspect
    import textwrap

    try:
        nodes = [ast.parse(textwrap.dedent(inspect.getsource(one))).body[0] for one in definitions if one]
        codes = [ast.unparse(decorator) for node in nodes for decorator in node.decorator_list]
    except (OSError, TypeError, SyntaxError, AttributeError):
        return None
    return "\n".join(code for code in codes if "parametrize(" not in code or "skip" in code or "xfail" in code)
