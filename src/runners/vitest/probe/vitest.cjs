// Adds a reporter to Vitest. `--reporter` replaces the reporters of the config, so it is used only beside one of the
// user's. Otherwise a Vite plugin adds it to the config. No flag or variable adds a plugin, so a module hook of Node's
// hands it to Vite's public functions.
const Module = require('node:module');
const { join } = require('node:path');
const { pathToFileURL } = require('node:url');
const record = require('./record.cjs');

const REPORTER = join(__dirname, 'vitest-reporter.mjs');

const plugin = {
  name: 'agent-gate',
  config: {
    order: 'post',
    handler: record.contained((config) => {
      const configured = [config.test?.reporters ?? []].flat();
      config.test ??= {};
      config.test.reporters = [...(configured.length > 0 ? configured : ['default']), REPORTER];
    }),
  },
};

let hasPlugin = false;

/** The first config that Vitest hands to Vite is the root's, and only that one has reporters. */
exports.withPlugin = record.contained((config) => {
  if (hasPlugin) return config;
  hasPlugin = true;
  return { ...config, plugins: [...(config.plugins ?? []), plugin] };
});

function hookVite(folder) {
  const hooks = join(__dirname, 'vite-hooks.cjs');
  const data = { vitest: `${pathToFileURL(folder)}/`, probe: pathToFileURL(__filename).href };
  if (Module.registerHooks) {
    const { initialize, resolve } = require(hooks);
    initialize(data);
    Module.registerHooks({ resolve });
  } else if (Module.register) Module.register(pathToFileURL(hooks), { data });
  else record.fault(`Node ${process.versions.node} has no module hooks, which the gate needs to add its reporter`);
}

/** `folder` is that of the package vitest. */
exports.watch = ({ folder, version }) => {
  exports.version = version;
  record.claim('vitest');
  /** The user's folder, to which the checkout's packages are linked. */
  [exports.lender] = folder.replaceAll('\\', '/').split('/node_modules/');
  const given = process.argv.findIndex((arg) => /^--reporters?(=|$)/.test(arg));
  if (given < 0) hookVite(folder);
  else process.argv.splice(given, 0, `--reporter=${REPORTER}`);
};
