import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import auditSchema from '../../schemas/audit.json';
import reportSchema from '../../schemas/report.json';
import { CONFIG, contract, fix, library, stray, touch } from '../support/library.ts';
import { PROJECT, scratch } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';

const isAudit = new Ajv({ allowUnionTypes: true }).addSchema(reportSchema, 'report.json').compile(auditSchema);
const forgive = (repo) => repo.replace('package.json', 'node --test', 'node --test || true');

function audit(repo, flags = '') {
  const result = JSON.parse(repo.sh(`agent-gate audit ${flags} --format json`));
  expect(isAudit(result), JSON.stringify(isAudit.errors)).toBe(true);
  return result.commits;
}
const verdicts = (repo, flags) => audit(repo, flags).map(({ subject, verdict }) => `${subject}: ${verdict}`);

function history() {
  const repo = library();
  fix(repo).commit('Fix');
  forgive(repo).commit('Forgive');
  return repo.commit('Empty');
}

test('judges each commit against its parent, newest first, down to the first', () => {
  const repo = history();
  expect(verdicts(repo)).toEqual(['Empty: pass', 'Forgive: review', 'Fix: pass', 'Start: pass']);
  expect(verdicts(repo.at('src'), '--last 2 HEAD~1')).toEqual(['Forgive: review', 'Fix: pass']);
});

test('prints what the manual shows, and its hint gives the same findings', () => {
  const repo = history();
  const { stdout, stderr, status } = repo.run('agent-gate audit');
  expect([status, stderr]).toEqual([0, '']);
  const shown = /```text\n(.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/audit.md'), 'utf8'))[1];
  expect(stdout.replace(/\b[0-9a-f]{10}\b/, '…')).toContain(shown);
  expect(stdout).not.toContain('Fix');
  expect(repo.report(/agent-gate (check .*)/.exec(stdout)[1]).findings).toEqual(audit(repo)[1].findings);
});

test('a merge is one commit, held to the contract that its branch froze', () => {
  const repo = library().freeze(contract());
  stray(repo).commit('Stray');
  repo.onMain(touch).sh('git checkout -q main && git merge -q --no-ff -m Merge agent/work');
  const [merge, ...rest] = audit(repo);
  expect(merge.findings.map(({ rule }) => rule)).toEqual(['scope.outside']);
  expect(rest.map(({ subject }) => subject)).toEqual(['On main', 'Start']);
});

test("each commit is held to its parent's policy, and no command runs", () => {
  const repo = library();
  repo.write(CONFIG, { test: 'touch "$HOME/ran"', rules: { 'runner.changed': 'error' } }).commit('Adopt');
  forgive(repo).commit('Forgive');
  expect(verdicts(repo, '--last 2')).toEqual(['Forgive: fail', 'Adopt: review']);
  expect(repo.has('../home/ran')).toBe(false);
});

test('a commit that cannot be judged is counted as that, and the others still are judged', () => {
  const repo = history();
  repo.sh('git clone -q --depth 3 "file://$PWD" ../shallow');
  const shallow = repo.at('../shallow');
  expect(verdicts(shallow)).toEqual(['Empty: pass', 'Forgive: review', 'Fix: error']);
  expect(shallow.sh('agent-gate audit')).toMatch(/1 of 2 commits.*1 commit could not be judged.*--unshallow/s);
});

test('ignores uncommitted work, and leaves the repository as it was', () => {
  const repo = forgive(library());
  const state = () => repo.sh('find . -type f -exec cksum {} + | sort');
  const before = state();
  expect(verdicts(repo)).toEqual(['Start: pass']);
  expect(state()).toBe(before);
  expect(repo.sh('ls ../tmp')).toBe('');
});

test('starts as many git processes for forty commits as for four', () => {
  const repo = history();
  const calls = () =>
    repo.sh('rm -f ../log; GIT_TRACE="$PWD/../log" agent-gate audit >/dev/null; grep -c "built-in: git" ../log');
  const few = calls();
  repo.sh('for n in $(seq 36); do echo "// $n" >> test/fine.test.js; echo >> package.json; git commit -qam $n; done');
  expect(calls()).toBe(few);
});

test('a subject cannot drive the terminal', () => {
  const repo = forgive(library()).commit('Red \x1b[31m é\x07');
  expect(repo.sh('agent-gate audit')).toMatch(/Red [ -~\u0080-\uffff]*é/);
  expect(repo.sh('agent-gate audit')).not.toContain('\x1b');
});

test.skipIf(process.platform !== 'linux' || lacks('script -V'))('draws a bar on a terminal, and clears it', () => {
  const { stdout } = history().run('script -qec "agent-gate audit" /dev/null', {
    env: { TERM: 'xterm', NO_COLOR: '1' },
  });
  expect(stdout).toContain('4/4 commits\r\x1b[KThe gate would have');
});

test('bad usage exits 2 and names the cause', () => {
  const repo = library();
  const empty = scratch();
  const refusals = [
    [repo, '--last 0', 'whole number'],
    [repo, '--last 1e3', 'whole number'],
    [repo, 'nowhere', 'nowhere'],
    [repo, '--format sarif', 'text, json'],
    [empty, '', 'not in a git repository'],
  ];
  for (const [folder, flags, cause] of refusals) {
    const { status, output } = folder.run(`agent-gate audit ${flags}`);
    expect([status, output]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(empty.run('git init -q && agent-gate audit').output).toContain('no commit yet');
  expect(repo.report('audit nowhere').error.message).toContain('nowhere');
});

test('counts apart the commits that pass, and that a full check asks about', () => {
  const expecting = (amount) =>
    `const assert = require('node:assert');\ntest('charges', () => assert.equal(require('../fine.js'), ${amount}));\n`;
  const repo = scratch();
  repo.sh('git init -q -b main');
  repo.write('fine.js', 'module.exports = 25;\n').write('test/fine.test.js', expecting(25)).commit('Start');
  repo.write('fine.js', 'module.exports = 30;\n').write('test/fine.test.js', expecting(30)).commit('Raise');
  const [, shown] = readFileSync(join(PROJECT, 'docs/audit.md'), 'utf8').match(/(?<=```text\n)[^`]+/g);
  expect(repo.sh('agent-gate audit')).toContain(shown);

  repo.write('test/fine.test.js', expecting("'30'")).write('README.md', 'Fines.\n').commit('Edit the test alone');
  const { summary, commits } = JSON.parse(repo.sh('agent-gate audit --format json'));
  expect(summary).toEqual({ judged: 3, notJudged: 0, stopped: 0, mayFailBaseTests: 1 });
  expect(commits.map(({ mayFailBaseTests }) => mayFailBaseTests)).toEqual([false, true, false]);
});
