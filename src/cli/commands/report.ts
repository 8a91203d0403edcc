import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { withJudgement } from '../../gate/check.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { type ChangeFlags, requestFrom, withChangeFlags } from '../change-flags.ts';
import { examples } from '../output.ts';
import { say } from '../terminal.ts';

interface Flags extends ChangeFlags {
  output?: string;
}

function report(flags: Flags): Promise<void> {
  return withJudgement(requestFrom(flags), async (judgement) => {
    const [{ overviewOf }, { formatPage }] = await Promise.all([
      import('../../gate/overview.ts'),
      import('../../report/html/page.ts'),
    ]);
    const page = formatPage(await overviewOf(judgement));
    if (flags.output === '-') return void process.stdout.write(page);
    // In the working tree, the page would be a file outside the scope at the next check.
    const path = resolve(flags.output ?? join(judgement.context.change.repository.gitDir, 'agent-gate', 'report.html'));
    writeAtomically(path, page);
    say(path);
  });
}

export function register(program: Command): void {
  withChangeFlags(program.command('report'))
    .description('judge the change, write the result as one HTML page, and print its path')
    .option('-o, --output <file>', 'where to write it; - is standard output (default: in the git folder)')
    .addHelpText('after', examples('open "$(agent-gate report)"', 'agent-gate report --static -o /tmp/report.html'))
    .action(report);
}
