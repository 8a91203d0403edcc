import type { Linter } from '../../config-diff/lint/linter.ts';
import { JAVASCRIPT_SOURCE } from '../linters/source-files.ts';

export const biome: Linter = {
  name: 'Biome',
  commands: ['biome', '@biomejs/biome'],
  alternatives: ['eslint', 'oxlint', 'xo', 'standard', 'rslint', 'ultracite', 'deno lint'],
  sourceFiles: JAVASCRIPT_SOURCE,
  commentStyle: 'slash',
  fileDirective: /biome-ignore-(all|start|end)/,
  settingsFiles: [/(^|\/)\.?biome\.jsonc?$/],
  includedFiles: [/(^|\/)biome[.-][\w.-]+\.jsonc?$/],
  reader: async () => (await import('./lint.ts')).READER,
};
