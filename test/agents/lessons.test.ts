// Lessons reach an agent through its hooks, and its stop leaves an Experience.
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { status } from '../../src/gate/records/status.ts';
import { BUNDLE, inBundle, page, wiki } from '../records/support.ts';
import { CONFIG, contract, fix, library, OTHER, SOURCE, touch } from '../support/library.ts';
import { hook, START, STOP, tool } from './events.ts';

const about = (path) => ({ sources: [{ id: 'a', resource: `../../${path}` }] });
const skill = (title, body, fields) => page({ type: 'AgentSkill', title, status: 'active', ...fields }, body);
const RECORDS = inBundle({
  'cents.md': wiki('Amounts are whole cents', 'Never floats.', about(SOURCE)),
  'grace.md': wiki('Holidays give grace', 'Closed days are free.', about(SOURCE)),
  'cap.md': wiki('Children pay half', 'Below twelve.', about(SOURCE)),
  'mail.md': wiki('Reminders go by mail', 'Weekly.', about(SOURCE)),
  'old.md': wiki('Amounts are florins', 'Withdrawn.', { ...about(SOURCE), status: 'deprecated' }),
  'label.md': wiki('Spine labels fit twenty letters', 'The printer cuts the rest.', about(OTHER)),
  'zone.md': wiki('Timezone offsets break midnight', 'Set TZ.'),
  'round.md': skill('Round cents once', 'Keep the amounts until the receipt.'),
  'deploy.md': skill('Deploy on Tuesdays', 'Ask the caretaker.'),
  'gone.md': skill('Round cents twice', 'Replaced.', { superseded_by: 'round' }),
});
const told = async (repo, event, agent) => JSON.stringify((await hook(repo, event, agent)) ?? {});
const lessonsIn = (text) => [...text.matchAll(/knowledge\/(\w+)\.md/g)].map(([, name]) => name);
const event = (hook_event_name, fields) => ({ hook_event_name, ...fields });
const edit = (file_path) => tool('Edit', { file_path });
const ran = (command, stdout) => ({
  ...tool('Bash', { command }),
  hook_event_name: 'PostToolUse',
  tool_response: { stdout },
});

test('the briefing follows the goal, and each lesson comes once until the agent forgets it', async () => {
  const repo = library(RECORDS).freeze(contract({ goal: 'Round amounts to whole cents' }));
  const briefed = lessonsIn(await told(repo, START));
  expect([briefed.slice(0, 2), briefed.length]).toEqual([['round', 'cents'], 4]);
  expect(await hook(repo, event('UserPromptSubmit', { prompt: 'Spine labels' }))).toBeUndefined();
  const atEdit = await hook(repo, edit(SOURCE));
  expect(Object.keys(atEdit.hookSpecificOutput)).toEqual(['hookEventName', 'additionalContext']);
  expect([...briefed, ...lessonsIn(JSON.stringify(atEdit))].sort()).toEqual(['cap', 'cents', 'grace', 'mail', 'round']);
  expect(await hook(repo, edit(SOURCE))).toBeUndefined();
  expect(lessonsIn(await told(repo, edit(OTHER)))).toEqual([]);
  expect(lessonsIn(await told(repo, { ...edit(SOURCE), agent_id: 'helper' }))).toHaveLength(2);
  expect(await hook(repo, { ...edit(SOURCE), agent_id: 'helper' })).toBeUndefined();

  repo.write(`${BUNDLE}/stuck.md`, page({ type: 'Handoff', title: 'Which rate?', status: 'active' }));
  expect(await told(repo, { ...START, source: 'compact' })).toContain('Which rate?');
  expect(lessonsIn(await told(repo, edit(SOURCE)))).toHaveLength(1);
  expect((await status(repo.dir)).skills.map(({ id }) => id)).toEqual(['deploy', 'round']);
});

test('without a contract, only the first prompt is searched for, and an unrelated one gets silence', async () => {
  const repo = library(RECORDS);
  const prompt = (text, session_id) => event('UserPromptSubmit', { prompt: text, session_id });
  expect(await hook(repo, prompt('Please add a dark theme to the website', 'a'))).toBeUndefined();
  expect(await hook(repo, prompt('The spine labels are too long', 'a'))).toBeUndefined();
  expect(lessonsIn(await told(repo, prompt('The spine labels are too long', 'b')))).toEqual(['label']);
});

