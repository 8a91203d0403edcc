import { expect, test } from 'vitest';
import { contract, fix, library, OTHER, SOURCE, stray } from '../support/library.ts';

const outside = (repo) =>
  repo
    .check('--static')
    .findings.filter(({ rule }) => rule === 'scope.outside')
    .map(({ path }) => path);

test.each([
  ['a deletion', `rm ${OTHER}`, OTHER],
  ['a move into the scope', `git mv ${OTHER} src/loans/`, OTHER],
  ['a move out of the scope', `git mv ${SOURCE} src/`, 'src/fine.js'],
  ['a mode change', `chmod +x ${OTHER}`, OTHER],
  ['a link', 'ln -s src/loans shortcut', 'shortcut'],
  ['a submodule pointer', 'mkdir lib && git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),lib', 'lib'],
  [
    'an ignored file that is added by force',
    'mkdir node_modules && : > node_modules/a && git add -f node_modules',
    'node_modules/a',
  ],
  ['a name with a line break', `: > 'a\nü"b'`, 'a\nü"b'],
])('scope applies to %s', (_, command, path) => {
  const repo = library().freeze(contract());
  repo.sh(command);
  expect(outside(repo)).toEqual([path]);
});

test('ignored files, new tests and an edit that was taken back are not outside', () => {
  const repo = stray(library().freeze(contract())).commit();
  repo.write({ 'node_modules/a/index.js': '', 'test/new.test.js': '' }).sh(`git checkout main -- ${OTHER}`);
  expect(outside(repo)).toEqual([]);
});

test('an edit that is hidden from git is not judged, and so cannot make a command pass', () => {
  const repo = library().freeze(contract()).write('src/loans/notes.txt', '');
  repo.sh(`git update-index --assume-unchanged ${SOURCE}`);
  expect(fix(repo).check().rules).toEqual(['verify.failed']);
});

test('an edit that the base has made too is no part of the change', () => {
  const repo = stray(library().freeze(contract())).commit();
  expect(outside(repo.onMain(stray))).toEqual([]);
});

test('the budget counts lines of scoped files only, whatever .gitattributes says', () => {
  const repo = library().freeze(contract({ budget: { lines: 4 } }));
  fix(repo).write({ 'test/big.test.js': '// a\n'.repeat(50), 'src/loans/.gitattributes': '* binary\n' });
  expect(repo.check('--static').rules).toEqual([]);
  const { findings } = repo.append(SOURCE, '// a\n// b\n').check('--static');
  expect(findings).toMatchObject([{ rule: 'scope.budget', message: expect.stringContaining('5 lines') }]);
});

test('a task is done only when those that it depends on are', () => {
  const tasks = [
    { id: 'T1', scope: ['src/loans'], verify: 'test -d src' },
    { id: 'T2', scope: ['src/shelf'], verify: 'test -d src', depends_on: ['T1'] },
  ];
  const repo = stray(library().freeze({ tasks }));
  const statuses = (flags) => repo.check(flags).tasks.map(({ status }) => status);
  expect(statuses()).toEqual(['failed', 'pending']);
  fix(repo);
  expect(statuses()).toEqual(['done', 'done']);
  expect(repo.check('--task T1')).toMatchObject({ verdict: 'pass', done: false });
  expect(repo.check('--task T3').error.message).toMatch(/no task "T3"/);
});

test('new tests touch a task only if its scope holds nothing else', () => {
  const tasks = [
    { id: 'code', scope: ['src/loans', 'test'], verify: 'test -d src' },
    { id: 'tests', scope: ['test/**'], verify: 'test -d src' },
  ];
  const repo = library().freeze({ tasks }).write('test/new.test.js', '');
  expect(repo.check().tasks.map(({ status }) => status)).toEqual(['failed', 'done']);
});

test('a constraint that is not blocking only warns', () => {
  const constraints = [
    { id: 'C1', check: 'test -f CHANGES' },
    { id: 'C2', check: 'test -f NEWS', severity: 'advisory' },
  ];
  const { findings } = fix(library().freeze(contract({ constraints }))).check();
  expect(findings.map(({ rule, level }) => `${rule} ${level}`)).toEqual([
    'constraint.failed error',
    'constraint.failed warning',
  ]);
});
