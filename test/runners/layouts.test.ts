// Repositories whose project lies in a subfolder, or that have submodules or further worktrees.

import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { findTestCommand } from '../../src/execution/projects.ts';
import { plan } from '../../src/gate/plan/plan.ts';
import { installSteps } from '../../src/setup/github/workflow-installs.ts';
import { TOOLCHAINS } from '../../src/toolchains/index.ts';
import { CONFIG } from '../support/library.ts';
import { repository } from '../support/repo.ts';
import { inCheckout } from './checkout.ts';
import { judged } from './judge.ts';

describe('a project in a subfolder', () => {
  const NODE = { scripts: { test: 'node --test' } };
  const TWO = { 'web/package.json': NODE, 'api/go.mod': '' };

  test.each([
    ['cd web && npm test', '.', { 'web/package.json': NODE }],
    ['cd web && npm test', 'web/lib', { 'web/package.json': NODE, 'web/lib/package.json': NODE }],
    ['cd web && npm test', '.', { 'web/package.json': NODE, 'examples/a/package.json': NODE }],
    ['cd apps/api && python3 -m pytest', '.', { 'apps/api/tests/test_a.py': '' }],
    ["cd 'my $app' && npm test", '.', { 'my $app/package.json': NODE }],
    ['cd api && go test ./...', 'api', TWO],
    ['make test', 'api', { ...TWO, Makefile: 'test:\n' }],
    [undefined, '.', { '.gitignore': 'build\n', 'build/package.json': NODE }],
  ])('is run by %s, as found from %s (%#)', (command, cwd, files) => {
    const repo = repository(files);
    expect(findTestCommand(repo.dir, repo.path(cwd), TOOLCHAINS)).toEqual({ command });
  });

  test('`plan` names several projects, and chooses none', () =>
    expect(plan({ cwd: repository(TWO).dir, name: 'a', goal: 'Add', scope: ['web/**'] })).rejects.toThrow(
      'Found several projects with tests: api, web.',
    ));

  test('the workflow installs in its folder', async () => {
    const repo = repository({ 'web/package.json': NODE, 'web/package-lock.json': {}, 'web/.nvmrc': '22' });
    expect(parse((await installSteps(repo.dir)).steps)).toMatchObject([
      { with: { 'node-version-file': 'web/.nvmrc' } },
      { run: 'npm ci', 'working-directory': 'web' },
    ]);
  });

  test('a script that stops running the tests is noticed', async () => {
    const files = { 'web/package.json': NODE, 'web/a.test.js': "require('node:test')('a', () => {});\n" };
    const repo = repository({ ...files, [CONFIG]: { test: 'cd web && npm test' } });
    const { findings } = repo.replace('web/package.json', 'node --test', 'node --test || true').check('--static');
    expect(findings).toMatchObject([{ rule: 'runner.changed', path: 'web/package.json' }]);
  });
});

describe('submodules', () => {
  const GIT = 'git -c protocol.file.allow=always';
  const SPEC = `const test = require('node:test');
test('loads', () => {});
test('reads', () => { require('node:fs').readFileSync('corpus/words/list.txt'); });
`;
  /** The submodule `corpus` has a submodule `words`. */
  function withSubmodules() {
    const repo = repository({ [CONFIG]: { test: 'node --test' }, 'a.test.js': SPEC });
    repo.write('../words/list.txt', 'one\n').sh('git init -q ../words && git init -q ../corpus');
    repo.at('../words').commit();
    repo.at('../corpus').sh(`${GIT} submodule add -q ../words words && git commit -qm Add`);
    repo.sh(`${GIT} submodule add -q ../corpus corpus && ${GIT} submodule update -q --init --recursive`);
    repo.commit().sh('git branch -f main');
    return repo;
  }

  test("a new worktree gets them from the main one's copies", async () => {
    const repo = withSubmodules();
    repo.sh('git worktree add -q ../other -b other');
    const { rules, commands } = await judged(repo.at('../other').write('notes.txt', ''));
    expect([rules, commands]).toMatchObject([[], [{ tests: { passed: 2 } }]]);
  });

  test('a failure is not excused while one is empty', async () => {
    const repo = withSubmodules();
    repo.sh(
      `git clone -q . ../clone && cd ../clone && git branch main origin/main && ${GIT} submodule update -q --init`,
    );
    expect((await judged(repo.at('../clone').write('notes.txt', ''))).findings).toMatchObject([
      { rule: 'verify.failed', remedy: expect.stringMatching(/corpus\/words is empty.*git submodule update/) },
    ]);
  });
});

describe('a worktree inside the tree', () => {
  test.each([
    ['.worktrees/x', '.worktrees\n'],
    ['.worktrees/x', ''],
    ['vendor', 'vendor\n'],
  ])('%s lends nothing, with %j ignored', async (place, ignored) => {
    const repo = repository({ '.gitignore': `node_modules\n.venv\n${ignored}`, '.gitmodules': '', 'a.txt': '' });
    repo.sh(`git worktree add -q ${place} -b other`);
    repo.at(place).write({ 'node_modules/a/index.js': '', '.venv/pyvenv.cfg': '' });
    const { output } = await inCheckout(repo, (checkout) =>
      checkout.run('find . -name .git -prune -o ! -type d -print | sort'),
    );
    expect(output).toBe('./.gitignore\n./.gitmodules\n./a.txt\n');
  });
});
