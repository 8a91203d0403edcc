"""Names the plugin in PYTEST_PLUGINS, from the moment pytest is started until it has read the variable.

Left in the environment, it would stop any pytest that cannot import the plugin, such as one with another PYTHONPATH.
"""
import functools
import os
import sys

import agent_gate_record as record

PLUGIN = "agent_gate_pytest"
PROGRAMS = ("pytest", "py.test", "pytest-3", "py.test-3", "pytest.exe", "py.test.exe")


def _other_plugins():
    return [name for name in os.environ.get("PYTEST_PLUGINS", "").split(",") if name and name != PLUGIN]


def add_plugin():
    os.environ["PYTEST_PLUGINS"] = ",".join([PLUGIN] + _other_plugins())


def remove_plugin():
    others = _other_plugins()
    if others:
        os.environ["PYTEST_PLUGINS"] = ",".join(others)
    else:
        os.environ.pop("PYTEST_PLUGINS", None)


@record.contained
def launch(args=None):
    """The start is recorded here, so that the gate hears of a pytest that never loads the plugin."""
    args = sys.argv[1:] if args is None else args
    asks_version = isinstance(args, (list, tuple)) and any(arg in ("--version", "-V", "-VV") for arg in args)
    if record.is_watched() and not asks_version:
        record.start("pytest", getattr(sys.modules.get("pytest"), "__version__", None))
        add_plugin()


def found(name):
    """`python -m pytest` looks up `pytest.__main__`. The `pytest` program imports one of pytest's two packages."""
    if name == "pytest.__main__" or os.path.basename(getattr(sys, "argv", [""])[0]) in PROGRAMS:
        launch()


def _launching(main):
    @functools.wraps(main)
    def wrapper(*args, **kwargs):
        launch(args[0] if args else kwargs.get("args"))
        return main(*args, **kwargs)

    return wrapper


def attach(module):
    """A script may start pytest through its public functions."""
    for name in ("main", "console_main"):
        if name in vars(module):
            setattr(module, name, _launching(getattr(module, name)))
    if hasattr(module, "cmdline"):
        module.cmdline.main = staticmethod(module.main)
