const jest = require('./jest.cjs');
const record = require('./record.cjs');

const STATUSES = { passed: 'passed', failed: 'failed' };

/** `pattern` is the run's filter on names. */
function report({ testFilePath: file, testResults, testExecError, failureMessage }, pattern) {
  if (testExecError) record.test({ file, titles: [], status: 'failed', error: failureMessage ?? testExecError });
  for (const { ancestorTitles, title, fullName, status, failureMessages, location } of testResults) {
    if (status === 'pending' && pattern && !RegExp(pattern, 'i').test(fullName)) record.filtered(file, title);
    record.test({
      file,
      line: location?.line,
      titles: [...ancestorTitles, title],
      status: STATUSES[status] ?? 'skipped',
      error: failureMessages?.[0]?.replace(/\n\s+at .*/gs, ''),
    });
  }
}

module.exports = class Reporter {
  constructor(globalConfig) {
    this.globalConfig = globalConfig;
    record.attached();
  }

  onTestResult = record.contained((_test, result) => report(result, this.globalConfig.testNamePattern));

  onRunComplete = record.contained((_contexts, { testResults, numTotalTestSuites }) => {
    if (testResults.length >= numTotalTestSuites) record.end();
    jest.release();
  });
};
