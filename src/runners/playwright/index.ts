import type { Runner } from '../runner.ts';

export const playwright: Runner = {
  id: 'playwright',
  // Older versions restart themselves to load ES modules.
  resultFormat: { restartsItself: true },
  configPatterns: {
    // For example playwright.config.js, playwright.e2e.config.ts and playwright.setup.js.
    dedicated: [/(^|\/)playwright[\w.-]*\.(config|conf|workspace|setup)(\.[\w-]+)?\.([cm]?[jt]s|json)$/],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
