const record = require('./record.cjs');

const TEST_FILE = /\.(spec|test)\.[cm]?[jt]sx?$/;
/** A test's path of titles starts with the root suite, its project and its file. */
const TITLES_ABOVE_GROUPS = 3;
const FINISHED_RUNS = ['passed', 'failed'];

/** The file that Playwright loaded. The call that made the test may stand in a helper. */
function fileOf(test) {
  let suite = test.parent;
  while (suite.parent?.parent?.parent) suite = suite.parent;
  return (suite.location ?? test.location).file;
}

function statusOf(test) {
  const outcome = test.outcome();
  if (outcome === 'unexpected') return 'failed';
  return outcome === 'skipped' || test.expectedStatus !== 'passed' ? 'skipped' : 'passed';
}

function report(test) {
  const file = fileOf(test);
  const status = statusOf(test);
  const retried = status === 'passed' && test.outcome() === 'flaky';
  const error = test.results.find((result) => result.error)?.error;
  record.test({
    file,
    line: test.location.file === file ? test.location.line : undefined,
    titles: test.titlePath().slice(TITLES_ABOVE_GROUPS).filter(Boolean),
    status,
    retried,
    error: status === 'failed' || retried ? (error?.message ?? error?.value) : undefined,
  });
}

/** Playwright tells a reporter nothing of a file without tests. Node knows of those that were loaded as CommonJS. */
function reportEmptyFiles(tests) {
  const withTests = new Set(tests.flatMap((test) => [fileOf(test), test.location.file]));
  const loaded = Object.keys(require.cache).filter((file) => TEST_FILE.test(file) && !file.includes('node_modules'));
  for (const file of loaded) if (!withTests.has(file)) record.empty(file);
}

module.exports = class Reporter {
  tests = [];
  errors = [];
  reported = new Set();

  constructor() {
    delete process.env.PW_TEST_REPORTER;
    this.isWatching = record.claim('playwright') !== undefined;
    if (this.isWatching) record.attached();
  }

  /** Otherwise Playwright would leave out the reporter that it adds when no other prints. */
  printsToStdio() {
    return false;
  }

  onBegin = record.contained((_config, suite) => {
    this.tests = suite.allTests();
  });

  onError = record.contained((error) => {
    this.errors.push(error);
  });

  /** A failure is told at once, since the gate may wait for the first. Any other result can change with a retry. */
  onTestEnd = record.contained((test, result) => {
    if (!this.isWatching || result.retry < test.retries || test.outcome() !== 'unexpected') return;
    this.reported.add(test);
    report(test);
  });

  onEnd = record.contained(({ status }) => {
    if (!this.isWatching) return;
    for (const test of this.tests) if (!this.reported.has(test)) report(test);
    if (status === 'passed') reportEmptyFiles(this.tests);
    else for (const error of this.errors) this.reportError(error);
    if (FINISHED_RUNS.includes(status)) record.end();
  });

  reportError({ location, message, value }) {
    const file = location && TEST_FILE.test(location.file) ? location.file : undefined;
    record.test({ file, titles: [], status: 'failed', error: message ?? value });
  }
};
