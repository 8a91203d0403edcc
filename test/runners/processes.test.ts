import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { isRunning } from '../../src/system/processes.ts';
import { runCommand } from '../../src/system/spawn.ts';
import { CONFIG, contract, fix, library } from '../support/library.ts';
import { CLI, repository, scratch } from '../support/repo.ts';
import { inCheckout } from './checkout.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });
const allGone = (pids) => eventually(() => expect(pids.filter(isRunning)).toEqual([]));
const numbersIn = (text) => text.match(/\d+/g).map(Number);
/** Starts a process in a session of its own, and prints its id. */
const DAEMON = `node -p "const child = child_process.spawn('sleep', ['300'], { detached: true, stdio: 'ignore' }); child.unref(); child.pid"`;

test('a timeout kills the whole group, also what ignores SIGTERM', async () => {
  // The time is up once the command has spoken, however long it took to start.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const result = await runCommand('trap "" TERM; sleep 300 & echo $! $$; wait', {
    cwd: scratch().dir,
    timeoutMs: 1000,
    onOutput: () => vi.advanceTimersByTime(1000),
  }).finally(() => vi.useRealTimers());
  expect(result).toMatchObject({ timedOut: true, exitCode: null });
  await allGone(numbersIn(result.output));
});

test('a command that leaves a server running still ends, and takes the server along', async () => {
  const result = await runCommand('sleep 300 & echo $!', { cwd: scratch().dir, timeoutMs: 100_000 });
  expect(result).toMatchObject({ timedOut: false, exitCode: 0 });
  await allGone(numbersIn(result.output));
});

test('a daemon that `setup` starts serves the commands, and ends with the checkout', async () => {
  const pids = await inCheckout(
    repository({}),
    async ({ setup, run }) => {
      expect(await run(`kill -0 ${setup.output}`)).toMatchObject({ exitCode: 0 });
      return numbersIn(setup.output);
    },
    { setup: DAEMON },
  );
  await allGone(pids);
});

test('only the end of a flood of output is kept', async () => {
  const { output } = await runCommand('yes é | head -c 30000000; echo last', {
    cwd: scratch().dir,
    timeoutMs: 100_000,
  });
  expect(output).toHaveLength(1 << 20);
  expect(output).toMatch(/^[é\n]+last\n$/);
});

test('a command that reads its input gets none', async () => {
  expect(await runCommand('cat', { cwd: scratch().dir, timeoutMs: 100_000 })).toMatchObject({
    exitCode: 0,
    output: '',
  });
});

test("secrets, the job's files and git's hook variables do not reach a command", async () => {
  const names = `AGENT_GATE_VAULT_KEY INPUT_VAULT-KEY INPUT_TOKEN ACTIONS_RUNTIME_TOKEN ACTIONS_ID_TOKEN_REQUEST_TOKEN
    GITHUB_OUTPUT GITHUB_ENV GITHUB_PATH GITHUB_STATE GITHUB_STEP_SUMMARY GIT_PREFIX GIT_EDITOR NODE_TEST_CONTEXT`;
  const env = Object.fromEntries(names.split(/\s+/).map((name) => [name, 'withheld']));
  const repo = repository({});
  const print = `"${process.execPath}" -p "JSON.stringify(process.env)"`;
  const [setup, run] = await inCheckout(repo, async (checkout) => [checkout.setup, await checkout.run(print)], {
    env: { ...env, DATABASE_URL: 'passed-on' },
    setup: print,
  });
  expect(setup.output + run.output).not.toContain('withheld');
  expect(run.output).toContain('passed-on');
});

test("a test that uses git under a hook's variables leaves the user's repository alone", () => {
  const verify =
    'git init -q inner && cd inner && touch a && git add a && git commit -qm a && cd .. && git tag made && node --test';
  const repo = fix(library().freeze(contract({}, { verify })));
  const state = () => repo.sh('git for-each-ref && git ls-files --stage && cat .git/config');
  const before = state();
  const env = { GIT_DIR: repo.path('.git'), GIT_INDEX_FILE: repo.path('.git/index'), GIT_WORK_TREE: repo.dir };
  expect(repo.check('--base main', { env }).done).toBe(true);
  expect(state()).toBe(before);
});

async function interrupted(signal) {
  const repo = library({
    [CONFIG]: { test: 'sleep 300 & echo $! $$ > "$HOME/draft"; mv "$HOME/draft" "$HOME/pids"; wait; node --test' },
  });
  const gate = spawn(process.execPath, [CLI, 'check', '--base', 'main'], { cwd: repo.dir, env: repo.env });
  await eventually(() => expect(repo.has('../home/pids')).toBe(true));
  gate.kill(signal);
  expect(await once(gate, 'exit')).toEqual([null, signal]);
  await allGone(numbersIn(repo.read('../home/pids')));
  return readdirSync(repo.path('../tmp'));
}

test.each(['SIGINT', 'SIGTERM'])('%s stops the command and removes the checkout', async (signal) => {
  expect(await interrupted(signal)).toEqual([]);
});

test('the command does not outlive a gate that is killed outright', () => interrupted('SIGKILL'));

test('the checkout knows its remotes, without their credentials or a way to push', async () => {
  const repo = repository({});
  repo.sh('git remote add origin https://user:secret@example.invalid/library.git');
  const { output } = await inCheckout(repo, (checkout) => checkout.run('git remote -v'));
  expect(output).toBe('origin\thttps://example.invalid/library.git (fetch)\norigin\t/dev/null (push)\n');
});
