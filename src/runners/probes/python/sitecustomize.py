"""Python imports this name at start-up. It loads the probe, then the module of the same name that it hides."""
import os
import sys

import agent_gate_imports  # noqa: F401


def _load_hidden():
    from importlib.machinery import PathFinder

    here = os.path.dirname(__file__)
    # A gate that runs inside another's command has the outer probe on its path too.
    rest = [path for path in sys.path if path != here and not os.path.exists(os.path.join(path, "agent_gate_imports.py"))]
    spec = PathFinder.find_spec("sitecustomize", rest)
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module = module_from_spec(spec)
        spec.loader.exec_module(module)


_load_hidden()
