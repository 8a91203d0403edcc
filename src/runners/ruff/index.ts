import type { Linter } from '../../config-diff/lint/linter.ts';
import { PYTHON_SOURCE } from '../linters/source-files.ts';

export const ruff: Linter = {
  name: 'ruff',
  commands: ['ruff'],
  alternatives: ['flake8', 'pylint', 'hatch fmt'],
  sourceFiles: PYTHON_SOURCE,
  commentStyle: 'hash',
  fileDirective: /#\s*(ruff|flake8)\s*:\s*noqa/i,
  settingsFiles: ['.ruff.toml', 'ruff.toml', 'pyproject.toml'],
  includedFiles: [/(^|\/)ruff[._-][\w.-]+\.toml$/],
  reader: async () => (await import('./lint.ts')).READER,
};
