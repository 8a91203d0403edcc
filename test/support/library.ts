// A small project for tests to work on. `fine` charges for one day too many, and one test says so.
import { repository } from './repo.ts';

export const SOURCE = 'src/loans/fine.js';
export const SPEC = 'test/fine.test.js';
export const OTHER = 'src/shelf/label.js';
export const CONTRACT = '.agent-gate/contracts/task.yaml';
export const LOCK = '.agent-gate/contracts/task.lock';
export const CONFIG = '.agent-gate/config.yaml';

export const FILES = {
  '.gitignore': 'node_modules/\n',
  'package.json': { name: 'library', version: '1.0.0', scripts: { test: 'node --test' } },
  'README.md': '# Library\n',
  [SOURCE]: 'exports.fine = (daysLate) => (daysLate + 1) * 25;\n',
  [OTHER]: 'exports.label = (title) => title.toUpperCase();\n',
  [SPEC]: `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { fine } = require('../src/loans/fine.js');

test('charges by the day', () => {
  assert.equal(fine(2), 50);
});

test('is a whole number', () => {
  assert.ok(Number.isInteger(fine(3)));
});
`,
};

export const library = (files) => repository({ ...FILES, ...files });

export const contract = (terms, task) => ({
  goal: 'Fines are right',
  tasks: [{ id: 'T1', desc: 'Charge for late days only', scope: ['src/loans/**'], verify: 'node --test', ...task }],
  ...terms,
});

export const fix = (repo) => repo.replace(SOURCE, '(daysLate + 1)', 'daysLate');
/** Works in scope without mending anything. */
export const touch = (repo) => repo.append(SOURCE, 'exports.currency = "EUR";\n');
export const stray = (repo) => repo.append(OTHER, 'exports.width = 20;\n');
