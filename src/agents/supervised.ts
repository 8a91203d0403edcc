// How the supervisor tells the hooks inside its agent what the run is held to.
import { parseObject, textIn } from './payload.ts';

export interface Supervision {
  readonly base?: string;
  readonly contract?: string;
}

export function supervisedEnvironment(supervision: Supervision): NodeJS.ProcessEnv {
  return { AGENT_GATE_RUN: JSON.stringify(supervision) };
}

export function currentSupervision(): Supervision | undefined {
  const given = parseObject(process.env.AGENT_GATE_RUN);
  return given && { base: textIn(given.base), contract: textIn(given.contract) };
}
