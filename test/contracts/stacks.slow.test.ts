// A branch that was cut from another, through the real hooks.
import { expect, test } from 'vitest';
import { INIT, NO_PACKAGE, project, refuses, withRemote } from '../setup/support.ts';
import { FILES, fix, OTHER, SPEC, stray } from '../support/library.ts';

const PLAN = "agent-gate plan fines --goal Fines --scope 'src/loans/**' --verify 'node --test'";
const COMMIT = 'git add -A && git commit -qm Work';

/** On `child`, above a `parent` that has a contract, source and a test of its own. */
function stacked(cut = 'git checkout -qb child') {
  const repo = project(NO_PACKAGE);
  repo.sh(INIT);
  withRemote(repo.commit('Adopt the gate')).sh('git checkout -qb parent && git push -q origin parent');
  repo.sh("agent-gate plan labels --goal Labels --scope 'src/shelf/**' --verify 'node --test' --freeze");
  stray(repo).write('test/label.test.js', FILES[SPEC].replace('2), 50', '2), fine(2) + 0')).commit();
  repo.sh(cut);
  return repo;
}

test.each([
  ['is seen in the reflog', 'git checkout -qb child', `${PLAN} --freeze`],
  ['was named to git', 'git checkout -q main && git checkout -qb child parent', `${PLAN} && agent-gate freeze fines`],
  [
    'is given to plan',
    'git checkout -q --detach && git checkout -qb child',
    `${PLAN} --base parent && agent-gate freeze fines`,
  ],
])('a parent that %s is the base for freeze, the hooks and check', (_, cut, start) => {
  const repo = stacked(cut);
  const said = repo.sh(start);
  expect(said).toMatch(/parent.*base|base.*parent/);
  expect(said).not.toContain('pinned');
  fix(repo).sh(`${COMMIT} && git push -q origin child`);
  expect(repo.check()).toMatchObject({ done: true, change: { base: 'parent' }, contracts: [{ name: 'fines' }] });

  repo.sh('git branch -qD parent && git push -q origin :parent');
  refuses(repo, 'agent-gate check', 'git config --unset branch.child.gh-merge-base');
});

test('a refusal on a stacked branch names the cure, and the cure works', () => {
  const repo = fix(stacked());
  const [, cure] = /`(git config [^`]+)`/.exec(refuses(repo, COMMIT, 'includes the commits of parent'));
  repo.sh(`${cure} && ${COMMIT}`);
});

test('the base stays where the parent has the contract, or the user says so', () => {
  const repo = stacked();
  repo.sh('agent-gate freeze labels && rm .agent-gate/contracts/labels.lock && agent-gate freeze labels');
  expect(repo.check('--static').change.base).toBe('origin/main');
  repo.sh(`${PLAN} --freeze && agent-gate freeze fines --base main`);
  expect(repo.check('--static').change.base).toBe('origin/main');
});

test('init lets every contract change the changelog and the manual, and nothing else there', () => {
  const files = { 'CHANGES.rst': '', 'docs/a/b.rst': '', 'docs/conf.py': '', '.changeset/config.json': '{}' };
  const repo = project({ ...NO_PACKAGE, ...files });
  repo.sh(INIT);
  repo.commit('Adopt the gate').sh(`git checkout -qb work && ${PLAN} --freeze`);
  fix(repo).write({ 'CHANGES.rst': 'a', 'docs/new.rst': 'a', '.changeset/a.md': 'a' }).sh(COMMIT);
  for (const path of ['docs/conf.py', '.changeset/config.json', OTHER])
    refuses(repo.append(path, ' '), COMMIT, `scope.outside  ${path}`);
});
