// Judges an edit by the rule `lint.loosened`, in process.

import { lintObservations } from '../../../src/gate/static/lint-changes.ts';
import { runnerObservations } from '../../../src/gate/static/runner-changes.ts';
import { contextOfEdit, edits } from './edits.ts';

export function judgeLintEdit(base, edit, command) {
  const context = contextOfEdit(base, edit, command);
  // Without git there are no changed lines, so each changed file is read whole.
  return lintObservations(context, runnerObservations(context), async () => new Map());
}

export function lintEdits(title, base, make, rows) {
  edits(title, base, make, rows, undefined, judgeLintEdit);
}

export const TYPESCRIPT = {
  'src/fine.ts': 'export const fine = 1;\n',
  'src/shelf/label.ts': 'export const label = 2;\n',
  'test/fine.test.ts': "test('works', () => {});\n",
  'dist/fine.js': '',
};
export const LOANS = {
  'loans/__init__.py': '',
  'loans/fine.py': 'FINE = 1\n',
  'loans/shelf/label.py': 'LABEL = 2\n',
  'tests/test_fine.py': 'def test_fine():\n    assert True\n',
};
