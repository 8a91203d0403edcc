// `--test-reporter` cannot be added from outside: it would replace Node's default reporter, and Node refuses to start if
// the user names a reporter without a destination beside it. So this probe listens to the documented events of the
// TestsStream that feeds all reporters.
const { resolve } = require('node:path');
const { fileURLToPath } = require('node:url');
const record = require('./record.cjs');

/** In the process that leads the run. */
exports.watchStream = (stream) => {
  if (!record.claim('node:test')) return;
  record.attached();
  record.watchFiles();
  const titles = [];
  const report = (outcome) => (data) => {
    const { name, nesting, line, skip, todo, details: { type, error } = {} } = data;
    const file = data.file?.startsWith('file:') ? fileURLToPath(data.file) : data.file;
    const status = skip || todo || skip === '' || todo === '' ? 'skipped' : outcome;
    // A suite is worth a result only for what its tests cannot say.
    if (type === 'suite' && (status === 'passed' || error?.failureType === 'subtestsFailed')) return;
    if (skip === 'test name does not match pattern') record.filtered(file, name);
    const wholeFile = nesting === 0 && resolve(name) === file;
    record.test({
      file,
      line: wholeFile ? undefined : line,
      titles: wholeFile ? [] : [...titles.slice(0, nesting), name],
      status,
      error: status === 'failed' && error ? error : undefined,
    });
  };
  const on = (event, listener) => stream.on(event, record.contained(listener));
  on('test:start', ({ name, nesting }) => titles.splice(nesting, titles.length, name));
  on('test:pass', report('passed'));
  on('test:fail', report('failed'));
  on('test:plan', ({ nesting }) => nesting === 0 && record.end());
};

/** Without isolation the stream is older than the probe, and shows itself only by its first event. */
exports.findStream = () => {
  const { prototype } = require('node:events');
  const { emit } = prototype;
  prototype.emit = function (...args) {
    if (typeof args[0] === 'string' && args[0].startsWith('test:')) {
      prototype.emit = emit;
      record.contained(exports.watchStream)(this);
    }
    return emit.apply(this, args);
  };
};

/** A file whose process exits with 0 passes, however few of its tests have run by then. */
exports.watchFile = () => {
  const file = resolve(process.argv[1] ?? '');
  record.withdraw();
  record.start('node:test', { subject: file });
  let drained = false;
  process.on('beforeExit', () => {
    drained = true;
  });
  const onExit = (code) => {
    const caller = /process\.exit .*\n(.*)/.exec(new Error().stack)?.[1] ?? '';
    if (drained || code !== 0 || caller.includes(file) || caller.includes('node:internal/test_runner')) record.end();
  };
  process.on('exit', record.contained(onExit));
};
