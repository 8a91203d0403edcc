import type { Linter } from '../../config-diff/lint/linter.ts';
import { PYTHON_SOURCE } from '../linters/source-files.ts';

export const pyright: Linter = {
  name: 'pyright',
  commands: ['pyright', 'basedpyright'],
  alternatives: ['mypy', 'ty', 'pyrefly', 'zuban', 'pyre'],
  sourceFiles: PYTHON_SOURCE,
  commentStyle: 'hash',
  fileDirective: /#\s*pyright:(?!\s*ignore)/,
  settingsFiles: ['pyrightconfig.json', 'pyproject.toml'],
  includedFiles: [/(^|\/)pyrightconfig[.-][\w.-]+\.json$/],
  reader: async () => (await import('./lint.ts')).READER,
};
