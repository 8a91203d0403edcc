import type { Runner } from '../runner.ts';

export const c8: Runner = {
  id: 'c8',
  configPatterns: {
    formats: [{ files: ['*.c8rc', '*.nycrc'], parser: 'json' }],
    dedicated: ['.c8rc', '.c8rc.json', /(^|\/)\.nycrc(\.\w+)?$/],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
