import type { Runner } from '../runner.ts';

export const mocha: Runner = {
  id: 'mocha',
  // Mocha restarts itself when it is given options for Node.
  resultFormat: { restartsItself: true },
  configPatterns: {
    dedicated: [/(^|\/)\.mocharc\.\w+$/, 'mocha.opts'],
    loadsPrograms: ['.mocharc.js', '.mocharc.cjs', '.mocharc.json', '.mocharc.yml', '.mocharc.yaml'],
  },
  sourcePatterns: { detectsTestRun: /\bMOCHA_WORKER_ID\b|\bargv\b.*mocha/ },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
};