const PROMPT = { prompt: 'Fix the timezone offsets' };
const call = (name, tool_name, tool_input) => event(name, { tool_name, tool_input });
const path = { path: OTHER };
// Each event, with the lessons in its answer.
const EXCHANGES = {
  codex: [
    [event('UserPromptSubmit', PROMPT), ['zone']],
    [call('PreToolUse', 'apply_patch', { command: `*** Begin Patch\n*** Update File: ${OTHER}` }), ['label']],
  ],
  gemini: [
    [event('BeforeAgent', PROMPT), ['zone']],
    [call('BeforeTool', 'replace', path), []],
    [call('AfterTool', 'replace', path), ['label']],
  ],
  cursor: [
    [event('beforeSubmitPrompt', PROMPT), []],
    [call('preToolUse', 'Write', path), []],
    [call('postToolUse', 'Write', path), ['zone', 'label']],
    [call('postToolUse', 'Read', path), []],
  ],
  copilot: [
    [event('UserPromptSubmit', PROMPT), []],
    [event('SessionStart', { initial_prompt: PROMPT.prompt }), ['zone']],
    [call('PreToolUse', 'Edit', path), ['label']],
  ],
  opencode: [
    [event('chat.message', PROMPT), ['zone']],
    [call('tool.execute.before', 'edit', path), []],
    [call('tool.execute.after', 'edit', path), ['label']],
  ],
};

test('every agent gets lessons at the first event that can carry them, and never a permission', async () => {
  const repo = library(RECORDS);
  for (const [agent, exchanges] of Object.entries(EXCHANGES)) {
    for (const [payload, lessons] of exchanges) {
      const reply = await told(repo, { ...payload, session_id: agent }, agent);
      expect.soft(lessonsIn(reply), `${agent} ${payload.hook_event_name}`).toEqual(lessons);
      expect(reply).not.toMatch(/allow|permission|decision/i);
    }
  }
});

test('a failed test command brings lessons once, and its passing a request for one', async () => {
  const repo = library(RECORDS).freeze(contract());
  const red = 'not ok 1 - timezone offsets at midnight';
  expect(await hook(repo, ran('git commit -m "node --test"', red))).toBeUndefined();
  expect(await hook(repo, ran('node --test', '# fail 0'))).toBeUndefined();
  const lessons = lessonsIn(await told(repo, ran('node --test 2>&1 | tail', red)));
  expect([lessons[0], lessons.length]).toEqual(['zone', 2]);
  expect(await hook(repo, ran('node --test', red))).toBeUndefined();
  expect(await told(repo, ran('node --test', '# fail 0'))).toContain('agent-gate record');
  expect(await hook(repo, ran('node --test', '# fail 0'))).toBeUndefined();
});

describe('at stop', () => {
  const task = (more = '') => ({ verify: `grep -q '> daysLate' ${SOURCE}${more}` });
  const experiences = (repo) => repo.sh('git ls-files --others').split('\n').filter(Boolean);
  const AGAIN = { ...STOP, stop_hook_active: true };

  test('work that turns green is recorded once, and the agent is asked for a lesson without being held', async () => {
    const repo = library(RECORDS).freeze(contract({ goal: 'Round cents' }, task()));
    await hook(repo, START);
    const { decision, reason } = await hook(touch(repo), STOP);
    expect([decision, lessonsIn(reason).length]).toEqual(['block', 1]);

    const reply = await hook(fix(repo), {
      ...AGAIN,
      last_assistant_message: 'One day too many. password=hunter2hunter2',
    });
    expect(reply).toEqual({ systemMessage: expect.stringMatching(/recorded in .*agent-gate record/s) });
    const text = repo.read(experiences(repo)[0]);
    for (const part of [SOURCE, 'verify.failed', 'One day too many', 'contract: task']) expect(text).toContain(part);
    expect(text).toMatch(/skills:\s+\W*round/);
    expect(text).not.toContain('hunter2');

    expect(await hook(repo, STOP)).toBeUndefined();
    expect(await hook(repo, { ...STOP, session_id: 'two' })).toBeUndefined();
    expect(experiences(repo)).toHaveLength(1);
    expect(await told(repo, event('UserPromptSubmit', PROMPT))).toContain('agent-gate record');
    expect(await hook(repo, event('UserPromptSubmit', PROMPT))).toBeUndefined();
  });

  test('an agent that is let go leaves a failure, and is then left in peace', async () => {
    const repo = touch(library(RECORDS).freeze(contract({}, task())));
    const decisions = [];
    for (let stops = 0; stops < 5; stops++) decisions.push((await hook(repo, AGAIN)).decision);
    expect(decisions).toEqual(['block', 'block', 'block', undefined, undefined]);
    expect(experiences(repo).map((file) => repo.read(file))).toEqual([expect.stringContaining('status: failure')]);
  });

  test('no record stays that would fail the check', async () => {
    const repo = library(RECORDS).freeze(contract({}, task(` && test ! -d ${BUNDLE}/experiences`)));
    expect(await hook(fix(repo), STOP)).toEqual({ systemMessage: expect.stringContaining('no Experience was kept') });
    expect(experiences(repo)).toEqual([]);
  });

  test('a project that keeps no records gets none, and hears of none', async () => {
    const repo = library({ [CONFIG]: {} }).freeze(contract({}, task()));
    expect((await hook(touch(repo), STOP)).decision).toBe('block');
    expect(await hook(fix(repo), AGAIN)).toBeUndefined();
    expect(readdirSync(repo.path('.agent-gate'))).not.toContain('knowledge');
  });
});
