import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { contract, library, OTHER, SOURCE } from '../support/library.ts';
import { scratch } from '../support/repo.ts';
import { hook } from './events.ts';

const has = (text) => expect.stringContaining(text);
const [BRIEF, REFUSAL, BYPASS, HOLD] = ['Fines are right', 'scope.outside', 'goes round', 'task.untouched'].map(has);
const event = (hook_event_name, tool_name, tool_input) => ({ hook_event_name, tool_name, tool_input });
const context = (hookEventName) => ({ hookSpecificOutput: { hookEventName, additionalContext: BRIEF } });
const denial = (permissionDecisionReason) => ({
  hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason },
});
const patch = (lines) => `*** Begin Patch\r\n${lines}\r\n*** End Patch`;
const command = 'git commit -n';

const EXCHANGES = {
  claude: [
    [{ ...event('SessionStart'), source: 'compact' }, context('SessionStart')],
    [
      event('PreToolUse', 'MultiEdit', { file_path: OTHER, edits: [{ old_string: 'e', new_string: '' }] }),
      denial(REFUSAL),
    ],
    [event('PreToolUse', 'Edit', { file_path: SOURCE }), undefined],
    [event('SubagentStop'), undefined],
    [{ ...event('Stop'), permission_mode: 'plan' }, undefined],
    [event('Stop'), { decision: 'block', reason: HOLD }],
  ],
  codex: [
    [
      event('PreToolUse', 'apply_patch', { command: patch(`*** Update File: ${SOURCE}\r\n+*** Add File: x`) }),
      undefined,
    ],
    [
      event('PreToolUse', 'apply_patch', { command: patch(`*** Update File: ${SOURCE}\r\n*** Move to: x`) }),
      denial(REFUSAL),
    ],
    [event('PreToolUse', 'apply_patch', { command: patch(`*** Delete File: ${OTHER}`) }), denial(REFUSAL)],
    [event('PreToolUse', 'Bash', { command: ['bash', '-lc', command] }), denial(BYPASS)],
    [event('Stop'), { decision: 'block', reason: HOLD }],
  ],
  gemini: [
    [event('SessionStart'), context('SessionStart')],
    [event('BeforeAgent'), undefined],
    [event('PreCompress'), undefined],
    [event('BeforeAgent'), context('BeforeAgent')],
    [event('BeforeAgent'), undefined],
    [event('BeforeTool', 'replace', { file_path: OTHER }), { decision: 'deny', reason: REFUSAL }],
    [event('BeforeTool', 'run_shell_command', { command: 'echo > a', dir_path: 'src/loans' }), undefined],
    [event('AfterAgent'), { decision: 'deny', reason: HOLD }],
  ],
  cursor: [
    [event('sessionStart'), { additional_context: BRIEF }],
    [event('preCompact'), {}],
    [event('postToolUse'), { additional_context: BRIEF }],
    [
      event('preToolUse', 'Delete', { path: OTHER }),
      { permission: 'deny', user_message: REFUSAL, agent_message: REFUSAL },
    ],
    [
      { ...event('beforeShellExecution'), command },
      { permission: 'deny', user_message: BYPASS, agent_message: BYPASS },
    ],
    [{ ...event('stop'), status: 'aborted' }, {}],
    [{ ...event('stop'), status: 'completed', loop_count: 0 }, { followup_message: HOLD }],
  ],
  opencode: [
    [event('session.created'), { context: BRIEF }],
    [event('tool.execute.before', 'edit', { filePath: OTHER }), { decision: 'deny', reason: REFUSAL }],
    [
      event('tool.execute.before', 'apply_patch', { patchText: patch('*** Add File: x') }),
      { decision: 'deny', reason: REFUSAL },
    ],
    [event('session.idle'), { decision: 'block', reason: HOLD }],
  ],
};

test.each(Object.entries(EXCHANGES))('%s is answered in its own words', async (agent, exchanges) => {
  const repo = library().freeze(contract());
  for (const [payload, reply] of exchanges) {
    expect.soft(await hook(repo, payload, agent), JSON.stringify(payload)).toEqual(reply);
  }
});

test('Cursor names its folder in workspace_roots, and may send a byte order mark', () => {
  const repo = library().freeze(contract());
  const payload = { ...event('preToolUse', 'Write', { file_path: OTHER }), cwd: '', workspace_roots: [repo.dir] };
  const reply = repo.at('..').sh('agent-gate hook cursor', { input: `\ufeff${JSON.stringify(payload)}` });
  expect(JSON.parse(reply).permission).toBe('deny');
});

test.each(['', '{"hook_event_name"', '[]'])('the input %j is reported, and blocks nothing', (input) => {
  const { status, stdout, stderr } = scratch().run('agent-gate hook claude', { input });
  expect([status, JSON.parse(stdout), stderr]).toEqual([0, { systemMessage: has('JSON') }, has('checked nothing')]);
});

test('fields of any shape are read without a crash', () => {
  const fields = 'command file_path edits content patchText item part result session_id total_cost_usd role'.split(' ');
  const loose = fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }));
  const seen = Object.entries(EXCHANGES).flatMap(([name, exchanges]) => exchanges.map(([payload]) => [name, payload]));
  const holds = ([name, payload], tool_input) => {
    const { actions = [] } = AGENTS[name].read({ ...payload, tool_input });
    for (const { path, line } of actions) expect(path ?? line).toBeTypeOf('string');
    expect(AGENTS[name].headless?.read(tool_input, {}).dollars ?? 0).toBeGreaterThanOrEqual(0);
  };
  fc.assert(fc.property(fc.constantFrom(...seen), loose, holds), { seed: 11, numRuns: 1000 });
});
