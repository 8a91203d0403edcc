// What is on disk but would not be staged by `git add --all`.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readOrdinaryIndex } from '../../src/git/index-file.ts';
import { CONFIG, contract, fix, library, OTHER, SPEC, stray } from '../support/library.ts';

const leftOut = ({ notes }) => notes.filter((note) => note.startsWith('Left out'));

describe('an edit that an index flag hides', () => {
  test.each(['--assume-unchanged', '--skip-worktree'])('is judged in a test and named elsewhere: %s', (flag) => {
    const repo = library().freeze(contract());
    repo.sh(`git update-index ${flag} ${SPEC} ${OTHER} README.md`);
    const flags = repo.sh('git ls-files -v');
    const report = stray(repo).replace(SPEC, "test('charges", "test.skip('charges").check('--static');
    expect(report.rules).toContain('test.skipped');
    expect(report.rules).not.toContain('scope.outside');
    expect(leftOut(report)).toEqual([expect.stringContaining(`(${OTHER})`)]);
    expect(repo.sh('git ls-files -v')).toBe(flags);
  });

  test('is judged when core.ignoreStat set the flag', () => {
    const repo = library().freeze(contract());
    repo.sh('git config core.ignoreStat true && git rm -rq --cached . && git add .');
    expect(stray(repo).check('--static').findings).toMatchObject([{ rule: 'scope.outside', path: OTHER }]);
  });

  test('is not what a sparse checkout leaves out', () => {
    const repo = library();
    repo.sh('git sparse-checkout set src/loans');
    const report = repo.check('--static');
    expect([report.change.files, leftOut(report)]).toEqual([0, []]);
  });
});

test('a task is not called done without a word of the edits inside a submodule', () => {
  const repo = library();
  repo.sh('git clone -q . ../inner && git -c protocol.file.allow=always submodule add -q ../inner lib');
  repo.commit().sh('git branch -f main');
  const report = fix(repo.freeze(contract({}, { verify: `node --test ${SPEC}` })))
    .append('lib/README.md', 'More')
    .check();
  expect(leftOut(report)).toEqual([expect.stringContaining('inside a submodule (lib/README.md)')]);
  expect(report.next).toBe('Every task is done, but some of what is on disk was left out: see the notes.');
});

test('repositories inside the tree are no part of the change, and clones are named', () => {
  const repo = library().write('.claude/notes.md', '');
  repo.sh('git worktree add -q .claude/worktrees/x -b other && git clone -q . copy && git init -q "new [1]"');
  const report = repo.check('--static');
  expect(report.change.files).toBe(1);
  expect(leftOut(report)).toEqual([expect.stringContaining('(copy, new [1])')]);
});

test.skipIf(process.platform !== 'linux')('file names that differ only in bytes that are not UTF-8 stay apart', () => {
  const repo = library({ [CONFIG]: 'protected: ["keep/?"]\n' });
  repo.sh(String.raw`mkdir keep && : > "$(printf 'keep/\351')" && : > "$(printf 'keep/\350')"`);
  const { stdout } = repo.run('agent-gate check --static');
  expect(stdout.match(/gate\.modified .*/g)).toEqual(['gate.modified  keep/\\xe8', 'gate.modified  keep/\\xe9']);
});

test.each([
  ['--index-version 2', true],
  ['--index-version 4', true],
  [`--assume-unchanged ${SPEC}`, false],
  [`--index-version 4 --assume-unchanged ${SPEC}`, false],
  [`--skip-worktree ${SPEC}`, false],
  ['--add --cacheinfo 160000,$(git rev-parse HEAD),vendor', false],
  ['--split-index', false],
])('after `git update-index %s`, the index is known to be ordinary: %s', (options, expected) => {
  const repo = library({ [`src/${'long'.repeat(50)}`]: '' });
  repo.sh(`git update-index ${options}`);
  expect(readOrdinaryIndex(readFileSync(repo.path('.git/index')), 20) !== undefined).toBe(expected);
});

test('the index knows its tree after a commit, and not after an edit is staged', () => {
  const repo = library();
  const treeId = () => readOrdinaryIndex(readFileSync(repo.path('.git/index')), 20).treeId;
  expect(treeId()).toBe(repo.sh('git rev-parse HEAD^{tree}').trim());
  repo.append(OTHER, '// More').sh('git add --all');
  expect(treeId()).toBeUndefined();
});

test.each([
  ['an edit', `echo '// More' >> ${OTHER}`],
  ['a staged edit', `echo '// More' >> ${OTHER} && git add --all`],
  ['a staged edit whose tree is written', `echo '// More' >> ${OTHER} && git add --all && git write-tree`],
  ['a new file', 'echo new > src/new.js'],
  ['a deletion', `rm ${OTHER}`],
  ['a new mode', `chmod +x ${OTHER}`],
])('%s since the last commit is judged', (_, command) => {
  const repo = library();
  repo.sh(command);
  expect(repo.check('--static').change.files).toBe(1);
});
