import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { killLeftovers } from '../../src/agents/supervisor/turn.ts';
import { isRunning } from '../../src/system/processes.ts';
import { CONTRACT, contract, library, SOURCE } from '../support/library.ts';
import { killedAt, lacks } from '../support/tools.ts';
import { byTurn, FIX, script, supervise, TOUCH } from './scripted.ts';

/** Leaves a child in its process group and one in a session of its own, and hangs. */
const HANG = 'sleep 100 & a=$!; setsid sleep 100 & echo $$ $a $! > ../draft; mv ../draft ../pids; wait';
const ready = (body) => script(library().freeze(contract()), body);
const survivors = (repo) => repo.read('../pids').split(' ').map(Number).filter(isRunning);
const PATIENTLY = { timeout: 60_000 };

async function hanging(repo) {
  const child = spawn('agent-gate', ['run', '--command', 'agent'], { cwd: repo.dir, env: repo.env, stdio: 'ignore' });
  await expect.poll(() => repo.has('../pids'), PATIENTLY).toBe(true);
  const { id } = JSON.parse(repo.read('.git/agent-gate/run.json'));
  onTestFinished(() => killLeftovers(id, repo.dir));
  return (signal) => child.kill(signal) && once(child, 'exit');
}

test('a silent agent is frozen unless it is writing files', async () => {
  const busy = `mkdir node_modules; for i in $(seq 30); do echo > node_modules/x; sleep 0.1; done; ${FIX}`;
  const repo = ready(byTurn(HANG, busy));
  expect(supervise(repo, '--command agent --idle-timeout 2s').outcomes).toEqual(['frozen', 'done']);
  await expect.poll(() => survivors(repo), PATIENTLY).toEqual([]);
});

test('the time budget ends the run', () => {
  const { run, verdict } = supervise(ready('while :; do echo .; sleep 0.1; done'), '--command agent --max-time 1s');
  expect([verdict, run.exhausted]).toEqual(['fail', 'time']);
  expect(run.turns.filter(({ outcome }) => outcome !== 'cut-off')).toEqual([]);
});

test('an interrupt kills everything that the agent started', async () => {
  const repo = ready(HANG);
  await (await hanging(repo))('SIGINT');
  await expect.poll(() => survivors(repo), PATIENTLY).toEqual([]);
  expect(repo.sh('ls ../tmp')).toBe('');
});

test('a run that was killed is resumed, with its budget and without its agent', async () => {
  const widen = `sed -i s,src/loans,src, ${CONTRACT}`;
  const repo = ready(byTurn(TOUCH, `${widen}; ${HANG}`, `git checkout ${CONTRACT}; ${FIX}`));
  const kill = await hanging(repo);
  expect(supervise(repo, '--resume').error.message).toContain('already supervising');
  await kill('SIGKILL');
  // The process group dies with the supervisor. What has left it is for the resumed run to find.
  await expect.poll(() => survivors(repo), PATIENTLY).toHaveLength(1);

  expect(supervise(repo, '--resume').outcomes).toEqual(['stopped-early', 'done']);
  expect(survivors(repo)).toEqual([]);
});

test('a resumed run believes no stored outcome, and accepts no other terms', () => {
  const repo = ready(TOUCH);
  supervise(repo, '--command agent --max-turns 1');
  repo.replace('.git/agent-gate/run.json', 'stopped-early', 'done');
  expect(supervise(repo, '--resume')).toMatchObject({ verdict: 'fail', run: { outcome: 'stopped-early' } });

  repo.replace(CONTRACT, 'src/loans', 'src').sh('agent-gate freeze task');
  expect(supervise(repo, '--resume --max-turns 5').error.message).toContain('not what the run began with');
  repo.replace('.git/agent-gate/run.json', '"id": "', '"id": "../');
  expect(supervise(repo, '--resume').error.message).toContain('damaged');
});

test('killed at any write, a run loses neither the test nor the version of the agent', () => {
  const PINNED = 'test/pinned.txt';
  const terms = contract({ tests: { frozen: [PINNED] } }, { verify: `grep -q right ${SOURCE}` });
  const template = script(library({ [PINNED]: 'exam\n' }).freeze(terms), `echo bent > ${PINNED}`);
  const repo = template.at('../copy');
  let status = null;
  for (let step = 1; status !== 1; step += 5) {
    template.sh('rm -rf ../copy ../turns; cp -r . ../copy');
    ({ status } = repo.run('agent-gate run --command agent --max-turns 1', { env: killedAt(step) }));
    if (repo.has('../turns')) expect(repo.sh('grep -rlx bent . --exclude-dir=objects')).not.toBe('');
    if (repo.has('.git/agent-gate/run.json')) expect(JSON.parse(repo.read('.git/agent-gate/run.json')).version).toBe(1);
    expect(step).toBeLessThan(200);
  }
  expect(repo.read(PINNED)).toBe('exam\n');
});

test.skipIf(lacks('script --version'))('a terminal gets a table that is drawn in place', () => {
  const repo = ready(FIX);
  const screen = repo.sh(`script -qec 'agent-gate run --command agent' /dev/null`, { env: { NO_COLOR: '1' } });
  expect(screen).toMatch(/✗ T1 {2}failed {3}Charge for late days only\r\nTurn 1 of 10/);
  expect(screen).toContain('\x1b[2F\x1b[J');
});
