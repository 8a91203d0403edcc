// What a contract and the policy let through, and how a report keeps it in sight.
import { describe, expect, test } from 'vitest';
import { status } from '../../src/gate/records/status.ts';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { formatMarkdown } from '../../src/report/markdown.ts';
import { formatStatus } from '../../src/report/status.ts';
import { formatText } from '../../src/report/text.ts';
import { judged } from '../proof/shop.ts';
import { adoptEnvironment } from '../runners/checkout.ts';
import { CONFIG, contract, FILES, fix, library, SOURCE, SPEC } from '../support/library.ts';

const STATIC = { checkMode: 'static' };
const APPROVED = { approvals: async () => ({ approvals: [{ by: 'lead', codes: 'all' }], waivers: [], notes: [] }) };
const GREEN = { [SOURCE]: FILES[SOURCE].replace('(daysLate + 1)', 'daysLate') };
const under = (terms, policy, files) => library({ [CONFIG]: { mutate: 'off', ...policy }, ...files }).freeze(terms);

describe('always_in_scope', () => {
  const policy = { always_in_scope: ['CHANGELOG.md', 'docs/**'] };

  test('needs no scope, and counts against no budget', async () => {
    const repo = fix(under(contract({ budget: { files: 1 } }), policy)).write({
      'CHANGELOG.md': 'a',
      'docs/a.md': 'a',
    });
    expect((await judged(repo, STATIC)).rules).toEqual([]);
    expect((await judged(repo.write('NEWS.md', ''), STATIC)).rules).toContain('scope.outside error');
  });

  test.each([
    [['**'], undefined, true],
    [['docs/**'], undefined, false],
    [['**'], 'none', false],
  ])('leaves a task for %j with proof %s untouched: %s', async (scope, proof, isUntouched) => {
    const repo = under(contract({}, { scope, proof }), policy, GREEN).write('docs/a.md', 'a');
    expect((await judged(repo)).rules.includes('task.untouched error')).toBe(isUntouched);
  });
});

describe('may_update', () => {
  const updated = () =>
    under(contract({ tests: { may_update: [SPEC] } }), {}, GREEN)
      .replace(SOURCE, '25', '30')
      .replace(SPEC, '50', '60');

  test('asks for one approval, shows the terms there, and then lists what it excused', async () => {
    const repo = updated();
    const asked = await judged(repo);
    expect(asked.rules).toEqual(['verify.regressed review', 'test.changed warning']);
    for (const { remedy } of asked.findings) expect(remedy).toMatch(/nothing to mend.*once a person approves/);
    for (const format of [formatText, formatMarkdown]) {
      expect(format(asked)).toContain('codes stand for contract "task", then the review findings');
      expect(format(asked)).toMatch(
        /may change: src\/loans\/\*\*.*passes: node --test.*expect something else.*fine\.test\.js/s,
      );
    }
    const report = await judged(repo, APPROVED);
    expect([report.done, report.excused.map(({ rule }) => rule)]).toEqual([true, ['test.changed', 'verify.regressed']]);
    for (const format of [formatText, formatMarkdown])
      expect(format(report)).toMatch(/Excused by contract task.*charges by the day/s);
  });

  test.each([
    ['test.skipped', "test('is a whole", "test.skip('is a whole"],
    ['test.weakened', '  assert.ok(Number.isInteger(fine(3)));\n', ''],
  ])('does not excuse %s', async (rule, from, to) => {
    expect((await judged(updated().replace(SPEC, from, to), { ...STATIC, ...APPROVED })).rules).toEqual([
      `${rule} error`,
    ]);
  });
});

test('each test that may_change lets go is listed', async () => {
  const repo = fix(under(contract({ tests: { may_change: [SPEC] } }))).write(SPEC, '');
  const { verdict, excused } = await judged(repo, { ...STATIC, ...APPROVED });
  expect([verdict, excused.map(({ test }) => test)]).toEqual(['pass', ['charges by the day', 'is a whole number']]);
});

test('an open handoff leads each report, and keeps its task and those after it from being done', async () => {
  const task = (id, depends_on) => ({ id, scope: ['src/**'], verify: 'node --test', depends_on });
  const repo = fix(under({ tasks: [task('A'), task('B', 'A'), task('C')] }));
  await handOff(repo.dir, { reason: 'Refunds are missing', task: 'A' });
  const report = await judged(repo);
  expect([report.verdict, report.done, report.tasks.map(({ status }) => status)]).toEqual([
    'pass',
    false,
    ['pending', 'pending', 'done'],
  ]);
  expect(formatText(report)).toMatch(/^! task.blocked.*\n.*Refunds are missing/);
  expect(formatMarkdown(report)).toMatch(/^## .*handed off, not done.*\n\n.*Refunds are missing/);
  expect(formatMarkdown(report)).not.toContain('Every task is done');

  await logWork(repo.dir, { summary: 'Refunds come later', task: 'A' });
  expect((await judged(repo)).done).toBe(true);
});

test("a handoff is for the contract's only task, can hold a merge, and is closed as its remedy says", async () => {
  const repo = fix(under(contract(), { rules: { 'task.blocked': 'review' } }));
  adoptEnvironment(repo.env);
  await handOff(repo.dir, { reason: 'Refunds are missing' });
  expect(await judged(repo, STATIC)).toMatchObject({
    verdict: 'review',
    findings: [
      {
        message: expect.stringContaining('Task T1'),
        remedy: expect.stringContaining('`agent-gate log "what was decided"`'),
      },
    ],
  });
  expect((await status(repo.dir)).next.message).toContain('`agent-gate log "what was decided"`');
  await logWork(repo.dir, { summary: 'Refunds come later' });
  expect(await status(repo.dir)).toMatchObject({ handoffs: [], tasks: [{ id: 'T1', column: 'active' }] });
});

test('a stored result serves for the same tree and terms, says so, and never gives a verdict', async () => {
  const repo = fix(under(contract({}, { verify: 'echo >> "$HOME/runs" && node --test' })));
  const runs = () => repo.read('../home/runs').length;
  adoptEnvironment(repo.env);
  const first = repo.check();
  const afterCheck = runs();
  expect((await status(repo.dir)).next.message).toContain('Commit the work');
  const reused = JSON.parse(repo.commit().sh('agent-gate report --format json'));
  expect([runs(), reused.done, reused.notes[0]]).toEqual([
    afterCheck,
    first.done,
    expect.stringContaining('stored result'),
  ]);
  const committed = await status(repo.dir);
  expect(committed).toMatchObject({
    tasks: [{ column: 'active', doneAtLastCheck: true }],
    next: { requirement: 'merge' },
    notes: [expect.stringContaining('gave pass')],
  });
  expect(formatStatus(committed)).toMatch(/^Done at the last check\n {2}T1 .*Next: Open a pull request/s);

  repo.sh(`sed -i 's/"verdict":"pass"/"verdict":"fail"/' ../home/.cache/agent-gate/last-check/*.json`);
  expect(repo.sh('agent-gate report --format markdown')).toContain('Failed');
  expect([repo.check().verdict, runs()]).toEqual(['pass', 2 * afterCheck]);
  expect((await status(repo.append(SOURCE, '// More.\n').dir)).next.requirement).toBe('check');
});
