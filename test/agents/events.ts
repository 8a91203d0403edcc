import { onTestFinished, vi } from 'vitest';
import { AGENTS } from '../../src/agents/agents.ts';
import { answerHook } from '../../src/agents/hook.ts';

/** Answers an event in this process, under the repository's own HOME and PATH. */
export async function hook(repo, event, agent = 'claude') {
  for (const [name, value] of Object.entries(repo.env)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const input = JSON.stringify({ session_id: 'one', cwd: repo.dir, ...event });
  return (await answerHook(AGENTS[agent], input, repo.dir)).reply;
}

export const tool = (tool_name, tool_input) => ({ hook_event_name: 'PreToolUse', tool_name, tool_input });
export const STOP = { hook_event_name: 'Stop', stop_hook_active: false };
export const START = { hook_event_name: 'SessionStart', source: 'startup' };
