"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides.

Every Python must be able to run this file, Python 2 included.
"""
import os
import sys

OLDEST_PYTHON = (3, 6)


def _load_hidden():
    here = os.path.dirname(__file__)
    # A gate that runs inside another's command has the outer probe on its path too.
    rest = [path for path in sys.path if path != here and not os.path.exists(os.path.join(path, "agent_gate_imports.py"))]
    if sys.version_info < (3, 5):
        return _load_with_imp(rest)
    from importlib.machinery import PathFinder
    from importlib.util import module_from_spec

    spec = PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


def _load_with_imp(paths):
    import imp

    try:
        found = imp.find_module("sitecustomize", paths)
    except ImportError:
        # There is none to load.
        return
    imp.load_module("sitecustomize", *found)


try:
    if sys.version_info >= OLDEST_PYTHON:
        import agent_gate_imports  # noqa: F401
except Exception as error:
    import agent_gate_record

    agent_gate_record.failed(error)
_load_hidden()
