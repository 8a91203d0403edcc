// Mocha takes one reporter, and that is the user's. So this probe listens to the Runner's documented events, as a
// reporter does, and uses only its public methods.
const { prototype } = require('node:events');
const record = require('./record.cjs');

/** The files that have been loaded, and have not yet been seen to hold a test. */
const silent = new Set();

/** Notes where `this.skip()` is called: for a test, or from a hook for its whole suite. */
function watchSkips(context, calls) {
  const { skip } = context;
  const note = record.contained((current, error) => {
    const runnable = current.runnable();
    const [, , caller = ''] = String(error.stack).split('\n');
    const line = caller.includes(`${runnable.file}:`) && Number(/:(\d+):\d+\)?$/.exec(caller)?.[1]);
    calls.set(runnable.type === 'hook' ? runnable.parent : runnable, line || 0);
  });
  const watched = function () {
    note(this, new Error());
    return skip.call(this);
  };
  Object.defineProperty(context, 'skip', { value: watched, configurable: true, writable: true });
}

function survey(runner) {
  runner.suite.eachTest((test) => {
    silent.delete(test.file);
    const matchesGrep = runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0;
    if (!matchesGrep) record.filtered(test.file, test.title);
  });
  for (const file of silent) record.empty(file);
  silent.clear();
}

exports.watchRunner = (runner) => {
  const release = record.claim('mocha');
  if (!release) return;
  record.attached();
  const calls = new WeakMap();
  const skippedAt = (item) => item && (calls.get(item) ?? skippedAt(item.parent));
  let reported = 0;
  const report = (status) => (test, error) => {
    if (test.type !== 'hook') reported++;
    const file = test.file ?? test.parent?.file;
    record.test({ file, titles: test.titlePath(), status, error, skippedAt: skippedAt(test) });
  };
  const on = (event, listener) => runner.on(event, record.contained(listener));
  const once = (event, listener) => runner.once(event, record.contained(listener));
  once('start', () => {
    survey(runner);
    watchSkips(runner.suite.ctx, calls);
  });
  // The gate sets this variable when it wants to know which tests reach a line.
  const nameFile = ({ file }) => Object.assign(process.env, { AGENT_GATE_TEST_FILE: file ?? '-' });
  if (process.env.AGENT_GATE_TEST_FILE) for (const event of ['suite', 'test']) on(event, nameFile);
  on('pass', report('passed'));
  on('pending', report('skipped'));
  on('fail', report('failed'));
  once('end', () => {
    // `total` is counted before `.only` shuts tests out.
    if (reported >= runner.total || runner.failures > 0) record.end();
    release();
  });
};

/** Listens until the run starts. That is also how a runner is found before mocha 9, where none is made as an emitter. */
exports.watchLoading = () => {
  const { emit } = prototype;
  prototype.emit = function watched(...args) {
    const [event, , file] = args;
    if (event === 'require' && this.root) silent.add(file);
    if (event === 'start' && this.grepTotal) {
      if (prototype.emit === watched) prototype.emit = emit;
      record.contained(exports.watchRunner)(this);
    }
    return emit.apply(this, args);
  };
};
