import type { Command } from 'commander';
import { AGENTS } from '../../agents/agents.ts';
import type { Agent } from '../../agents/protocol.ts';
import { safeLines } from '../../report/plain.ts';
import { examples } from '../output.ts';
import { readStandardInput } from '../terminal.ts';

/** Always exits 0: each agent gives other exit codes a meaning of its own. */
async function answer(agent: Agent): Promise<void> {
  const [{ answerHook }, input] = await Promise.all([import('../../agents/hook.ts'), readStandardInput()]);
  const { reply, fault } = await answerHook(agent, input, process.cwd());
  if (fault) process.stderr.write(`${safeLines(fault).join('\n')}\n`);
  if (reply) process.stdout.write(`${JSON.stringify(reply)}\n`);
}

export function registerAgentHooks(hook: Command): void {
  for (const [name, agent] of Object.entries(AGENTS)) {
    hook
      .command(name)
      .description(`answer an event of ${agent.title}, given as JSON on standard input`)
      .addHelpText('after', examples(`agent-gate hook ${name} < event.json`))
      .action(() => answer(agent));
  }
}
