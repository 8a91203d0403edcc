import type { Runner } from '../runner.ts';

export const otherJavascript: Runner = {
  id: 'other-javascript',
  configPatterns: {
    formats: [{ files: ['*.taprc'], parser: 'yaml' }],
    dedicated: ['.taprc', '.borp.yml', '.borp.yaml'],
    foldersWithoutTests: ['cypress'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
};
