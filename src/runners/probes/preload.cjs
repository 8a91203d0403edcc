// Loaded into every Node process of a command. It listens to a runner from inside, so the user's reporters stay as they are.
const EventEmitter = require('node:events');
const Module = require('node:module');
const { existsSync, realpathSync } = require('node:fs');

const LAUNCHERS = {
  mocha: /[\\/]mocha[\\/](bin[\\/]_?mocha(\.js)?|lib[\\/]cli[\\/]cli\.js)$/,
  jest: /[\\/]jest(-cli)?[\\/]bin[\\/]jest\.js$/,
  vitest: /[\\/]vitest[\\/](vitest\.mjs|dist[\\/]cli\.js)$/,
};
/** Before jest 24 it was a file of jest-cli. */
const JEST_RESULTS = /^(@jest\/test-result|\.\/test_?result_?helpers)$/i;

function watch() {
  const record = require('./record.cjs');
  record.passOn();
  const program = existsSync(process.argv[1] ?? '') && realpathSync(process.argv[1]);
  const runner = Object.keys(LAUNCHERS).find((name) => program && LAUNCHERS[name].test(program));
  const asksOnly = process.argv.some((arg) => /^(--version|--help|--clearCache|--showConfig|--listTests)$/.test(arg));
  if (asksOnly) return;
  // Set-up files run before the runner proper, and may end the process.
  if (runner === 'vitest') require('./vitest.cjs')(program);
  else if (runner) record.start(runner);
  if (runner === 'mocha') require('./mocha.cjs').watchLoading();

  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    const kind = this.constructor;
    if (kind?.name === 'TestsStream') require('./node-test.cjs').watchStream(this);
    else if (kind?.constants?.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(this);
  };
  const load = Module._load;
  const watchJest = require('./jest.cjs');
  Module._load = function (request, ...rest) {
    const loaded = load.call(this, request, ...rest);
    return JEST_RESULTS.test(request) ? watchJest(loaded) : loaded;
  };
}

// Under the permission model, a probe may neither load nor write.
if (require('node:worker_threads').isMainThread && !process.permission) {
  if (process.env.AGENT_GATE_RESULTS) watch();
  else if (process.env.AGENT_GATE_FILES && process.env.NODE_TEST_CONTEXT) require('./node-test.cjs').watchFile();
}
