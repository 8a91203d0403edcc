"""A pytest plugin, loaded through PYTEST_PLUGINS, so the user's own options and reporters stay as they are.

PYTEST_DONT_REWRITE
"""
import os

import agent_gate_pytest_start as start
import agent_gate_record as record
import pytest

# With one of these options, pytest prints something and runs no test.
INFORMATION_OPTIONS = (
    "help",
    "version",
    "collectonly",
    "markers",
    "showfixtures",
    "show_fixtures_per_test",
    "setuponly",
    "setupplan",
    "cacheshow",
)


def _titles(nodeid):
    path, bracket, row = nodeid.partition("[")
    titles = path.split("::")[1:]
    return titles[:-1] + [titles[-1] + bracket + row] if titles else []


def _message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message if crash else report.longreprtext[-record.MAX_MESSAGE :]


def _skip_details(item, report, file):
    """What decided on a skip: the code of a mark, or a call in the test's own file."""
    function = getattr(item, "function", None)
    kinds = ("xfail",) if hasattr(report, "wasxfail") else ("skip", "skipif")
    for mark in (mark for mark in item.iter_markers() if mark.name in kinds):
        conditions = [] if mark.name == "skip" else list(mark.args) or [mark.kwargs.get("condition", True)]
        if conditions and not any(conditions):
            continue
        code = record.decorators_of(function, getattr(item, "cls", None))
        if hasattr(getattr(item, "module", None), "pytestmark"):
            code = "%s\npytestmark" % (code or "")
        # A mark that the file does not spell out comes from a plugin or a conftest.py.
        if code is None or (code == "" and mark.name != "skip"):
            return {}
        return {"guard": "\n".join([code] + [one for one in conditions if isinstance(one, str)])}
    # unittest has no public way to ask whether a decorator skips a test.
    if getattr(function, "__unittest_skip__", False):
        return {"guard": record.decorators_of(function)}
    path, line, _ = report.longrepr if isinstance(report.longrepr, tuple) else (None, None, None)
    return {"skippedAt": line} if path == file and report.when == "call" else {}


def _path_of(item):
    return str(getattr(item, "path", None) or item.fspath)


class Annotator:
    """Adds to each report what only the process that collected the test knows. Under xdist, that is a worker."""

    def __init__(self):
        self.items = {}
        self.deselected = set()

    @record.contained
    def pytest_collection_finish(self, session):
        self.items = {item.nodeid: item for item in session.items}

    @record.contained
    def pytest_deselected(self, items):
        functions = {item.nodeid.partition("[")[0]: item for item in items}
        self.deselected.update((_path_of(item), name.split("::")[-1]) for name, item in functions.items())

    @pytest.hookimpl(tryfirst=True)
    @record.contained
    def pytest_runtest_logreport(self, report):
        item = self.items.get(report.nodeid)
        if item is not None:
            file = _path_of(item)
            skip = _skip_details(item, report, file) if report.skipped else {}
            report.agent_gate = {"file": file, "skip": skip, "deselected": list(self.deselected)}
            self.deselected.clear()


class Recorder:
    def __init__(self, config):
        self.config = config
        self.outcomes = {}
        self.reported = 0
        self.finished = False
        self.interrupted = False

    def _file(self, nodeid):
        return os.path.join(str(getattr(self.config, "rootpath", None) or self.config.rootdir), nodeid.split("::")[0])

    @record.contained
    def pytest_sessionstart(self):
        for path, separator, _ in (str(argument).partition("::") for argument in self.config.args):
            if separator:
                record.filtered(os.path.abspath(path))

    @record.contained
    def pytest_collectreport(self, report):
        # A file without tests says so, since it may have had some before the change.
        if not report.passed or (report.nodeid.endswith(".py") and not report.result):
            record.test(self._file(report.nodeid), [], report.outcome, message=_message(report) if report.failed else None)

    @record.contained
    def pytest_runtest_logreport(self, report):
        for file, title in getattr(report, "agent_gate", {}).get("deselected", ()):
            record.filtered(file, title)
        # Set-up, call, subtests and tear-down each report. The worst of them stands for the test.
        known = self.outcomes.get(report.nodeid)
        if report.outcome == "rerun":
            self.outcomes.pop(report.nodeid, None)
        elif known is None or not known.failed:
            if report.failed or report.when == "call" or (report.skipped and report.when == "setup"):
                self.outcomes[report.nodeid] = report

    @record.contained
    def pytest_runtest_logfinish(self, nodeid, location):
        report = self.outcomes.pop(nodeid, None)
        if report is None:
            return
        self.reported += 1
        notes = getattr(report, "agent_gate", {})
        record.test(
            notes.get("file") or self._file(nodeid),
            _titles(nodeid),
            report.outcome,
            line=None if location[1] is None else location[1] + 1,
            message=_message(report) if report.failed else None,
            **notes.get("skip", {}),
        )

    @record.contained
    def pytest_sessionfinish(self, session):
        # pytest.exit() ends a session in good order, with any exit code.
        self.finished = self.reported >= session.testscollected or session.testsfailed > 0

    @record.contained
    def pytest_keyboard_interrupt(self, excinfo):
        self.interrupted = excinfo.typename != "Interrupted"

    @pytest.hookimpl(optionalhook=True)
    @record.contained
    def pytest_xdist_setupnodes(self):
        start.add_plugin()

    @record.contained
    def close(self):
        start.remove_plugin()
        only_informs = any(getattr(self.config.option, name, None) for name in INFORMATION_OPTIONS)
        record.release(only_informs or (self.finished and not self.interrupted))


@pytest.hookimpl(tryfirst=True)
@record.contained
def pytest_load_initial_conftests(early_config):
    """The first hook that gets the config. No conftest.py has been loaded yet."""
    start.remove_plugin()
    leads = record.claim("pytest", pytest.__version__)
    if leads:
        recorder = Recorder(early_config)
        early_config.pluginmanager.register(recorder, "agent-gate")
        early_config.add_cleanup(recorder.close)
    if leads or "PYTEST_XDIST_WORKER" in os.environ:
        early_config.pluginmanager.register(Annotator(), "agent-gate-annotator")
