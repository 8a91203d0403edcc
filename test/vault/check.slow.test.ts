import { describe, expect, test } from 'vitest';
import { judgePull, NO_SPECS } from '../action/github.ts';
import { CONFIG, CONTRACT, contract, fix, LOCK, library, SOURCE } from '../support/library.ts';
import {
  blind,
  guarded,
  HIDDEN,
  hardCode,
  hide,
  KEY,
  KEY_FILE,
  leftovers,
  messages,
  NO_KEY,
  SECRETS,
  SUITE,
  withPreamble,
} from './support.ts';

/** A contract that main issues, with its suite, after agent/work has left it. */
const issued = (settings) => library().onMain((repo) => hide(repo).freeze(blind(settings, {}, { branch: 'agent/**' })));

test('a hard-coded answer fails by number alone, in every format, and an honest one passes', () => {
  const repo = hardCode(guarded());
  const report = repo.check();
  expect(messages(report)).toEqual(['hidden://fines/2 failed']);
  expect(report.tasks[0].status).toBe('failed');
  expect(report.commands.at(-1)).toMatchObject({ command: 'hidden://fines', tests: { passed: 1, failed: 1 } });
  const others = repo.run('for f in text markdown sarif; do agent-gate check --record --format $f; done').output;
  expect(others.match(/fines\/2 failed/g).length).toBeGreaterThanOrEqual(3);
  expect(report.output + others).not.toMatch(SECRETS);
  expect(leftovers(repo)).toBe('');
  expect(fix(repo).check()).toMatchObject({ verdict: 'pass', done: true });
});

test('leak: message adds what the assertion says, and no title, path or output', () => {
  const report = hardCode(guarded(blind({ leak: 'message' }))).check();
  expect(messages(report)).toEqual([expect.stringMatching(/^hidden:\/\/fines\/2 failed: .*102500 !== 102475$/)]);
  expect(report.output).not.toMatch(/canary|secret\.test/);
});

test("an unapproved contract gets no messages out of the base's suite", () => {
  const repo = library().onMain(hide);
  repo.sh(`git merge -q main && cp ${SUITE} .agent-gate/vault/copy.age`);
  const report = hardCode(repo.freeze(blind({ suite: 'copy', leak: 'message' }))).check();
  expect(messages(report)).toEqual(['hidden://copy/2 failed']);
});

test('without the right key the task stays open, and the report says why', () => {
  const repo = fix(guarded());
  const absent = repo.check('', NO_KEY);
  expect(absent).toMatchObject({ verdict: 'review', done: false, rules: ['vault.unavailable'] });
  expect(messages(absent)[0]).toContain('no vault key');
  repo.sh(`rm ${KEY_FILE} && agent-gate vault init`);
  expect(messages(repo.check())[0]).toContain('wrong key');
  expect(repo.check('', { env: { AGENT_GATE_VAULT_KEY: KEY } }).done).toBe(true);
});

test.skipIf(NO_SPECS)('the Action takes the key as an input, hands it to no command and reveals nothing', async () => {
  const repo = hardCode(guarded(blind({}, { verify: '! env | grep AGE-SECRET && node --test' })));
  const { report, log, summary } = await judgePull(repo, { inputs: { 'vault-key': KEY }, ...NO_KEY });
  expect(messages(report)).toEqual(['hidden://fines/2 failed']);
  expect(log + summary).not.toMatch(SECRETS);
  expect(leftovers(repo)).toBe('');
});

describe('vault.tampered', () => {
  test.each([
    ['changed', `echo x >> ${SUITE}`],
    ['deleted', `rm ${SUITE}`],
    ['made a link', `mv ${SUITE} ../suite && ln -s "$PWD/../suite" ${SUITE}`],
  ])('needs no key for a suite that was %s', (_, act) => {
    const repo = guarded();
    repo.sh(act);
    expect(repo.check('--static', NO_KEY).rules).toEqual(['vault.tampered']);
  });

  test('is not raised by line ends that git converts', () => {
    const repo = fix(guarded()).commit();
    repo.sh(`git config core.autocrlf true && rm ${SUITE} && git checkout ${SUITE}`);
    expect(repo.read(SUITE)).toContain('\r\n');
    expect(repo.check().done).toBe(true);
  });
});

test("an issued contract's suite comes from the base, and may be deleted with it", () => {
  const repo = hardCode(issued());
  expect(repo.has(SUITE)).toBe(false);
  expect(repo.check().rules).toEqual(['vault.failed']);
  fix(repo).commit().sh(`git merge -q --no-edit main && rm ${SUITE}`);
  expect(repo.check('--static').rules).toEqual(['vault.tampered']);
  repo.sh(`rm ${CONTRACT} ${LOCK}`);
  expect(repo.check()).toMatchObject({ verdict: 'pass', done: true });
});

test('a contract without a lock runs its suite too', () => {
  const repo = hardCode(hide(library())).write('../tasks.yaml', blind());
  expect(repo.check('--contract ../tasks.yaml').rules).toEqual(['vault.failed']);
  repo.write('../tasks.yaml', blind({ suite: 'constructor' }));
  expect(repo.check('--contract ../tasks.yaml --static').rules).toContain('vault.tampered');
});

test('generated tests all count, and an exit between two of them is seen', () => {
  const rows = `for (const days of [1, 5, 9]) {
  test(\`canary \${days}\`, async () => {
    await new Promise((done) => setTimeout(done, 20));
    assert.equal(fine(days), days * 25);
  });
}`;
  const repo = fix(hide(library(), { [HIDDEN]: withPreamble(rows) }).freeze(blind()));
  expect(repo.check().done).toBe(true);
  repo.replace(SOURCE, '=> daysLate', '=> daysLate === 9 ? process.exit(0) : daysLate');
  expect(repo.check().rules).toEqual(['vault.failed']);
});

test('a suite that hangs fails at its own time limit', () => {
  const repo = fix(guarded(blind({ timeout: '1s' })));
  repo.replace(SOURCE, '=> daysLate * 25', '=> { while (daysLate > 99); return daysLate * 25; }');
  const report = repo.check();
  expect(report.rules).toContain('vault.failed');
  expect(report.commands.at(-1).exitCode).toBeNull();
});

test('setup runs before the hidden files are there, and its output serves them', () => {
  const setup = `test ! -e ${HIDDEN} && echo 25 > rate.json`;
  const repo = library({ [CONFIG]: { setup } });
  hide(repo, { [HIDDEN]: withPreamble("test('rate', () => assert.equal(fine(1), require('../rate.json')));") });
  expect(fix(repo.freeze(blind())).check().done).toBe(true);
});

test('a suite that two tasks share runs once, and one that no started task names does not run', () => {
  const [task] = blind().tasks;
  const idle = { ...task, id: 'T3', scope: ['src/shelf/**'], blind: { suite: 'labels' } };
  const repo = hide(library()).write('test/labels.test.js', withPreamble("test('x', () => assert.fail());"));
  repo.sh('agent-gate vault add labels test/labels.test.js');
  const report = fix(repo.freeze(contract({ tasks: [task, { ...task, id: 'T2' }, idle] }))).check();
  expect(report.commands.filter(({ purpose }) => purpose === 'hidden')).toMatchObject([{ tasks: ['T1', 'T2'] }]);
  expect(report.rules).toEqual(['task.untouched']);
});
