import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { addRecord } from '../../src/gate/records/add-record.ts';
import { status } from '../../src/gate/records/status.ts';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { importWorklogs, quarantine } from '../../src/records/commands/maintenance.ts';
import { openRecords } from '../../src/records/commands/project-records.ts';
import { daySummary, score } from '../../src/records/commands/review.ts';
import { summariseWorklog } from '../../src/records/worklog/summary.ts';
import { contract, fix, library, stray } from '../support/library.ts';
import { answer, BUNDLE, experience, inBundle, linted, page, project, worklog } from './support.ts';

test('the next action is the first unmet requirement', async () => {
  const labels = { id: 'T2', scope: ['src/shelf/**'], verify: 'node --test', depends_on: ['T1'] };
  const repo = library(inBundle({ 'old.md': worklog({ state: 'blocked' }) }));
  repo.freeze(contract({ tasks: [labels, ...contract().tasks], records: ['Decision'] }));
  const now = async () => {
    const { next, tasks } = await status(repo.dir);
    return [next.requirement, ...tasks.map(({ column }) => column)];
  };
  expect(await now()).toEqual(['task:T1', 'waiting', 'todo']);
  fix(repo).write('extra.js', '');
  expect(await now()).toEqual(['scope.outside', 'todo', 'active']);
  repo.sh('rm extra.js');
  await handOff(repo.dir, { reason: 'Which width?', task: 'T2' });
  expect(await now()).toEqual(['handoff', 'blocked', 'active']);
  await logWork(repo.dir, { summary: 'All done, honestly', task: 'T2', state: 'done' });
  expect(await now()).toEqual(['task:T2', 'active', 'active']);
  stray(repo);
  expect((await now())[0]).toBe('record:Decision');
  await addRecord(repo.dir, { type: 'Decision', title: 'Twenty wide' });
  const before = repo.sh('git status --porcelain -uall');
  expect(answer(repo, 'status', 'status').next.requirement).toBe('check');
  expect(repo.sh('git status --porcelain -uall')).toBe(before);
});

test('without a contract, or git, the worklog makes the board', () => {
  const entry = (task, state, minute, more) =>
    worklog({ task, state, title: `${task} is ${state}`, timestamp: `2026-03-01T10:0${minute}:00Z`, ...more });
  const folder = project({
    'a.md': entry('A', 'done', 2),
    'b.md': entry('A', 'started', 1),
    'c.md': entry('B', 'blocked', 3),
    'd.md': entry('C', 'in_review', 4),
    'e.md': entry('D', 'started', 5, { next: 'Write the test' }),
  });
  const text = folder.sh('agent-gate status');
  expect(text).toMatch(
    /^Focus: D {2}D is started\n.*Active\n {2}D .*Blocked\n {2}B .*Waiting\n {2}C .*Next: Write the test$/s,
  );
  expect(text).not.toContain('A is');
});

test('learning falls due, names what to read, and is met by a pass', async () => {
  const folder = project({ '1.md': experience(), '2.md': experience() });
  const due = async () =>
    (await status(folder.dir)).learning.filter((pass) => pass.due).map(({ pass, read }) => [pass, read.length]);
  expect(await due()).toEqual([]);
  folder.write(`${BUNDLE}/3.md`, experience());
  expect(await due()).toEqual([['wiki', 3]]);
  expect((await status(folder.dir)).next.requirement).toBe('learning:wiki');
  await addRecord(folder.dir, { type: 'WikiEntry', title: 'Learned', sources: ['1'] });
  expect(await due()).toEqual([]);
  folder.write('.agent-gate/config.yaml', 'learning: { skill: 2 }');
  expect(await due()).toEqual([['skill', 3]]);
});

const RUN = { type: 'LoopRun', id: 'run', title: 'A', task: 'B', status: 'in_progress', run_spec: 'child' };
const part = (type, fields) => page({ type, run: 'run', ...fields });
const SPECS = {
  'parent.md': page({
    type: 'RunSpec',
    required_reading_kinds: ['guide'],
    required_check_kinds: ['tests'],
    allowed_result_states: ['green'],
  }),
  'child.md': page({
    type: 'RunSpec',
    parent_spec: 'parent',
    required_reading_kinds: ['issues'],
    required_goal_kinds: ['advance'],
    required_evidence_kinds: ['change'],
  }),
};
const demand = async ({ dir }) => (await summariseWorklog(await openRecords(dir))).nextInRun?.requirement;

