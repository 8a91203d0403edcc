"""How a probe in a Python process tells the gate what it sees: lines of JSON in a file of its own."""
import os
from json import dumps

FOLDER = os.environ.get("AGENT_GATE_RESULTS", "")
STANDARD = {"sys", "os", "platform", "shutil", "sysconfig", "importlib", "hasattr", "getattr"}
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


def test(file, titles, status, line=None, message=None, marked=False):
    _record(event="test", file=file, line=line, titles=titles, status=status, marked=marked, message=message and message[:2000])


def skips_by_platform(*definitions):
    """Whether these carry skip decorators, with conditions that ask nothing but the standard library."""
    import ast
    import inspect
    import textwrap

    conditions = []
    for definition in filter(None, definitions):
        try:
            decorators = ast.parse(textwrap.dedent(inspect.getsource(definition))).body[0].decorator_list
        except (OSError, TypeError, SyntaxError, AttributeError):
            return False
        for decorator in decorators:
            called = getattr(decorator, "func", decorator)
            if getattr(called, "attr", getattr(called, "id", "")).startswith(("skip", "xfail")):
                given = [keyword.value for keyword in getattr(decorator, "keywords", ()) if keyword.arg == "condition"]
                conditions.append(getattr(decorator, "args", [])[:1] + given)
    names = {node.id for given in conditions for one in given for node in ast.walk(one) if isinstance(node, ast.Name)}
    return bool(conditions) and names <= STANDARD
