const record = require('./record.cjs');

const STATUSES = { passed: 'passed', failed: 'failed' };
let release;

function isFilteredOut(fullName) {
  const [, pattern] = /\0(?:-t|--test-?name-?pattern)[\0=]([^\0]*)/i.exec(process.argv.join('\0')) ?? [];
  return pattern !== undefined && !RegExp(pattern, 'i').test(fullName);
}

function report({ testFilePath: file, testResults, testExecError, failureMessage }) {
  if (testExecError) record.test({ file, titles: [], status: 'failed', error: failureMessage ?? testExecError });
  for (const { ancestorTitles, title, fullName, status, failureMessages, location } of testResults) {
    if (status === 'pending' && isFilteredOut(fullName)) record.filtered(file, title);
    record.test({
      file,
      line: location?.line,
      titles: [...ancestorTitles, title],
      status: STATUSES[status] ?? 'skipped',
      error: failureMessages?.[0]?.replace(/\n\s+at .*/gs, ''),
    });
  }
}

/** Jest's scheduler adds up the results of all files through these two functions. */
module.exports = (library) => ({
  ...library,
  makeEmptyAggregatedTestResult() {
    release ??= record.claim('jest');
    const sum = library.makeEmptyAggregatedTestResult();
    // Under --passWithNoTests, no result is ever added.
    if (release) process.once('exit', () => sum.numTotalTestSuites === 0 && record.end());
    return sum;
  },
  addResult(sum, result) {
    library.addResult(sum, result);
    if (!release) return;
    report(result);
    if (sum.testResults.length < sum.numTotalTestSuites) return;
    record.end();
    release();
    release = undefined;
  },
});
