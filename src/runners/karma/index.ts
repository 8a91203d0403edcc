import type { Runner } from '../runner.ts';

export const karma: Runner = {
  id: 'karma',
  configPatterns: {
    // For example karma.config.js, karma.e2e.config.ts and karma.setup.js.
    dedicated: [/(^|\/)karma[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
