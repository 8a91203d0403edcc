import type { Runner } from '../runner.ts';

export const ava: Runner = {
  id: 'ava',
  configPatterns: {
    // For example ava.config.js, ava.e2e.config.ts and ava.setup.js.
    dedicated: [/(^|\/)ava[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
