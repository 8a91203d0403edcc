// Answers an event of an agent's hook protocol.
import { answerHook } from '../agents/hook.ts';
import type { Agent } from '../agents/protocol.ts';
import { safeLines } from '../report/plain.ts';
import { readStandardInput } from './standard-input.ts';

/** Always exits 0: each agent gives other exit codes a meaning of its own. */
export async function answerAgent(agent: Agent): Promise<void> {
  const { reply, fault } = await answerHook(agent, await readStandardInput(), process.cwd());
  if (fault) process.stderr.write(`${safeLines(fault).join('\n')}\n`);
  if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
}
