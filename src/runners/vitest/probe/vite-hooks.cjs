// A module hook. When Vitest imports Vite, it gets all of Vite, with our plugin added to the config that it passes.
let urls;

exports.initialize = (data) => {
  urls = data;
};

function withPlugin({ url }) {
  const source = `
    import * as vite from ${JSON.stringify(url)};
    import probe from ${JSON.stringify(urls.probe)};
    export * from ${JSON.stringify(url)};
    export const createServer = (config, ...rest) => vite.createServer(probe.withPlugin(config) ?? config, ...rest);
    export const resolveConfig = (config, ...rest) => vite.resolveConfig(probe.withPlugin(config) ?? config, ...rest);`;
  return { url: `data:text/javascript,${encodeURIComponent(source)}`, format: 'module', shortCircuit: true };
}

/** Node calls this synchronously under `registerHooks`, and with promises under `register`. */
exports.resolve = (specifier, context, nextResolve) => {
  const resolved = nextResolve(specifier, context);
  const isFromVitest = specifier === 'vite' && context.parentURL?.startsWith(urls.vitest);
  if (!isFromVitest || ![...context.conditions].includes('import')) return resolved;
  return resolved.then ? resolved.then(withPlugin) : withPlugin(resolved);
};
