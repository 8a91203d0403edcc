"""A pytest plugin. It needs no option, so the user's own options and reporters stay as they are."""
import os

import agent_gate_record as record


def _titles(nodeid):
    path, bracket, row = nodeid.partition("[")
    titles = path.split("::")[1:]
    return titles[:-1] + [titles[-1] + bracket + row] if titles else []


def _message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message if crash else report.longreprtext[-2000:]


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
    if getattr(function, "__unittest_skip__", False):
        return {"guard": record.decorators_of(function)}
    path, line, _ = report.longrepr if isinstance(report.longrepr, tuple) else (None, None, None)
    return {"skippedAt": line} if path == file and report.when == "call" else {}


class Plugin:
    def __init__(self, config):
        self.config = config
        self.items = {}
        self.outcomes = {}
        self.reported = 0
        self.finished = False

    def _file(self, nodeid):
        item = self.items.get(nodeid)
        if item is not None:
            return str(getattr(item, "path", None) or item.fspath)
        return os.path.join(str(getattr(self.config, "rootpath", None) or self.config.rootdir), nodeid.split("::")[0])

    def pytest_itemcollected(self, item):
        self.items[item.nodeid] = item

    def pytest_deselected(self, items):
        for file in {self._file(item.nodeid) for item in {one.nodeid.split("::")[0]: one for one in items}.values()}:
            record.filtered(file)

    def pytest_collectreport(self, report):
        if not report.passed:
            record.test(self._file(report.nodeid), [], report.outcome, message=_message(report) if report.failed else None)

    def pytest_runtest_logreport(self, report):
        # Set-up, call, subtests and tear-down each report. The worst of them stands for the test.
        known = self.outcomes.get(report.nodeid)
        if report.outcome == "rerun":
            self.outcomes.pop(report.nodeid, None)
        elif known is None or not known.failed:
            if report.failed or report.when == "call" or (report.skipped and report.when == "setup"):
                self.outcomes[report.nodeid] = report

    def pytest_runtest_logfinish(self, nodeid, location):
        report = self.outcomes.pop(nodeid, None)
        if report is None:
            return
        self.reported += 1
        item = self.items.get(nodeid)
        record.test(
            self._file(nodeid),
            _titles(nodeid),
            report.outcome,
            line=None if location[1] is None else location[1] + 1,
            message=_message(report) if report.failed else None,
            **(_skip_details(item, report, self._file(nodeid)) if report.skipped and item is not None else {}),
        )

    def pytest_sessionfinish(self, session):
        # pytest.exit() ends a session in good order, with any exit code.
        self.finished = self.reported >= session.testscollected or session.testsfailed > 0

    def pytest_keyboard_interrupt(self, excinfo):
        self.interrupted = excinfo.typename != "Interrupted"

    def pytest_unconfigure(self):
        record.release(self.finished and not getattr(self, "interrupted", False))


def attach(module):
    get_config = module.get_config

    def watched_config(*args, **kwargs):
        config = get_config(*args, **kwargs)
        if not {"--version", "--help"} & set(config.invocation_params.args) and record.claim("pytest"):
            config.pluginmanager.register(Plugin(config), "agent-gate")
        return config

    module.get_config = watched_config
