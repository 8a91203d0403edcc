const { join } = require('node:path');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'vitest-reporter.mjs');
const STATUSES = { pass: 'passed', fail: 'failed' };

/** `pattern` is the run's filter on names. */
function report(task, file, titles, pattern) {
  const { state, errors: [error] = [] } = task.result ?? {};
  // A suite's own errors come from loading it, or from its hooks.
  if (!task.tasks || (state === 'fail' && error)) {
    const status = STATUSES[state] ?? 'skipped';
    record.test({ file, line: task.location?.line, titles, status, error: status === 'failed' ? error : undefined });
    if (status === 'skipped' && pattern && !titles.join(' ').match(pattern)) record.filtered(file, task.name);
  } else if (titles.length + task.tasks.length === 0) record.empty(file);
  for (const child of task.tasks ?? []) report(child, file, [...titles, child.name], pattern);
}

/** The user's folder, to which the checkout's packages are linked. */
let lender;

class Reporter {
  onInit(vitest) {
    delete Object.prototype.reporter;
    this.vitest = vitest;
    // For a DOM environment, Vite refuses set-up files that lie outside the project.
    for (const project of vitest.projects ?? []) (project.vite ?? project.server)?.config.server.fs.allow.push(lender);
  }

  onTestRunEnd() {
    const { state, config } = this.vitest ?? {};
    for (const file of state?.getFiles() ?? []) report(file, file.filepath, [], config.testNamePattern);
    record.end();
    this.vitest = undefined;
  }

  /** The same event before Vitest 3. */
  onFinished() {
    this.onTestRunEnd();
  }
}

/** A `--reporter` would replace those in the user's config. Vitest looks for one just after it has listed them. */
function joinConfiguredReporters() {
  Object.defineProperty(Object.prototype, 'reporter', {
    configurable: true,
    get() {
      const { reporters } = this;
      if (!Array.isArray(reporters) || reporters.some((one) => one[0] === REPORTER)) return undefined;
      this.reporters = [...(reporters.length > 0 ? reporters : [['default', {}]]), [REPORTER, {}]];
      return undefined;
    },
    set(value) {
      Object.defineProperty(this, 'reporter', { value, configurable: true, enumerable: true, writable: true });
    },
  });
}

module.exports = (program) => {
  if (/^(list|bench|init)$/.test(process.argv[2])) return;
  record.claim('vitest');
  [lender] = program.replaceAll('\\', '/').split('/node_modules/');
  globalThis[Symbol.for('agent-gate.reporter')] = Reporter;
  const given = process.argv.findIndex((arg) => /^--reporter(=|$)/.test(arg));
  if (given < 0) joinConfiguredReporters();
  else process.argv.splice(given, 0, `--reporter=${REPORTER}`);
};
