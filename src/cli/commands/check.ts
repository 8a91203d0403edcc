import { type Command, Option } from 'commander';
import { withJudgement } from '../../gate/check.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';
import { terminalProgress } from '../terminal.ts';

interface Flags {
  base?: string;
  head?: string;
  staged?: true;
  static?: true;
  contract?: string;
  task?: string;
  branch?: string;
  record?: true;
  format: Format;
}

async function check(flags: Flags): Promise<void> {
  const { base, branch, contract, task } = flags;
  const head = flags.head === undefined ? flags.staged && { staged: flags.staged } : { revision: flags.head };
  const extent = flags.static ? 'static' : 'full';
  const request = {
    cwd: process.cwd(),
    base,
    head,
    branch,
    contract,
    task,
    extent,
    progress: terminalProgress(),
  } as const;
  const report = await withJudgement(request, async (judgement) => {
    if (!flags.record) return judgement.report;
    const { recordVerdict } = await import('../../gate/experience.ts');
    const note = `Recorded in ${await recordVerdict(judgement)}.`;
    return { ...judgement.report, notes: [...judgement.report.notes, note] };
  });
  await conclude(report, flags.format);
}

export function register(program: Command): void {
  program
    .command('check')
    .description('judge the change: the working tree with its untracked files, unless told otherwise')
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .addOption(new Option('--staged', 'judge the index').conflicts('head'))
    .option('--head <rev>', 'judge a commit')
    .option('--static', 'run no commands, and leave tasks pending')
    .option('--contract <name-or-path>', 'also hold the change to this contract')
    .option('--task <id>', 'judge only this task and those that it depends on')
    .option('--branch <name>', "the branch's name, where git cannot tell")
    .option('--record', 'write the verdict as an Experience record')
    .addOption(formatOption())
    .addHelpText('after', examples('agent-gate check', 'agent-gate check --base origin/main --static --format json'))
    .action(check);
}
