import type { Runner } from '../runner.ts';

export const otherJavascript: Runner = {
  id: 'other-javascript',
  configPatterns: {
    dedicated: ['.taprc', '.borp.yml', '.borp.yaml'],
    foldersWithoutTests: ['cypress'],
  },
};
