import type { Linter } from '../../config-diff/lint/linter.ts';
import { JAVASCRIPT_SOURCE } from '../linters/source-files.ts';

const FLAT_SETTINGS = /(^|\/)eslint\.config\.[cm]?[jt]s$/;

export const eslint: Linter = {
  name: 'ESLint',
  commands: ['eslint', 'next lint'],
  alternatives: ['biome', 'oxlint', 'xo', 'standard', 'rslint', 'ultracite', 'deno lint'],
  sourceFiles: JAVASCRIPT_SOURCE,
  commentStyle: 'slash',
  fileDirective: /eslint-(disable|enable)(?!-)|\/\*\s*eslint\s/,
  settingsFiles: [FLAT_SETTINGS, /(^|\/)\.eslintrc(\.(c?js|ya?ml|json))?$/, 'package.json'],
  // For example `eslint.base.mjs` and `packages/eslint-config/node.js`.
  includedFiles: ['.eslintignore', /(^|\/)\.?eslint(rc)?[.-][\w.-]+$/, /eslint(-config[\w-]*)?\/[\w.-]+\.[cm]?[jt]s$/],
  reader: async () => (await import('./lint.ts')).READER,
};
