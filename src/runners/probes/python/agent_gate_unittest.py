"""Listens to unittest's base result class, which the results of its runners, and Django's, build on."""
import sys

import agent_gate_record as record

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
    method = getattr(test, "_testMethodName", None)
    message = "%s: %s" % (error[0].__name__, error[1]) if status == "failed" and error else None
    if kind.__module__ == "unittest.loader":
        # It stands for a module that failed, or skipped itself, on import.
        record.test(method.replace(".", "/") + ".py", [], status, message=message)
    elif method is None or kind.__module__ == "doctest":
        record.test(None, [test.id()], status, message=message)
    else:
        function = getattr(kind, method, None)
        skips = getattr(function, "__unittest_skip__", False) or getattr(kind, "__unittest_skip__", False)
        expected = getattr(function, "__unittest_expecting_failure__", False) and isinstance(error, tuple)
        guard = record.decorators_of(function, kind) if status == "skipped" and (skips or expected) else None
        record.test(_file_of(kind.__module__), [kind.__qualname__, method], status, message=message, guard=guard or None)


def _before(owner, name, listener):
    original = getattr(owner, name)

    def method(self, *args, **kwargs):
        listener(self, *args)
        return original(self, *args, **kwargs)

    setattr(owner, name, method)


class Listener:
    def __init__(self):
        self.result = None
        self.failed_subtest = None

    def start(self, result):
        if record.claim("unittest"):
            self.result = result

    def stop(self, result):
        if result is self.result:
            self.result = None
            record.release(sys.exc_info()[0] is None and (not result.shouldStop or not result.wasSuccessful()))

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


def attach(module):
    if module.__name__ == "unittest.main":
        # Test modules are imported before the run starts, and may end the process.
        _before(module.TestProgram, "parseArgs", lambda *_: record.is_watched() and record.start("unittest"))
        return
    listener = Listener()
    _before(module.TestResult, "startTestRun", listener.start)
    _before(module.TestResult, "stopTestRun", listener.stop)
    _before(module.TestResult, "addSubTest", listener.subtest)
    for name, status in STATUSES.items():
        _before(module.TestResult, name, listener.on(status))
