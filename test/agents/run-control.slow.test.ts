import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { liveRun } from '../../src/gate/records/live-run.ts';
import { digestOf } from '../../src/model/digest.ts';
import { isRunning, startTimeOf } from '../../src/system/processes.ts';
import { contract, library, SOURCE } from '../support/library.ts';
import { byTurn, FIX, script, supervise } from './scripted.ts';

const JOURNAL = '.git/agent-gate/run.json';
const PATIENTLY = { timeout: 60_000 };
const QUICK = contract({}, { verify: `grep -q 'daysLate \\* 25' ${SOURCE}` });
const step = (cost) => `echo '${JSON.stringify({ sessionID: 'ses_1', part: { type: 'step-finish', cost } })}'`;

function started(command, args, options) {
  const child = spawn(command, args, options);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

test('a detached run is watched, stopped and resumed, and keeps its output and its cost', async () => {
  const leak = "printf 'hidden://fines/2 fai'; echo 'led: 102475'";
  const first = `${step(0.25)}; ${leak}; printf '\\033[2JWorking'; setsid sleep 100 & echo $! > ../pid; wait`;
  const repo = script(library().freeze(QUICK), byTurn(first, `${step(0.5)}; ${FIX}`), 'opencode');
  onTestFinished(() => void repo.run('agent-gate run --stop'));
  expect(repo.sh('agent-gate run --agent opencode --detach')).toContain('no verdict yet');

  const follower = started('agent-gate', ['run', '--logs', '--follow'], { cwd: repo.dir, env: repo.env });
  const closed = once(follower, 'close');
  let followed = '';
  follower.stdout.on('data', (chunk) => {
    followed += chunk;
  });
  await expect.poll(() => followed, PATIENTLY).toContain('hidden://fines/2 failed\n');
  await expect.poll(() => repo.has('../pid') && repo.sh('agent-gate run --logs'), PATIENTLY).toMatch(/\nWorking$/);
  expect(liveRun(repo.path('.git'))).toMatchObject({ turn: 1, dollars: 0.25, verdict: 'fail' });

  expect(repo.sh('agent-gate run --stop')).toContain('Stopped run');
  expect(await closed).toEqual([0, null]);
  expect(followed).toMatch(/\nWorking\nThe run was stopped/);
  expect(liveRun(repo.path('.git'))).toBeUndefined();
  await expect.poll(() => isRunning(Number(repo.read('../pid'))), PATIENTLY).toBe(false);

  const { run, outcomes } = supervise(repo, '--resume');
  expect([outcomes, run.dollars]).toEqual([['done'], 0.75]);
  expect(repo.read('../args-2')).toContain('ses_1');
  expect(repo.read(run.turns[0].log)).toMatch(/Working.*0\.5/s);
  expect(repo.sh('agent-gate run --logs')).toMatch(/was stopped.*Recorded in.*The run ended: done/s);
  expect(repo.run('grep -r 102475 .git/agent-gate .agent-gate').stdout).toBe('');
});

test('a detached run that cannot start says why', () => {
  const repo = library();
  expect(repo.run('agent-gate run --command true --detach')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No contract governs'),
  });
  expect(repo.run('agent-gate run --logs').stderr).toContain('no run in this working tree');
  expect(repo.sh('agent-gate run --stop')).toContain('No run is going on');
});

test("a stop spares a process that has the journal's process id, or its run id in another working tree", () => {
  const repo = library();
  const id = '20260101T000000Z-0123abcd';
  const env = { PATH: process.env.PATH, AGENT_GATE_RUN_ID: id, AGENT_GATE_RUN_ROOT: digestOf('/elsewhere') };
  const { pid } = started('sleep', ['100'], { env });
  const settings = { extra: [], maxTurns: 1, maxTimeMs: 1, idleMs: 1 };
  const journal = { version: 1, id, settings, terms: '', turns: [], durationMs: 0, pid };

  repo.write(JOURNAL, JSON.stringify({ ...journal, processStart: `before ${startTimeOf(pid)}` }));
  expect(repo.sh('agent-gate run --stop')).toContain('No run is going on');
  repo.write(JOURNAL, JSON.stringify(journal));
  expect(repo.run('agent-gate run --stop').stderr).toContain('sent no signal');
  expect(isRunning(pid)).toBe(true);
});
