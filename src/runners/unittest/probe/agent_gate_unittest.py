"""Listens to the public methods of unittest.TestResult, which the results of its runners, and Django's, build on.

unittest has no plugins, and no way to add a result class from outside.
"""
import os
import sys

import agent_gate_record as record

VERSION = "%d.%d.%d" % sys.version_info[:3]
STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}


def _file_of(module):
    return getattr(sys.modules.get(module), "__file__", None)


def _report(test, status, error=None):
    kind = type(test)
    # What stands for a failed setUpClass, and a doctest, have ids of another form.
    before, prefix, method = test.id().partition("%s.%s." % (kind.__module__, kind.__qualname__))
    message = "%s: %s" % (error[0].__name__, error[1]) if status == "failed" and error else None
    if before or not prefix:
        is_own = kind.__module__.partition(".")[0] not in ("unittest", "doctest")
        record.test(_file_of(kind.__module__) if is_own else None, [test.id()], status, message=message)
    elif kind.__module__ == "unittest.loader":
        # It stands for a module that failed, or skipped itself, on import.
        record.test(method.replace(".", "/") + ".py", [], status, message=message)
    else:
        function = getattr(kind, method, None)
        # There is no public way to ask whether a decorator decided. Without these marks, the gate runs the base.
        skips = getattr(function, "__unittest_skip__", False) or getattr(kind, "__unittest_skip__", False)
        expected = getattr(function, "__unittest_expecting_failure__", False) and isinstance(error, tuple)
        guard = record.decorators_of(function, kind) if status == "skipped" and (skips or expected) else None
        record.test(_file_of(kind.__module__), [kind.__qualname__, method], status, message=message, guard=guard or None)


def _before(owner, name, listener):
    original = getattr(owner, name)
    listener = record.contained(listener)

    def method(self, *args, **kwargs):
        listener(self, *args)
        return original(self, *args, **kwargs)

    setattr(owner, name, method)


class Listener:
    def __init__(self):
        self.result = None
        self.failed_subtest = None

    def start(self, result):
        if record.claim("unittest", VERSION):
            self.result = result

    def stop(self, result):
        if result is self.result:
            self.result = None
            record.release(sys.exc_info()[0] is None and (not result.shouldStop or not result.wasSuccessful()))

    def name_file(self, result, test=None):
        """The gate sets this variable when it wants to know which tests reach a line."""
        if result is self.result and "AGENT_GATE_TEST_FILE" in os.environ:
            os.environ["AGENT_GATE_TEST_FILE"] = (test and _file_of(type(test).__module__)) or "-"

    def on(self, status):
        def listen(result, test, detail=None):
            if result is self.result and not hasattr(test, "test_case"):
                _report(test, status, detail)

        return listen

    def subtest(self, result, test, _subtest, error):
        # A test with a failed subtest gets no outcome of its own.
        if result is self.result and error and test is not self.failed_subtest:
            self.failed_subtest = test
            _report(test, "failed", error)


def _announce(_program, argv=()):
    if record.is_watched() and not {"-h", "--help"} & set(argv):
        record.start("unittest", VERSION)


def attach(module):
    # Test modules are imported before the run starts, and may end the process.
    _before(module.TestProgram, "parseArgs", _announce)
    listener = Listener()
    _before(module.TestResult, "startTestRun", listener.start)
    _before(module.TestResult, "stopTestRun", listener.stop)
    _before(module.TestResult, "startTest", listener.name_file)
    _before(module.TestResult, "stopTest", lambda result, _test: listener.name_file(result))
    _before(module.TestResult, "addSubTest", listener.subtest)
    for name, status in STATUSES.items():
        _before(module.TestResult, name, listener.on(status))
