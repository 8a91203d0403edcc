import type { Linter } from '../../config-diff/lint/linter.ts';
import { PYTHON_SOURCE } from '../linters/source-files.ts';

export const mypy: Linter = {
  name: 'mypy',
  commands: ['mypy', 'dmypy run'],
  alternatives: ['pyright', 'basedpyright', 'ty', 'pyrefly', 'zuban', 'pyre'],
  sourceFiles: PYTHON_SOURCE,
  commentStyle: 'hash',
  fileDirective: /#\s*mypy:|^[ \t\uFEFF]*#\s*type:\s*ignore/m,
  settingsFiles: ['mypy.ini', '.mypy.ini', 'pyproject.toml', 'setup.cfg'],
  reader: async () => (await import('./lint.ts')).READER,
};
