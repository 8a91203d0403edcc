// How a probe in a Node process tells the gate what it sees: lines of JSON in a file of its own.
// biome-ignore-all lint/style/useNodejsImportProtocol: this file must load on any Node
const { appendFileSync, writeSync } = require('fs');
const { delimiter, join } = require('path');

/** A finding shows less than this of a failure's message. */
const MAX_MESSAGE = 2000;
const SHIMS = join(__dirname, 'node-shim') + delimiter;
const PRELOAD = `--require ${JSON.stringify(join(__dirname, 'preload.cjs'))}`;
const { env, pid, ppid } = process;
const folder = env.AGENT_GATE_RESULTS || env.AGENT_GATE_FILES;
const file = folder && join(folder, `${pid}-${process.hrtime().join('')}.jsonl`);
// Tests replace these.
const { stringify } = JSON;

let currentRunner;
let hasComplained = false;

/** Where the file cannot be written, the gate learns of it from the command's output. */
function complain(error) {
  if (hasComplained || !currentRunner) return;
  hasComplained = true;
  try {
    writeSync(2, `\nagent-gate: cannot record the results of ${currentRunner}: ${error.code}\n`);
  } catch (_error) {
    // With standard error closed as well, there is nobody left to tell.
  }
}

function write(record) {
  try {
    appendFileSync(file, `${stringify(record)}\n`);
  } catch (error) {
    complain(error);
  }
}

const messageOf = (error) => String(error.message || error).slice(0, MAX_MESSAGE);

/** The probe cannot do its job. `cause` completes the sentence "The gate has no results, because…". */
exports.fault = (cause) => write({ event: 'fault', cause });

/** Every function that a runner calls is wrapped in this, so that an error of ours never reaches the user's process. */
exports.contained = (action) =>
  function (...args) {
    try {
      return action.apply(this, args);
    } catch (error) {
      exports.fault(`the gate's probe failed with "${messageOf(error)}"`);
      return undefined;
    }
  };

/** `details` may hold the runner's `version`, and as `subject` the one test file that this process runs. */
exports.start = (runner, details) => {
  currentRunner = runner;
  write({ event: 'start', runner, pid, parent: ppid, ...details });
};
/** The runner has taken the probe up. */
exports.attached = () => write({ event: 'attached' });
exports.end = () => write({ event: 'end' });
exports.test = ({ error, ...test }) => write({ event: 'test', ...test, message: error && messageOf(error) });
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
  env.NODE_OPTIONS = (env.NODE_OPTIONS || '').replace(PRELOAD, '').trim();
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
  Object.assign(env, { AGENT_GATE_FILES: folder, NODE_OPTIONS: `${PRELOAD} ${env.NODE_OPTIONS || ''}` });
};
