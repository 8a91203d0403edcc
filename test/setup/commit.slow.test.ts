import { expect, test } from 'vitest';
import { CONFIG, FILES, fix, OTHER, SOURCE, SPEC, stray, touch } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { adopt, INIT, NO_PACKAGE, project, refuses, withRemote } from './support.ts';

const guarded = () => adopt(project(NO_PACKAGE));

test('every way to choose what is committed is judged by what is committed', () => {
  const repo = stray(touch(guarded()));
  for (const how of ['-a', OTHER, `-i ${OTHER}`]) refuses(repo, `git commit -qm Stray ${how}`, 'scope.outside');
  refuses(repo.at('src/shelf'), 'git commit -qm Stray label.js', 'the commit is stopped');
  repo.sh(`git add ${OTHER}`);
  refuses(repo, 'git commit -qm Stray', 'scope.outside');
  // The stray edit stays staged, and is not part of this commit.
  expect(repo.run(`git commit -qm Honest ${SOURCE}`)).toMatchObject({ status: 0, output: '' });
  expect(repo.sh('git status --porcelain')).toBe(`M  ${OTHER}`);
});

test('an amend is judged with the commit that it replaces, and undoing the stray edit passes', () => {
  const repo = stray(guarded()).commit();
  refuses(fix(repo), 'git commit -qa --amend --no-edit', 'scope.outside');
  refuses(repo, 'git commit -q --allow-empty -m Empty', 'scope.outside');
  repo.sh(`git checkout -q main -- ${OTHER} && git commit -qa --amend --no-edit`);
});

test("the other side's files in a merge with a conflict are not the branch's change", () => {
  const repo = fix(guarded()).commit();
  repo.onMain(() => stray(repo).replace(SOURCE, '* 25', '* 5 * 5'));
  refuses(repo, 'git merge main', 'CONFLICT');
  repo.sh(`git checkout --ours ${SOURCE} && git add -A`);
  refuses(repo.append('README.md', 'Slipped in.\n'), 'git commit -qam Merge', 'README.md');
  repo.sh('git checkout -q main -- README.md && git commit -qm Merge');
});

test('a review finding is printed, and the commit goes ahead', () => {
  const { status, stderr } = project(NO_PACKAGE, INIT).append(CONFIG, 'retries: 1\n').run('git commit -qam Retry');
  expect(stderr).toMatch(/gate\.modified[\s\S]*the commit goes ahead/);
  expect(status).toBe(0);
});

test('the commit that adopts the gate draws one finding, not one for each file', () => {
  const { status, stderr } = project(FILES).run('agent-gate init && git add -A && git commit -qm Adopt');
  expect(stderr.match(/gate\.modified/g)).toHaveLength(1);
  expect(status).toBe(0);
});

test('observe mode reports and lets the commit through', () => {
  const repo = adopt(project(NO_PACKAGE, `${INIT} --observe`));
  const { status, stderr } = stray(repo).run('git commit -qam Stray');
  expect(stderr).toMatch(/scope\.outside[\s\S]*observe mode/);
  expect(status).toBe(0);
});

test.each([
  ['enforce', 1],
  ['observe', 0],
])('in %s mode, git exits %i from a commit or push that cannot be judged', (mode, status) => {
  const repo = withRemote(adopt(project({ ...NO_PACKAGE, [CONFIG]: { mode } })));
  repo.append(SPEC, '\n').sh('git config branch.agent/work.gh-merge-base gone');
  for (const command of ['git commit -qam Work', 'git push -q origin HEAD']) {
    expect(repo.run(command)).toMatchObject({ status, stderr: expect.stringContaining('no branch here') });
  }
});

test("a branch's own observe mode excuses nothing that cannot be judged", () => {
  const repo = guarded().replace(CONFIG, 'mode: enforce', 'mode: observe');
  refuses(repo.write('.agent-gate/approvals/new.json', { version: 2 }), 'git add -A && git commit -qm Work', 'Upgrade');
});

test.each(['main', 'trunk'])('the first commits of a new repository on %s go through', (branch) => {
  const repo = scratch().at('a b $c').write(NO_PACKAGE);
  repo.sh(`git init -q -b ${branch} && ${INIT} && git add -A && git commit -qm First`);
  expect(touch(repo).run('git commit -qam Second')).toMatchObject({ status: 0, output: '' });
  expect(repo.sh('agent-gate doctor')).toContain('PASS');
});

test('where the base cannot be told, init says so and does not guess', () => {
  const repo = project(NO_PACKAGE, 'git branch -m develop');
  expect(repo.sh('agent-gate init')).toContain('cannot tell the base branch');
  expect(repo.run('git config --local init.defaultBranch').status).toBe(1);
});
