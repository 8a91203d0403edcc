import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PROJECT, repository } from '../support/repo.ts';

const CACHE = '../home/.cache/agent-gate/bytecode';
const TEST = "it('adds', () => { expect(add(1, 2)).toBe(3); });\n";

function withSkippedTest() {
  return repository({ 'add.test.js': TEST }).replace('add.test.js', 'it(', 'it.skip(');
}

test('a static check saves bytecode once, also around the change of flags that parsing brings', () => {
  const repo = withSkippedTest();
  const first = repo.check('--static');
  const saved = repo.sh(`ls -i ${CACHE}`);
  expect(saved).toMatch(/judge/);
  expect(repo.check('--static')).toEqual(first);
  expect(repo.sh(`ls -i ${CACHE}`)).toBe(saved);
});

test('a check that can prove a task has no cache', () => {
  const repo = withSkippedTest();
  expect(repo.check().rules).toEqual(['test.skipped']);
  expect(repo.has(CACHE)).toBe(false);
});

test('a cut-off cache, or no place for one, leaves the verdict alone', () => {
  const repo = withSkippedTest();
  const first = repo.check('--static');
  repo.sh(`truncate --size 200 ${CACHE}/*`);
  expect(repo.check('--static')).toEqual(first);
  expect(repo.check('--static', { env: { XDG_CACHE_HOME: '/dev/null' } })).toEqual(first);
});

test('a cache inside the repository is no part of the change', () => {
  const repo = withSkippedTest();
  const check = () => repo.check('--static', { env: { XDG_CACHE_HOME: repo.path('cache') } });
  expect([check(), check()].map(({ change }) => change.files)).toEqual([1, 1]);
});

test('bytecode follows an edit of the bundle, and a bundle with a part missing cannot judge', () => {
  const repo = withSkippedTest();
  cpSync(`${PROJECT}/dist`, repo.path('../dist'), { recursive: true });
  const check = () => repo.run('node ../dist/cli.cjs check --static');
  expect(check().output).toContain('No command ran');
  repo.replace('../dist/chunks/judge.cjs', 'No command ran', 'NO COMMAND RAN');
  expect(check().output).toContain('NO COMMAND RAN');
  repo.sh('rm ../dist/chunks/program.cjs');
  expect(check()).toMatchObject({ status: 2, stderr: expect.stringContaining('Install it again') });
});
