import { expect, test } from 'vitest';
import { stray, touch } from '../support/library.ts';
import { CLI, PROJECT } from '../support/repo.ts';
import { adopt, INIT, NO_PACKAGE, project, refuses } from './support.ts';

/** A PATH with the shell's tools and git, and `programs` besides. */
function pathWith(repo, programs) {
  repo.sh(`mkdir ../few && for p in sh git cat dirname ${programs}; do ln -s "$(command -v $p)" ../few; done`);
  return { env: { PATH: repo.path('../few') } };
}

test("without the gate the hook fails, and it finds a dependency from the first worktree's node_modules", () => {
  const repo = adopt(project(NO_PACKAGE));
  const bare = pathWith(repo, 'node');
  refuses(touch(repo), 'git commit -qam Honest', 'git config agent-gate.cli', bare);
  repo.sh(`mkdir node_modules && ln -s ${PROJECT} node_modules/agent-gate && git worktree add -q --detach ../second`);
  repo.sh('git commit -qam Honest', bare);
  refuses(stray(repo.at('../second')), 'git commit -qam Stray', 'scope.outside', bare);
});

test('in observe mode a missing gate is told, and stops nothing', () => {
  const repo = touch(adopt(project(NO_PACKAGE, `${INIT} --observe`)));
  const { status, stderr } = repo.at('src').run('git commit -qam Honest', pathWith(repo, 'node'));
  expect([status, stderr]).toEqual([0, expect.stringContaining('the gate was not found')]);
});

test("with nothing installed, the hooks judge with the repository's copy of the Action", () => {
  const repo = adopt(project(NO_PACKAGE, 'agent-gate init'));
  const bare = pathWith(repo, 'node');
  touch(repo).sh('git commit -qam Honest', bare);
  refuses(stray(repo), 'git commit -qam Stray', 'scope.outside', bare);
});

test('in a release job a missing gate is told, and stops nothing', () => {
  const repo = touch(adopt(project(NO_PACKAGE)));
  const env = { ...pathWith(repo, 'node').env, GITHUB_ACTIONS: 'true' };
  expect(repo.run('git commit -qam Release', { env })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('in a CI job'),
  });
});

test('without Node the hook fails, and its remedy works', () => {
  const repo = touch(adopt(project(NO_PACKAGE)));
  const bare = pathWith(repo, '');
  repo.sh(`ln -s ${CLI} ../few/agent-gate`);
  const remedy = /git config .*/.exec(refuses(repo, 'git commit -qam Honest', 'Node.js was not found', bare))[0];
  repo.sh(remedy);
  repo.sh('git commit -qam Honest', bare);
});

test('a gate that is on no lasting PATH is remembered, and forgotten by uninstall', () => {
  const repo = project(NO_PACKAGE);
  const { PATH } = pathWith(repo, 'node').env;
  repo.sh(`mkdir -p ../npx/node_modules/.bin && ln -s ${CLI} ../npx/node_modules/.bin/agent-gate`);
  const once = { env: { PATH: `${repo.path('../npx/node_modules/.bin')}:${PATH}` } };
  repo.sh(INIT, once);
  expect(repo.run('git add -A && git commit -qm Adopt', { env: { PATH } }).stderr).toContain('goes ahead');
  repo.sh('agent-gate uninstall && ! grep agent-gate .git/config');
});
