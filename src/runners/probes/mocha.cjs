const record = require('./record.cjs');

module.exports = (runner) => {
  const release = record.claim('mocha');
  if (!release) return;
  let reported = 0;
  const report = (status) => (test, error) => {
    if (test.type !== 'hook') reported++;
    record.test({ file: test.file ?? test.parent?.file ?? undefined, titles: test.titlePath(), status, error });
  };
  runner.on('pass', report('passed'));
  runner.on('pending', report('skipped'));
  runner.on('fail', report('failed'));
  runner.once('end', () => {
    // `total` is counted before `.only` shuts tests out.
    if (reported >= runner.total || runner.failures > 0) record.end();
    release();
  });
};
