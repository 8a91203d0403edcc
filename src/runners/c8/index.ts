import type { Runner } from '../runner.ts';

export const c8: Runner = {
  id: 'c8',
  configPatterns: {
    dedicated: ['.c8rc', '.c8rc.json', /(^|\/)\.nycrc(\.\w+)?$/],
  },
};
