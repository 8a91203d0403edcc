import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';

export const AGENTS = { claude, codex, gemini, cursor, opencode, copilot };
export type AgentName = keyof typeof AGENTS;

export const AGENT_NAMES = Object.keys(AGENTS) as AgentName[];

export function isStartedByAgent(env: NodeJS.ProcessEnv): boolean {
  return Object.values(AGENTS).some(({ commandVariable }) => env[commandVariable]);
}

/** Those that `run` and `plan` can start. */
export const HEADLESS_NAMES = AGENT_NAMES.filter((name) => AGENTS[name].headless);