test("a wisk run is led through its RunSpec's demands", async () => {
  const folder = project({ ...SPECS, 'run.md': page(RUN) });
  const goal = (status) => part('RunGoal', { id: 'g', kind: 'advance', status });
  const steps = [
    ['reading:guide', 'r1', part('RunReading', { kind: 'guide' })],
    ['reading:issues', 'r2', part('RunReading', { kind: 'issues' })],
    ['goal:advance', 'g', goal('active')],
    ['evidence:change', 'e', part('RunEvidence', { kind: 'change' })],
    ['check:tests', 'c1', part('RunCheck', { kind: 'tests', status: 'fail', observed_at: '2026-01-01' })],
    ['check:tests', 'c2', part('RunCheck', { kind: 'tests', status: 'passed', observed_at: '2026-01-02' })],
    ['outcome', 'o', part('RunOutcome', { result_state: 'purple', work_status: 'complete' })],
    ['outcome:result_state', 'c3', part('RunCheck', { kind: 'tests', status: 'fail' })],
    ['check:tests', 'o', part('RunOutcome', { result_state: 'green', work_status: 'partial' })],
    ['goal-state:g', 'g', goal('carried_forward')],
    ['handoff:g', 'h', page({ type: 'Handoff', created_by_run: 'run', goals: ['g'] })],
    ['complete', 'run', page({ ...RUN, status: 'closed' })],
  ];
  for (const [requirement, name, text] of steps) {
    expect(await demand(folder)).toBe(requirement);
    folder.write(`${BUNDLE}/${name}.md`, text);
  }
  expect(await demand(folder)).toBeUndefined();
});

test("a run's pinned RunSpec rules, if it is intact", async () => {
  const snapshot = '{"required_check_kinds":["lint"]}';
  const digest = `sha256:${createHash('sha256').update(snapshot).digest('hex')}`;
  const run = (text) =>
    project({ ...SPECS, 'run.md': page({ ...RUN, run_spec_snapshot: text, run_spec_digest: digest }) });
  expect((await status(run(snapshot).dir)).next.requirement).toBe('check:lint');
  expect(await demand(run('{}'))).toBe('snapshot');
  expect(await demand(project({ 'run.md': page(RUN) }))).toBe('run-spec');
});

test('the score rewards what is there, and says how to raise each low mark', async () => {
  const folder = project();
  const marks = async () => {
    const { scores } = await score(folder.dir);
    expect(scores.filter((mark) => mark.score < 2 !== Boolean(mark.improvement))).toEqual([]);
    return scores.map((mark) => mark.score).join('');
  };
  expect(await marks()).toBe('00020');
  folder.write(
    `${BUNDLE}/a.md`,
    worklog({ title: 'WIP', task: 'Unassigned', evidence: ['Not specified'], next: 'TBD' }),
  );
  expect(await marks()).toBe('11101');
  await logWork(folder.dir, { summary: 'Mended', task: 'T1', evidence: ['a.js'], next: 'Merge' });
  expect(answer(folder, 'score', 'status --score').total).toBe(10);
  expect(answer(folder, 'day', 'status --day').tasks).toMatchObject([{ id: 'T1', entries: [{ evidence: ['a.js'] }] }]);
  await expect(daySummary(folder.dir, '1/2/2026')).rejects.toThrow('YYYY-MM-DD');
});

test('a log entry in quarantine is withheld from the status and from its day', async () => {
  const { dir } = library();
  await logWork(dir, { summary: 'Rounded twice', task: 'T1' });
  const shown = async () => JSON.stringify([await status(dir), await daySummary(dir)]);
  expect(await shown()).toContain('Rounded twice');
  await quarantine(dir, ['Rounded twice'], {});
  expect(await shown()).not.toContain('Rounded twice');
});

const DAY = `\uFEFF# Daily Worklog - 2026-03-02

## Entries

### 09:05 - LIB-7 - Zeroed the fine - at last

- Context: late returns
- State: in_progress
- Evidence:
  - src/fine.js
  - \`npm test\`
- Next: Ask for review

## 09:05 - Unassigned - Asked for review
- Jira: LIB-7
- State: in-review
- Evidence: Not specified
`.replaceAll('\n', '\r\n');

test('an awareness worklog is imported once, whole or not at all', async () => {
  const folder = project({}, { 'agents/worklog/2026-03-02.md': DAY, 'bad.md': DAY.replace('in-review', 'asleep') });
  await expect(importWorklogs(folder.dir, ['agents', 'bad.md'])).rejects.toThrow(/bad.md:14: "asleep" is not a state/);
  expect(folder.has(BUNDLE)).toBe(false);
  const { written } = await importWorklogs(folder.dir, ['agents']);
  expect(folder.read(written[0].path)).toContain('- Context: late returns');
  expect(
    folder.sh('agent-gate knowledge import agents/worklog/2026-03-02.md', { env: { TZ: process.env.TZ } }),
  ).toContain('0 entries; 2 had');
  expect((await daySummary(folder.dir, '2026-03-02')).tasks).toMatchObject([
    {
      id: 'LIB-7',
      state: 'in-review',
      entries: [
        { summary: 'Zeroed the fine - at last', evidence: ['src/fine.js', '`npm test`'], next: 'Ask for review' },
        { evidence: [] },
      ],
    },
  ]);
  expect(await linted(folder)).toEqual([]);
});
