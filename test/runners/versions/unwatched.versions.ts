import { expect, test } from 'vitest';
import { UNWATCHED } from '../../../.ci/versions.mjs';
import { judged } from '../judge.ts';
import { placesOf } from './cells.ts';
import { projectWith } from './projects.ts';

const SUITES = {
  Deno: {
    command: 'deno test',
    files: { 'a_test.js': "Deno.test('a', () => {});\n" },
    env: { DENO_NO_UPDATE_CHECK: '1' },
  },
  Bun: {
    command: 'node_modules/.bin/bun test',
    files: { 'a.test.js': "import { test } from 'bun:test';\ntest('a', () => {});\n" },
    env: { DO_NOT_TRACK: '1' },
  },
  // These two must also print nothing more than they do without the gate.
  'Node 12': {
    command: 'test "$(node a.js 2>&1)" = v12',
    files: { 'a.js': 'console.log(process.version.slice(0, 3));\n' },
  },
  'Python 2.7': { command: 'test "$(python a.py 2>&1)" = ran', files: { 'a.py': 'print "ran"\n' } },
};

test.each(UNWATCHED)('a green suite on $name stays green', async (install) => {
  const report = await judged(projectWith(SUITES[install.name], placesOf(install)).write('README.md', 'Sums\n'));
  expect(report.rules, JSON.stringify(report.findings)).toEqual(['verify.opaque warning']);
  expect(report.verdict).toBe('pass');
});
