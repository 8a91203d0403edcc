import type { Linter } from '../../config-diff/lint/linter.ts';
import { JAVASCRIPT_SOURCE } from '../linters/source-files.ts';

export const tsc: Linter = {
  name: 'TypeScript',
  commands: ['tsc', 'tsgo', 'vue-tsc'],
  alternatives: ['svelte-check', 'astro check', 'deno check', 'nuxi typecheck', 'nuxt typecheck'],
  sourceFiles: JAVASCRIPT_SOURCE,
  commentStyle: 'slash',
  fileDirective: /@ts-(no)?check/,
  // A project that is named for a linter or a documentation tool is never compiled.
  settingsFiles: ['tsconfig.json', /(^|\/)tsconfig[.-](?!eslint|lint|typedoc)[\w.-]+\.json$/, 'jsconfig.json'],
  includedFiles: [/(^|\/)[\w-]*(tsconfigs?|typescript(-config)?)\/(?!package\.)[\w.-]+\.json$/],
  hasSeveralProjectsInFolder: true,
  reader: async () => (await import('./lint.ts')).READER,
};
