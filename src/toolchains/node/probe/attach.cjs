// Attaches the probes to a Node process. Any program may load jest, mocha or node:test as a library, as react-scripts
// and Hardhat do, so those probes wait in every process.
const EventEmitter = require('node:events');
const record = require('./record.cjs');

/** Mocha and node:test have no way to add a reporter from outside, so their event sources are noticed as they are made. */
function watchEmitters() {
  const notice = record.contained((emitter) => {
    const kind = emitter.constructor;
    if (kind?.name === 'TestsStream') require('./node-test.cjs').watchStream(emitter);
    else if (kind?.constants?.EVENT_TEST_PENDING) require('./mocha.cjs').watchRunner(emitter);
  });
  const { init } = EventEmitter;
  EventEmitter.init = function (...args) {
    init.apply(this, args);
    notice(this);
  };
}

/** `runner` is the one whose command this process is, if any. */
module.exports = (runner) => {
  if (runner?.name === 'vitest') require('./vitest.cjs').watch(runner);
  if (runner?.name === 'mocha') require('./mocha.cjs').watchLoading();
  if (process.execArgv.some((arg) => arg.includes('test-isolation'))) require('./node-test.cjs').findStream();
  require('./jest.cjs').watch();
  watchEmitters();
};
