import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';
import { CLEAN, expectSameOutput, runChosen } from './watched.ts';

const PACKAGES = join(PROJECT, '.tools/playwright/node_modules');
const COMMAND = 'node_modules/.bin/playwright test';
const TIMES = /\([\d.]+m?s\)/g;
const HEAD = "const { test, expect } = require('@playwright/test');\n";

/** None of these tests opens a browser. */
function project(files) {
  const repo = repository({ 'package.json': {}, '.gitignore': 'node_modules\ntest-results\n', ...files });
  symlinkSync(PACKAGES, repo.path('node_modules'));
  return repo;
}

describe.skipIf(lacks(`test -x ${PACKAGES}/.bin/playwright`))('Playwright', () => {
  test('names failures, skips and retries, and prints what it does without the gate', () => {
    const repo = project({
      'playwright.config.js': "module.exports = { workers: 1, reporter: [['junit', { outputFile: 'junit.xml' }]] };\n",
      'empty.spec.js': '',
      'fine.spec.js': `${HEAD}
test.describe('Fine', () => {
  test('grows', () => expect(process.env.PW_TEST_REPORTER).toBeUndefined());
  test.skip('is waived', () => {});
  test.fail('is owed', () => expect(1).toBe(2));
});
test('is capped', () => expect(7, 'too much').toBe(5));
`,
      '[id].spec.js': `${HEAD}
test.describe.configure({ retries: 1 });
test('settles', () => expect(test.info().retry).toBe(1));
`,
    });
    return inCheckout(repo, async (checkout) => {
      const run = await checkout.run(`${COMMAND} fine`, { report: ['junit.xml'] });
      expect(listed(run), run.output).toEqual([
        'failed fine.spec.js is capped',
        'passed fine.spec.js Fine > grows',
        'skipped fine.spec.js Fine > is owed',
        'skipped fine.spec.js Fine > is waived',
      ]);
      expect(run.tests[0]).toMatchObject({ line: 8, message: expect.stringContaining('too much') });
      expectSameOutput(repo, run, new RegExp(`${TIMES.source}|\x1b\\[\\d*[A-Za-z]`, 'g'));

      const chosen = await runChosen(checkout, COMMAND, ['[id].spec.js', 'empty.spec.js']);
      expect(listed(chosen), chosen.output).toEqual(['passed [id].spec.js settles', 'passed empty.spec.js']);
      expect(chosen).toMatchObject({ ...CLEAN, tests: [{ retried: true }, {}] });
      expect(await checkout.run(`${COMMAND} --list`)).toMatchObject({ ...CLEAN, runners: [] });
    });
  });
});
