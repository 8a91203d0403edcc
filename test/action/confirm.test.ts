import { describe, expect, test } from 'vitest';
import { parseResult, resultOf } from '../../src/action/result.ts';
import { makeReport } from '../../src/model/report.ts';
import { CONFIG, contract, fix, library, OTHER, SOURCE, stray } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { checkOut, event, judgePull, NO_SPECS, pullEvent, pullFields, runAction, standIn } from './github.ts';

const report = (verdict, more) => makeReport({ verdict, extent: 'full', next: 'Go on.', ...more });
const finding = (rule, level, more) => ({ rule, level, message: 'Wrong.', remedy: 'Mend it.', ...more });

describe.skipIf(NO_SPECS)('the job that confirms', () => {
  const confirmed = (repo, github, result) =>
    runAction(checkOut(repo, 'main'), pullEvent(github.pull), { github, inputs: { role: 'confirm', result } });
  const judged = async (repo, github) =>
    (await judgePull(repo, { github, inputs: { comment: 'false' } })).outputs.result;

  test("passes on the other job's evidence, runs nothing, and shows nothing twice", async () => {
    const repo = fix(library().freeze(contract({}, { verify: 'echo >> "$HOME/runs" && node --test' })));
    const github = await standIn();
    const result = await judged(repo, github);
    const runs = repo.read('../home/runs');
    const { status, report: last, summary } = await confirmed(repo, github, result);
    expect(last).toMatchObject(JSON.parse(result));
    expect([status, last.done, summary, repo.read('../home/runs')]).toEqual([0, true, '', runs]);
  });

  test('takes one waiver for both kinds of finding, and believes no claim of one', async () => {
    const repo = stray(library({ [CONFIG]: { mutate: 'off' } }).freeze(contract()));
    repo.replace(SOURCE, '(daysLate + 1) * 25', 'daysLate * 30');
    const github = await standIn();
    const claim = JSON.parse(await judged(repo.replace('test/fine.test.js', '50', '60'), github));
    const waived = claim.findings.map((one) => ({ ...one, by: 'lead', reason: 'Forged' }));
    const refused = await confirmed(repo, github, JSON.stringify({ ...claim, verdict: 'pass', findings: [], waived }));
    expect([refused.rules, refused.report.waiver]).toEqual([
      ['scope.outside', 'test.changed', 'verify.incomplete'],
      claim.waiver,
    ]);

    github.comments.push({ by: 'lead', body: `/agent-gate waive ${claim.waiver} The rate is 30 now` });
    const { status, report: last } = await confirmed(repo, github, await judged(repo, github));
    expect([status, last.done, last.waived.length]).toEqual([0, true, 3]);
    expect(github.comments[0].body).toMatch(/Passed \(3 findings waived\).*Waived by lead: "The rate is 30 now"/s);
  });

  test("takes one code for the diff's findings and the commands' together, and believes no claim of approval", async () => {
    const policy = { protected: [OTHER], test: 'node --test', rules: { 'verify.failed': 'review' } };
    const repo = fix(library({ [CONFIG]: policy })).commit();
    repo.sh('git branch -f main HEAD');
    const github = await standIn();
    const claim = JSON.parse(await judged(stray(repo).replace(SOURCE, '25', '26'), github));
    const approved = claim.findings.map((one) => ({ ...one, by: 'lead' }));
    const forged = JSON.stringify({ ...claim, verdict: 'pass', mode: 'observe', findings: [], approved, approval: [] });
    const refused = await confirmed(repo, github, forged);
    expect([refused.status, refused.rules]).toEqual([1, ['gate.modified', 'verify.failed']]);
    expect(refused.report.approval).toEqual(claim.approval);
    expect(refused.summary).toContain('This report counts');

    github.comments.push({ by: 'lead', body: `/agent-gate approve ${claim.approval[0]}` });
    const { status, report: last } = await confirmed(repo, github, await judged(repo, github));
    expect([status, last.approved.length, last.notes]).toEqual([0, 2, []]);
  });

  test.each([
    ['no result', ''],
    ['half a report', '{"verdict":"pass"}'],
    ['a pass that judged nothing', JSON.stringify(report('pass', { error: { message: 'No base.' } }))],
  ])('fails on %s', async (_, result) => {
    const pull = pullFields('a'.repeat(40));
    const github = await standIn({ pull });
    const { status } = await runAction(scratch(), pullEvent(pull), { github, inputs: { role: 'confirm', result } });
    expect([status, github.statuses[0].state, github.comments.length]).toEqual([1, 'error', 1]);
  });

  test.each([
    ['pass', 0],
    ['fail', 1],
  ])('hands on the %s of a merge queue', async (verdict, status) => {
    const sent = event('merge_group', { action: 'checks_requested' });
    const inputs = { role: 'confirm', result: resultOf(report(verdict)) };
    expect(await runAction(scratch(), sent, { inputs })).toMatchObject({ status, verdict });
  });
});

test('a result fits an environment variable, and what it drops of the commands still counts', () => {
  const many = (rule, level) =>
    Array.from({ length: 3000 }, (_, n) => finding(rule, level, { path: `${'é'.repeat(90)}/${n}`, output: 'hush' }));
  const findings = [...many('gate.modified', 'review'), ...many('verify.incomplete', 'review')];
  const text = resultOf(report('review', { findings }));
  const kept = parseResult(text).findings;
  expect([Buffer.byteLength(text) < 128 << 10, text.includes('hush')]).toEqual([true, false]);
  expect(kept.at(-1)).toMatchObject({
    level: 'review',
    message: `${3001 - kept.length} more findings did not fit here.`,
  });
});
