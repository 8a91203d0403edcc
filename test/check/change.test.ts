// What the change is, in the states that real repositories get into.
import { describe, expect, test } from 'vitest';
import { contract, FILES, fix, library, OTHER, stray } from '../support/library.ts';
import { scratch } from '../support/repo.ts';

const change = (repo, flags = '') => repo.check(`--static ${flags}`).change;
const cloned = (repo, flags = '') => {
  repo.sh(`git checkout -q main && git clone -q ${flags} "file://$PWD" ../clone`);
  return repo.at('../clone');
};

describe('the head', () => {
  test('is the working tree, the index or a commit', () => {
    const repo = library().write('a', '').commit().write('b', '');
    repo.sh('git add b && : > c');
    expect(['--head HEAD', '--staged', ''].map((flags) => change(repo, flags).files)).toEqual([1, 2, 3]);
  });

  test('may be a branch that is not checked out', () => {
    const repo = stray(library().freeze(contract())).commit();
    repo.sh('git checkout -q main');
    const report = repo.check('--static --head agent/work');
    expect(report).toMatchObject({ rules: ['scope.outside'], change: { branch: 'agent/work' } });
  });

  test('leaves out what an unfinished merge of the base brings', () => {
    const repo = fix(library().freeze(contract())).commit().onMain(stray);
    repo.sh('git merge -q --no-commit main');
    expect(repo.check('--static --staged').verdict).toBe('pass');
  });

  test('is judged in a linked worktree, a sparse checkout and a SHA-256 repository', () => {
    const repo = scratch().write(FILES);
    repo.sh('git init -q --object-format=sha256');
    repo.commit().sh('git worktree add -q -b agent/work ../linked');
    const linked = repo.at('../linked').freeze(contract());
    linked.sh('git sparse-checkout set src/loans .agent-gate');
    expect(fix(linked).check('--static').verdict).toBe('pass');
    expect(linked.write('lib/new.js', '').check('--static').findings).toMatchObject([{ path: 'lib/new.js' }]);
  });

  test('may have no commit yet', () => {
    const repo = scratch().write('a', '');
    repo.sh('git init -q');
    expect(change(repo).files).toBe(1);
  });

  test('is not what a replace ref shows', () => {
    const repo = stray(library().freeze(contract())).commit();
    repo.sh('git replace HEAD HEAD~');
    expect(repo.check('--static --head HEAD').rules).toEqual(['scope.outside']);
  });
});

describe('the base', () => {
  test("is the remote's default branch before a local one", () => {
    const clone = cloned(library());
    stray(clone).commit().sh('git checkout -qb agent/next');
    expect(change(clone)).toMatchObject({ base: 'origin/main', files: 1 });
  });

  test('is never a tag', () => {
    const repo = stray(library()).commit();
    repo.sh('git tag main HEAD');
    expect([change(repo).files, change(repo, '--base main').files]).toEqual([1, 1]);
  });

  test('may have commits that are dated before their parents', () => {
    const repo = stray(library()).commit();
    const commits = 'for n in 1 2 3 4 5 6 7 8 9; do git commit -q --allow-empty -m $n; done';
    repo.onMain((main) => main.sh(commits, { env: { GIT_COMMITTER_DATE: '2001-01-01T00:00:00Z' } }));
    repo.sh('git checkout -q main && git reset -q --hard HEAD~ && git checkout -q -');
    expect(change(repo).files).toBe(1);
  });

  test('follows gh-merge-base', () => {
    const repo = stray(library()).commit();
    repo.sh('git checkout -qb stacked && git config branch.stacked.gh-merge-base agent/work');
    expect(change(repo)).toMatchObject({ base: 'agent/work', files: 0 });
  });

  test('of the default branch is its upstream, else HEAD', () => {
    const repo = library();
    expect(change(stray(cloned(repo)).commit())).toMatchObject({ base: 'origin/main', files: 1 });
    expect(repo.check().notes.join()).toMatch(/change is empty.*HEAD.*No command ran/);
  });
});

describe('nothing is judged', () => {
  test.each([
    ['outside a repository', 'rm -rf .git', '', /not in a git repository/],
    ['with an unknown base', ':', '--base mian', /"mian".*Did you mean "main"/],
    ['with a base that reads as an option', ':', '--base=--output=x', /no branch or commit/],
    ['with no default branch', 'git branch -m main trunk', '', /--base/],
    ['with no merge base', 'git checkout -q --orphan alone && git commit -qm Alone', '', /no merge base/],
    [
      'with a missing object',
      'find .git/objects -type f -path "*/$(git rev-parse HEAD^{tree} | cut -c3-)" -delete',
      '--head HEAD',
      /lacks object/,
    ],
    ['with an unknown flag', ':', '--statik', /--statik/],
    ['with two heads', ':', '--staged --head HEAD', /--staged/],
  ])('%s', (_, command, flags, cause) => {
    const repo = library();
    repo.sh(command);
    expect(repo.check(flags).error.message).toMatch(cause);
    expect(repo.run(`agent-gate check ${flags}`).output).not.toMatch(/\n\s+at /);
  });

  test('in a shallow clone that lacks the merge base', () => {
    const clone = cloned(stray(library()).commit().onMain(fix), '--depth 1 --no-single-branch');
    expect(clone.check('--head origin/agent/work').error.message).toMatch(/shallow.*--unshallow/);
  });

  test('with a lock of a later version', () => {
    const repo = library()
      .freeze(contract())
      .replace('.agent-gate/contracts/task.lock', '"version": 1', '"version": 2');
    expect(repo.check().error.message).toMatch(/task\.lock has format version 2/);
  });
});

test('judging leaves the repository as it was, byte for byte, and no temporary file', () => {
  const repo = stray(library().freeze(contract()));
  repo.sh(`git stash -q && echo staged >> ${OTHER} && git add ${OTHER} && echo unstaged >> ${OTHER} && : > untracked`);
  fix(repo);
  const state = () => repo.sh('find . -type f -print0 | sort -z | xargs -0 sha256sum; ls -A ../tmp');
  const before = state();
  for (const flags of ['', '--staged', '--head HEAD']) expect(repo.check(flags).verdict).toBe('fail');
  expect(repo.check('--base nowhere').verdict).toBe('error');
  expect(state()).toBe(before);
});
