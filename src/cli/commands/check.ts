import type { Command } from 'commander';
import { withJudgement } from '../../gate/check.ts';
import { type ChangeFlags, requestFrom, withChangeFlags } from '../change-flags.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';

interface Flags extends ChangeFlags {
  task?: string;
  record?: true;
  format: Format;
}

async function check(flags: Flags): Promise<void> {
  const report = await withJudgement(
    { ...requestFrom(flags), task: flags.task, lastCheck: 'keep' },
    async (judgement) => {
      if (!flags.record) return judgement.report;
      const { recordVerdict } = await import('../../gate/records/record-verdict.ts');
      const note = `Recorded in ${await recordVerdict(judgement)}.`;
      return { ...judgement.report, notes: [...judgement.report.notes, note] };
    },
  );
  await conclude(report, flags.format);
}

export function register(program: Command): void {
  withChangeFlags(program.command('check'))
    .description('judge the change: the working tree with its untracked files, unless told otherwise')
    .option('--task <id>', 'judge only this task and those that it depends on')
    .option('--record', 'write the verdict as an Experience record')
    .addOption(formatOption())
    .addHelpText('after', examples('agent-gate check', 'agent-gate check --base origin/main --static --format json'))
    .action(check);
}
