// `hook NAME` with no option needs no parser of command lines, whose loading a hook would have to wait for.
import { runToEnd } from './run-to-end.ts';

async function commandFor(name: string): Promise<(() => Promise<void>) | undefined> {
  if (name === 'pre-commit') return (await import('./git-hooks.ts')).preCommit;
  const [{ AGENTS }, { answerAgent }] = await Promise.all([import('../agents/agents.ts'), import('./agent-hooks.ts')]);
  const [, agent] = Object.entries(AGENTS).find(([known]) => known === name) ?? [];
  return agent && (() => answerAgent(agent));
}

async function fail(error: unknown): Promise<void> {
  const [{ conclude }, { errorReport }] = await Promise.all([import('./output.ts'), import('../model/report.ts')]);
  await conclude(errorReport(error), 'text');
}

/** Returns false for any other command line. */
export async function startPlainHook(args: readonly string[]): Promise<boolean> {
  const [group, name = ''] = args;
  const command = group === 'hook' && args.length === 2 ? await commandFor(name) : undefined;
  if (command) runToEnd(command, fail);
  return command !== undefined;
}
