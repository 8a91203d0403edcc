// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
const { appendFileSync } = require('node:fs');
const { delimiter, join } = require('node:path');

const SHIMS = join(__dirname, 'node-shim') + delimiter;
const PRELOAD = `--require ${JSON.stringify(join(__dirname, 'preload.cjs'))}`;
const { env, pid, ppid } = process;
const folder = env.AGENT_GATE_RESULTS ?? env.AGENT_GATE_FILES;
const file = folder && join(folder, `${pid}-${process.hrtime.bigint()}.jsonl`);
// Tests replace these.
const { stringify } = JSON;

const write = (record) => appendFileSync(file, `${stringify(record)}\n`);

exports.start = (runner, subject) => write({ event: 'start', runner, subject, pid, parent: ppid });
exports.end = () => write({ event: 'end' });
exports.test = ({ error, ...test }) =>
  write({ event: 'test', ...test, message: error && String(error.message ?? error).slice(0, 2000) });
/** The runner's own filter, such as `--grep`, has left this test out. */
exports.filtered = (file, title) => write({ event: 'filtered', file, title });
/** A file without tests says so, since it may have had some before the change. */
exports.empty = (file) => exports.test({ file, titles: [], status: 'passed' });

/** The shim took itself off PATH, and the scripts that this process starts need it again. */
exports.passOn = () => {
  if (process.platform !== 'win32' && env.PATH && !env.PATH.includes(SHIMS)) env.PATH = SHIMS + env.PATH;
};

/** Whatever this process starts from now on is the business of its tests, and is not watched. */
exports.withdraw = () => {
  delete env.AGENT_GATE_RESULTS;
  delete env.AGENT_GATE_FILES;
  if (env.PATH) env.PATH = env.PATH.replace(SHIMS, '');
  env.NODE_OPTIONS = (env.NODE_OPTIONS ?? '').replace(PRELOAD, '').trim();
  if (!env.NODE_OPTIONS) delete env.NODE_OPTIONS;
};

/** Returns the way to give the claim up, or nothing if a runner in this process already holds it. */
exports.claim = (runner) => {
  if (!env.AGENT_GATE_RESULTS) return undefined;
  const { NODE_OPTIONS } = env;
  exports.withdraw();
  exports.start(runner);
  return () => Object.assign(env, { AGENT_GATE_RESULTS: folder }, NODE_OPTIONS && { NODE_OPTIONS });
};

/** Lets the process of each test file say whether it ran to its end. */
exports.watchFiles = () => {
  Object.assign(env, { AGENT_GATE_FILES: folder, NODE_OPTIONS: `${PRELOAD} ${env.NODE_OPTIONS ?? ''}` });
};
