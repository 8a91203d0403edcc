// Adds a reporter to jest. `--reporters` would replace those of the user's config, and no flag or variable adds one.
// So it is added to what `readConfigs`, the public function of the package jest-config, hands to jest.
const Module = require('node:module');
const { join } = require('node:path');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'jest-reporter.cjs');
const JEST_ITSELF = /[\\/](@jest[\\/]core|jest-cli)[\\/]/;

const withReporter = record.contained((configs, argv) => {
  const { globalConfig } = configs;
  if (globalConfig.listTests || globalConfig.collectTests || argv.showConfig || argv.clearCache) return undefined;
  exports.release = record.claim('jest');
  if (!exports.release) return undefined;
  const reporters = [...(globalConfig.reporters ?? [['default', {}]]), [REPORTER, {}]];
  return { ...configs, globalConfig: Object.freeze({ ...globalConfig, reporters }) };
});

const watchedLibrary = record.contained((library) => {
  if (typeof library.readConfigs !== 'function') return undefined;
  const readConfigs = (argv, ...rest) => {
    const extend = (configs) => withReporter(configs, argv) ?? configs;
    const configs = library.readConfigs(argv, ...rest);
    // Old versions of jest read their settings synchronously.
    return typeof configs?.then === 'function' ? configs.then(extend) : extend(configs);
  };
  return Object.create(library, { readConfigs: { value: readConfigs, enumerable: true } });
});

exports.watch = () => {
  const load = Module._load;
  Module._load = function (request, parent, ...rest) {
    const loaded = load.call(this, request, parent, ...rest);
    const isWanted = request === 'jest-config' && JEST_ITSELF.test(parent?.filename);
    return (isWanted && watchedLibrary(loaded)) || loaded;
  };
};
