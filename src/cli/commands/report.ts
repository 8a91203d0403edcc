import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { withJudgement } from '../../gate/check.ts';
import type { Judgement } from '../../gate/judge/judge.ts';
import { reportFor } from '../../report/reader.ts';
import { formatText, NO_PAINT } from '../../report/text.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { type ChangeFlags, requestFrom, withChangeFlags } from '../change-flags.ts';
import { examples, FORMATS, type Format, render } from '../output.ts';
import { paintFor, readerOf, say } from '../terminal.ts';

interface Flags extends ChangeFlags {
  output?: string;
  format: Format | 'html';
}

async function pageOf(judgement: Judgement): Promise<string> {
  const [{ overviewOf }, { formatPage }] = await Promise.all([
    import('../../gate/overview.ts'),
    import('../../report/html/page.ts'),
  ]);
  return formatPage(await overviewOf(judgement));
}

async function textOf(judgement: Judgement, format: Flags['format'], isPrinted: boolean): Promise<string> {
  if (format === 'html') return pageOf(judgement);
  if (format !== 'text') return render(judgement.report, format);
  const report = reportFor(await readerOf(process.stdout), judgement.report);
  return formatText(report, isPrinted ? paintFor(process.stdout) : NO_PAINT);
}

/** It may show a stored result, so its exit code says nothing about the change. */
function report(flags: Flags): Promise<void> {
  const { format, output = format === 'html' ? undefined : '-' } = flags;
  return withJudgement({ ...requestFrom(flags), lastCheck: 'reuse' }, async (judgement) => {
    const text = await textOf(judgement, format, output === '-');
    if (output === '-') return void process.stdout.write(text);
    // In the working tree, the page would be a file outside the scope at the next check.
    const path = resolve(output ?? join(judgement.context.change.repository.gitDir, 'agent-gate', 'report.html'));
    writeAtomically(path, text);
    if (judgement.reuse) process.stderr.write(`${judgement.reuse}\n`);
    say(path);
  });
}

export function register(program: Command): void {
  withChangeFlags(program.command('report'))
    .description('show the last check of this change as an HTML page or in another format; it checks if there is none')
    .addOption(new Option('--format <format>', 'how to write the result').choices(['html', ...FORMATS]).default('html'))
    .option('-o, --output <file>', "where to write it; - is standard output (default: that, or for html git's folder)")
    .addHelpText('after', examples('open "$(agent-gate report)"', 'agent-gate report --format markdown'))
    .action(report);
}
