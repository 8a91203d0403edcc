// Records of several contracts, and the board across branches and worktrees.
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watch } from '../../src/cli/watch.ts';
import { projectBoard } from '../../src/gate/board/board.ts';
import { freeze } from '../../src/gate/freeze.ts';
import { status } from '../../src/gate/records/status.ts';
import { handOff, logWork } from '../../src/records/commands/entries.ts';
import { formatBoard } from '../../src/report/board.ts';
import { formatStatus } from '../../src/report/status.ts';
import { contract, fix, library, stray, touch } from '../support/library.ts';
import { answer, inBundle, page, project, worklog } from './support.ts';

async function begin(repo, name, terms) {
  repo.sh(`git switch -qc ${name} main`);
  repo.write(`.agent-gate/contracts/${name}.yaml`, contract(terms));
  await freeze(repo.dir, name);
  return repo.commit();
}

const merge = (repo, name) => repo.commit().sh(`git switch -q main && git merge -q --no-edit ${name}`);
const openHandoffs = async (repo) => (await status(repo.dir)).handoffs.map(({ summary }) => summary).sort();
const rows = async (repo) =>
  (await projectBoard(repo.dir)).contracts.map((row) => `${row.contract} ${row.branch} ${row.state} ${row.waitingFor}`);

test("a log entry resumes only its own contract's handoff, and a merged task leaves the board", async () => {
  const released = page({ type: 'Handoff', title: 'Old', status: 'active', task: 'T1', repository_branch: 'old' });
  const repo = await begin(library(inBundle({ 'old.md': released })), 'a');
  await handOff(repo.dir, { reason: 'Of a', task: 'T1' });
  await logWork(repo.dir, { summary: 'Began another', task: 'T2' });
  merge(repo, 'a');
  await begin(repo, 'b');
  await handOff(repo.dir, { reason: 'Of b', task: 'T1' });
  const { notes } = await logWork(repo.dir, { summary: 'Settled', task: 'T1' });
  expect(await openHandoffs(repo)).toEqual(['Of a', 'Old']);
  expect(notes.join('\n')).toMatch(/Resumes the handoff "Of b".*T1 of contract "a" stays open/s);
  expect(formatStatus(await status(repo.dir))).toMatch(/Active\n {2}T1 of b .*Blocked\n {2}T1 of a {2}Of a/s);

  merge(repo, 'b');
  await expect(logWork(repo.dir, { summary: 'Settled', contract: 'aa' })).rejects.toThrow('no contract "aa"');
  await logWork(repo.dir, { summary: 'Settled', task: 'T1', contract: 'a', state: 'done' });
  await logWork(repo.dir, { summary: 'Settled too', task: 'T1', state: 'done' });
  expect(await status(repo.dir)).toMatchObject({ tasks: [], handoffs: [], next: { requirement: 'none' } });
});

test('without a contract, a task leaves the board once its branch is merged, unless it waits', async () => {
  const entries = {
    'a.md': worklog({ task: 'A', branch: 'gone' }),
    'b.md': worklog({ task: 'B', branch: 'main' }),
    'c.md': worklog({ task: 'C', branch: 'gone', state: 'waiting' }),
  };
  const { tasks } = await status(library(inBundle(entries)).dir);
  expect(tasks.map(({ id }) => id).sort()).toEqual(['B', 'C']);
});

test('a waiting task is never next', async () => {
  const folder = project({ 'a.md': worklog({ task: 'A', next: 'Write the header' }) });
  await logWork(folder.dir, { summary: 'Asked', task: 'B', state: 'waiting', next: 'Ask again' });
  expect((await status(folder.dir)).next.message).toBe('Write the header');

  const second = { id: 'T2', scope: ['src/shelf/**'], verify: 'node --test' };
  const repo = await begin(library(), 'a', { tasks: [...contract().tasks, second] });
  await logWork(repo.dir, { summary: 'Asked', task: 'T1', state: 'waiting' });
  expect((await status(repo.dir)).next.requirement).toBe('task:T2');
  await logWork(repo.dir, { summary: 'Asked', task: 'T2', state: 'paused' });
  expect((await status(repo.dir)).next).toEqual({ requirement: 'none', message: expect.stringContaining('waiting') });
});

test('the board has each contract of every branch and worktree, and changes nothing', async () => {
  const repo = library();
  await handOff((await begin(repo, 'stuck')).dir, { reason: 'Which rate?' });
  fix(await begin(repo.commit(), 'merged'));
  merge(repo, 'merged');
  stray(touch(await begin(repo, 'strayed'))).commit();
  await logWork(touch(await begin(repo, 'claimed')).dir, { summary: 'Done', task: 'T1', state: 'done' });
  await begin(repo.commit(), 'fresh');
  await begin(repo, 'side');
  repo.sh('git switch -q main && git worktree add -q ../side side');
  repo.sh('git update-ref refs/remotes/origin/stuck stuck && git branch -qD stuck');
  repo.sh('git update-ref refs/remotes/origin/fresh fresh');
  touch(repo.at('../side'));
  repo.write('.agent-gate/contracts/idea.yaml', contract());

  const before = repo.sh('git status --porcelain && git for-each-ref');
  expect(await rows(repo)).toEqual([
    'stuck origin/stuck handed-off person',
    'idea main draft person',
    'claimed claimed reported-done person',
    'strayed strayed failing agent',
    'side side in-progress agent',
    'fresh fresh not-started agent',
  ]);
  expect(formatBoard(answer(repo.at('../side'), 'board', 'status --all'))).toMatch(
    /^Waiting for a person\n {2}stuck +handed-off +origin\/stuck\n.*Which rate\?.*Waiting for an agent\n.*side in \//s,
  );
  expect(repo.sh('git status --porcelain && git for-each-ref')).toBe(before);
});

test('an issued contract is on the board until its work is merged, and a branch that cannot be judged is named', async () => {
  const repo = await begin(library(), 'issue', { branch: 'fines/*' });
  merge(repo, 'issue');
  expect(await rows(repo)).toEqual(['issue undefined not-started agent']);
  repo.sh('git switch -qc fines/one');
  await logWork(fix(repo).dir, { summary: 'Mended', task: 'T1' });
  expect((await projectBoard(repo.dir)).contracts).toMatchObject([
    { branch: 'fines/one', state: 'in-progress', tasks: [{ last: { contract: 'issue' } }] },
  ]);
  merge(repo, 'fines/one');
  repo.sh('git switch -q --orphan pages && git commit -q --allow-empty -m Pages && git switch -q fines/one');
  expect(await projectBoard(repo.dir)).toMatchObject({
    contracts: [],
    notes: [expect.stringContaining('pages is left out'), expect.stringContaining('1 issued contract')],
  });
});

test('watching prints each change once, outlives a failure, and ends with its reader', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const output = new PassThrough();
  const readings = [{ turn: 1 }, { turn: 1 }, new Error('Mid-rebase'), { turn: 2 }];
  const read = async () => {
    const reading = readings.shift();
    if (readings.length === 0) output.emit('close');
    if (reading instanceof Error) throw reading;
    return reading;
  };
  await Promise.all([watch({ read, toText: String, isJson: true, output }), vi.runAllTimersAsync()]);
  const lines = `${output.read()}`.trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([{ turn: 1 }, { verdict: 'error' }, { turn: 2 }]);
});
