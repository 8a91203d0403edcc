import { type Command, Option } from 'commander';
import { WORK_STATES } from '../../model/knowledge.ts';
import type { HandoffRequest, LogRequest } from '../../records/commands/entries.ts';
import { formatBoard } from '../../report/board.ts';
import { formatWritten } from '../../report/knowledge.ts';
import { formatDay, formatScore, formatStatus } from '../../report/status.ts';
import { examples } from '../output.ts';
import { answer, type Formatted, textOrJson } from './upkeep.ts';

const entries = () => import('../../records/commands/entries.ts');
const review = () => import('../../records/commands/review.ts');
const another = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

interface StatusFlags extends Formatted {
  base?: string;
  day?: string | true;
  score?: true;
  all?: true;
  watch?: true;
}

async function show<T extends object>(
  read: () => Promise<T>,
  flags: StatusFlags,
  toText: (result: T) => string,
): Promise<void> {
  if (!flags.watch) return answer(await read(), flags, toText);
  const { watch } = await import('../watch.ts');
  return watch({ read, toText, isJson: flags.format === 'json', output: process.stdout });
}

async function status(flags: StatusFlags): Promise<void> {
  const cwd = process.cwd();
  const day = flags.day === true ? undefined : flags.day;
  if (flags.score) return show(async () => (await review()).score(cwd), flags, formatScore);
  if (flags.day) return show(async () => (await review()).daySummary(cwd, day), flags, formatDay);
  if (flags.all) {
    const { projectBoard } = await import('../../gate/board/board.ts');
    return show(() => projectBoard(cwd, flags), flags, formatBoard);
  }
  const gate = await import('../../gate/records/status.ts');
  return show(() => gate.status(cwd, flags), flags, formatStatus);
}

export function register(program: Command): void {
  program
    .command('log')
    .description('add a worklog entry')
    .argument('<summary>', 'what happened')
    .option('--task <id>', 'the task that it belongs to (default: Unassigned)')
    .option('--contract <name>', "the contract that the task is in (default: the branch's)")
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
    .option('--task <id>', "the task that is blocked (default: the contract's only task)")
    .option('--contract <name>', "the contract that the task is in (default: the branch's)")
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
    .addOption(
      new Option('--all', 'the contracts of every branch and worktree, and who is waited for').conflicts([
        'day',
        'score',
      ]),
    )
    .option('--watch', 'keep it current until interrupted')
    .addOption(textOrJson())
    .addHelpText('after', examples('agent-gate status', 'agent-gate status --day', 'agent-gate status --all --watch'))
    .action(status);
}
