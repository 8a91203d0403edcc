import { expect, test } from 'vitest';
import { CONFIG, CONTRACT, contract, fix, library, SOURCE, SPEC, stray, touch } from '../support/library.ts';
import { hook, START, STOP } from './events.ts';

const AGAIN = { ...STOP, stop_hook_active: true };

/** Through the bundle, since the runners' reporters are files of it. */
function stop(repo, event = STOP, env = {}) {
  const reply = repo.sh('agent-gate hook claude', { input: JSON.stringify({ session_id: 'one', ...event }), env });
  return JSON.parse(reply || '{}');
}

test('a stop is held back until the work is done, and an unchanged tree runs nothing again', () => {
  const repo = library({ [CONFIG]: { test: 'exit 1' } });
  repo.freeze(contract({}, { verify: `echo >> ${repo.path('../runs')} && node --test` }));
  const { decision, reason } = stop(touch(repo));
  expect(decision).toBe('block');
  for (const part of ['T1', 'verify.failed', 'agent-gate handoff']) expect(reason).toContain(part);

  const runs = repo.read('../runs');
  expect(stop(repo.commit(), AGAIN).reason).toContain('nothing was run again');
  expect(stop(repo, { ...STOP, session_id: 'two' }).decision).toBe('block');
  expect(repo.read('../runs')).toBe(runs);

  expect(stop(fix(repo), AGAIN)).toEqual({});
  expect(stop(stray(repo)).reason).toContain('scope.outside');
  expect(repo.sh('git status --porcelain --ignored').split('\n')).toHaveLength(2);
});

test('an agent that changes nothing is let go, and then left in peace', async () => {
  const repo = library().freeze(contract());
  const replies = [];
  for (let stops = 0; stops < 5; stops++) replies.push(await hook(repo, STOP));
  expect(replies.map(({ decision }) => decision)).toEqual(['block', 'block', 'block', undefined, undefined]);
  expect(replies[3].systemMessage).toContain('not done');
  expect((await hook(stray(repo), STOP)).decision).toBe('block');
});

test('so is one that keeps changing files in vain', async () => {
  const repo = library().freeze(contract());
  let held = 0;
  while (held < 20 && (await hook(stray(repo), AGAIN)).decision) held++;
  expect(held).toBe(6);
});

test('and one whose stops cannot be counted', async () => {
  const repo = library().freeze(contract()).write('.git/agent-gate', 'not a folder');
  expect((await hook(repo, STOP)).decision).toBe('block');
  expect((await hook(repo, AGAIN)).decision).toBeUndefined();
});

test('a handoff ends the loop until the work is taken up again', async () => {
  const repo = library().freeze(contract());
  repo.sh('agent-gate handoff "The rate is unknown"');
  expect(await hook(repo, STOP)).toEqual({ systemMessage: expect.stringContaining('handed off') });
  repo.sh('agent-gate log "The rate is 25"');
  expect((await hook(repo, STOP)).decision).toBe('block');
});

test('what only a person can do does not hold the agent', () => {
  const repo = library({ [CONFIG]: { protected: [SOURCE] } }).write(CONTRACT, contract());
  expect(stop(repo)).toEqual({ systemMessage: expect.stringContaining('agent-gate freeze task') });
  expect(stop(fix(repo.freeze(contract())))).toEqual({ systemMessage: expect.stringContaining('review') });
});

test('a second contract, left as a draft, is no way out of the first', async () => {
  const repo = library().freeze(contract()).write('.agent-gate/contracts/more.yaml', contract());
  expect((await hook(repo, STOP)).reason).toContain('task.untouched');
});

test('nor is a change into another repository', async () => {
  const repo = library().freeze(contract());
  repo.sh('git init -q node_modules/clone');
  expect((await hook(repo, { ...STOP, cwd: repo.path('node_modules/clone') })).decision).toBe('block');
});

test('a contract that has gone since the start is mentioned once', async () => {
  const repo = library().freeze(contract());
  await hook(repo, START);
  repo.sh('git checkout -q main');
  expect((await hook(repo, STOP)).reason).toContain('"task" no longer governs');
  expect(await hook(repo, AGAIN)).toBeUndefined();
});

test('installing a package counts as a change', () => {
  const repo = fix(library().freeze(contract())).append(SOURCE, "require('rates');\n");
  expect(stop(repo).reason).toContain('verify.failed');
  expect(stop(repo.write('node_modules/rates/index.js', ''), AGAIN)).toEqual({});
});

test('without a contract, a review finding is mentioned once and no command runs', () => {
  const repo = library({ [CONFIG]: { test: 'exit 1', protected: [SOURCE] } });
  expect(stop(stray(repo))).toEqual({});
  expect(stop(touch(repo))).toEqual({ decision: 'block', reason: expect.stringContaining('gate.modified') });
  expect(stop(touch(repo))).toEqual({});
});

test('work that cannot be judged is told to the agent once, and then to the person', async () => {
  const repo = library({ [CONFIG]: 'mode: [' });
  expect((await hook(repo, STOP)).reason).toContain('could not be judged');
  expect(await hook(repo, STOP)).toEqual({ systemMessage: expect.stringContaining('could not be judged') });
});

test('nothing is held back in observe mode, or under a supervisor', () => {
  expect(stop(library({ [CONFIG]: { mode: 'observe' } }).freeze(contract()))).toEqual({});
  expect(stop(library().freeze(contract()), STOP, { AGENT_GATE_RUN: '{}' })).toEqual({});
});

test('the briefing has the contract, the handoffs, the lessons in scope and the next action', async () => {
  const repo = library();
  expect(await hook(repo, START)).toBeUndefined();
  repo.onMain(() => {
    repo.sh(
      `agent-gate record WikiEntry --title 'Fines are in cents' --body '${'Mind that. '.repeat(300)}' --source ${SOURCE}`,
    );
    repo.sh('agent-gate record WikiEntry --title "Labels are upper case" --body Always. --source src/shelf/label.js');
  });
  repo.sh('git merge -q main');
  const tasks = Array.from({ length: 40 }, (_, index) => ({ ...contract().tasks[0], id: `T${index + 1}` }));
  repo.freeze(contract({ tasks, tests: { frozen: [SPEC] } })).sh('agent-gate handoff "The rate is unknown"');

  const text = (await hook(repo, START)).hookSpecificOutput.additionalContext;
  for (const part of ['Fines are right', 'src/loans/**', SPEC, 'The rate is unknown', 'in cents', 'Next: '])
    expect(text).toContain(part);
  expect(text).not.toContain('upper case');
  expect(text.split(/\s+/).length).toBeLessThan(400);
});
