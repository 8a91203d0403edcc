import { type Command, Option } from 'commander';
import { WORK_STATES } from '../../model/knowledge.ts';
import type { HandoffRequest, LogRequest } from '../../records/commands/entries.ts';
import { formatWritten } from '../../report/knowledge.ts';
import { formatDay, formatScore, formatStatus } from '../../report/status.ts';
import { examples } from '../output.ts';
import { answer, type Formatted, textOrJson } from './upkeep.ts';

const entries = () => import('../../records/commands/entries.ts');
const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

async function status(flags: Formatted & { base?: string; day?: string | true; score?: true }): Promise<void> {
  const gate = await import('../../gate/records/status.ts');
  const cwd = process.cwd();
  if (flags.score) answer(await gate.score(cwd), flags, formatScore);
  else if (flags.day) answer(await gate.daySummary(cwd, flags.day === true ? undefined : flags.day), flags, formatDay);
  else answer(await gate.status(cwd, flags), flags, formatStatus);
}

export function register(program: Command): void {
  program
    .command('log')
    .description('add a worklog entry')
    .argument('<summary>', 'what happened')
    .option('--task <id>', 'the task that it belongs to (default: Unassigned)')
    .option('--state <state>', `${WORK_STATES.join(', ')} (default: in-progress)`)
    .option('--evidence <text>', 'a file, commit or command that bears it out; repeat it for more', another)
    .option('--next <text>', 'what comes next')
    .option('--resumes <handoff>', "also resume this handoff, beside the branch's or the task's", another)
    .addOption(textOrJson())
    .addHelpText('after', examples("agent-gate log 'Start the sum at zero' --task T1 --evidence src/cart/total.js"))
    .action(async (summary: string, flags: Formatted & Omit<LogRequest, 'summary'>) =>
      answer(await (await entries()).logWork(process.cwd(), { ...flags, summary }), flags, formatWritten),
    );
  program
    .command('handoff')
    .description("say what blocks the work; this ends an agent's loop, and never changes a verdict")
    .argument('<reason>', 'what stands in the way')
    .option('--task <id>', 'the task that is blocked')
    .option('--next <text>', 'what a person should do')
    .addOption(textOrJson())
    .addHelpText('after', examples("agent-gate handoff 'The test expects rounding down, and the issue says up'"))
    .action(async (reason: string, flags: Formatted & Omit<HandoffRequest, 'reason'>) =>
      answer(await (await entries()).handOff(process.cwd(), { ...flags, reason }), flags, formatWritten),
    );
  program
    .command('status')
    .description('show the tasks, open handoffs and the next action; it runs no commands')
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .addOption(
      new Option('--day [date]', "a day's work by task, with its evidence (default: today)").conflicts('score'),
    )
    .option('--score', 'rate the worklog from 0 to 2 on five counts')
    .addOption(textOrJson())
    .addHelpText('after', examples('agent-gate status', 'agent-gate status --day'))
    .action(status);
}
