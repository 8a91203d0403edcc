"""Leads imports of the user's project to the checkout, and attaches the probes when a runner is imported."""
import os
import sys

# Everything that the finder needs is imported before it is installed. An import from within it would call it again.
from importlib.machinery import PathFinder
from importlib.util import spec_from_file_location

HERE = os.path.dirname(__file__)


def _fields(name):
    with open(os.path.join(HERE, name), encoding="utf-8") as file:
        return file.read().split("\0")


CHECKOUT, *ORIGINALS = _fields("folders")
_projects = _fields("projects")
PROJECTS = dict(zip(_projects[::2], _projects[1::2]))
_copies = {}


def _probes_for(event):
    """The probe for each module's name. A line of the file is an event, a module and a probe."""
    lines = [line.split() for line in _fields("runners")[0].splitlines()]
    return {module: probe for kind, module, probe in lines if kind == event}


WHEN_FOUND = _probes_for("found")
WHEN_IMPORTED = _probes_for("attach")
_has_failed = False


class NotInJudgedTree(ModuleNotFoundError):
    """The user's folder has the module, and the checkout does not."""


def _within(folder, path):
    return (path + os.sep).startswith(folder + os.sep)


def _is_installed(path):
    return "site-packages" in path or "dist-packages" in path


def _moved(path):
    """Where the checkout has what `path` names in the original folder."""
    if not os.path.isabs(path) or _is_installed(path) or _within(CHECKOUT, path):
        return path
    real = os.path.realpath(path)
    for original in ORIGINALS:
        interpreter = _within(original, sys.base_prefix) and _within(sys.base_prefix, real)
        if _within(original, real) and not interpreter and not _within(os.path.dirname(HERE), real):
            return CHECKOUT + real[len(original) :]
    return path


def _sources_of_copy(name, origin):
    """Where an installed package is a copy or a release of the project itself, the folders that may hold its sources."""
    site = os.path.dirname(origin if os.path.basename(origin) != "__init__.py" else os.path.dirname(origin))
    if site not in _copies:
        _copies[site] = list(_projects_installed_in(site))
    return [os.path.join(project, layout) for project in _copies[site] for layout in ("src", "lib", "")]


def _installed_from(record):
    try:
        with open(os.path.join(record, "direct_url.json"), encoding="utf-8") as file:
            parts = file.read().partition('"file://')[2].partition('"')[0].encode().split(b"%")
    except OSError:
        # Only what was installed from a folder or an address has this file.
        return ""
    return os.fsdecode(parts[0] + b"".join(bytes.fromhex(part[:2].decode()) + part[2:] for part in parts[1:]))


def _projects_installed_in(site):
    for entry in os.listdir(site) if os.path.isdir(site) else ():
        if not entry.endswith((".dist-info", ".egg-info")):
            continue
        source = _installed_from(os.path.join(site, entry))
        project = PROJECTS.get(entry.split("-")[0].lower().replace(".", "_"))
        if _moved(source) != source:
            yield _moved(source)
        # What the command itself has installed from the checkout is the judged code, and may have been compiled.
        elif project and not _within(CHECKOUT, source):
            yield project


def _redirected(name, spec):
    if not spec.has_location:
        folders = list(spec.submodule_search_locations or ())
        if any(_moved(folder) != folder for folder in folders):
            spec.submodule_search_locations = [_moved(folder) for folder in folders]
        return spec
    if _is_installed(spec.origin):
        own = "." not in name and PathFinder.find_spec(name, _sources_of_copy(name, spec.origin))
        return own if own and own.has_location else spec
    origin = _moved(spec.origin)
    if origin == spec.origin:
        return spec
    if not os.path.exists(origin):
        raise NotInJudgedTree("No module named %r in the judged tree" % name, name=name)
    return spec_from_file_location(name, origin)


def _report(error):
    """Once is enough, and the import below may meet the same error."""
    global _has_failed
    if not _has_failed:
        _has_failed = True
        __import__("agent_gate_record").failed(error)


def _attach(spec, probe):
    execute = spec.loader.exec_module

    def exec_module(module):
        execute(module)
        try:
            if module.__name__ == spec.name:
                __import__(probe).attach(module)
        except Exception as error:
            _report(error)

    spec.loader.exec_module = exec_module


def _watched(name, spec):
    if name in WHEN_FOUND:
        __import__(WHEN_FOUND[name]).found(name)
    found = spec if name.startswith("importlib") else _redirected(name, spec)
    if name in WHEN_IMPORTED and found.has_location:
        _attach(found, WHEN_IMPORTED[name])
    return found


class Finder:
    """Editable installs reach the original folder through finders of their own, so every answer is looked over."""

    @classmethod
    def find_spec(cls, name, path=None, target=None):
        # A program may have taken this folder off sys.path.
        if name.startswith("agent_gate_"):
            return PathFinder.find_spec(name, [HERE])
        later = sys.meta_path[sys.meta_path.index(cls) + 1 :] if cls in sys.meta_path else ()
        for finder in later:
            spec = finder.find_spec(name, path, target) if hasattr(finder, "find_spec") else None
            if spec is None:
                continue
            try:
                return _watched(name, spec)
            except NotInJudgedTree as error:
                raise ModuleNotFoundError(str(error), name=name) from None
            except Exception as error:
                _report(error)
                return spec
        return None


sys.path[:] = [_moved(entry) for entry in sys.path]
sys.meta_path.insert(0, Finder)
