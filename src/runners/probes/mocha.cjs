const record = require('./record.cjs');

/** Notes where `this.skip()` is called: for a test, or from a hook for its whole suite. */
function watchSkips(context, calls) {
  const { skip } = context;
  const watched = function () {
    const runnable = this.runnable();
    const [, , caller = ''] = String(new Error().stack).split('\n');
    const line = caller.includes(`${runnable.file}:`) && Number(/:(\d+):\d+\)?$/.exec(caller)?.[1]);
    calls.set(runnable.type === 'hook' ? runnable.parent : runnable, line || 0);
    return skip.call(this);
  };
  Object.defineProperty(context, 'skip', { value: watched, configurable: true, writable: true });
}

module.exports = (runner) => {
  const release = record.claim('mocha');
  if (!release) return;
  const calls = new WeakMap();
  const skippedAt = (item) => item && (calls.get(item) ?? skippedAt(item.parent));
  let reported = 0;
  const report = (status) => (test, error) => {
    if (test.type !== 'hook') reported++;
    const file = test.file ?? test.parent?.file;
    record.test({ file, titles: test.titlePath(), status, error, skippedAt: skippedAt(test) });
  };
  runner.once('start', () => watchSkips(runner.suite.ctx, calls));
  runner.on('pass', report('passed'));
  runner.on('pending', report('skipped'));
  runner.on('fail', report('failed'));
  runner.once('end', () => {
    // `total` is counted before `.only` shuts tests out.
    if (reported >= runner.total || runner.failures > 0) record.end();
    release();
  });
};
