import { type Command, InvalidArgumentError } from 'commander';
import { formatJson } from '../../report/json.ts';
import { atExit } from '../../system/cleanup.ts';
import { examples, formatOption } from '../output.ts';
import { paintFor } from '../terminal.ts';

const MOST_COMMITS = 100_000;
const BAR_WIDTH = 24;

function commitCount(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_COMMITS) return Number(typed);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_COMMITS}.`);
}

/** Replaces the terminal's last line. In a pipe there is none. */
function draw(line: string): void {
  if (process.stderr.isTTY && process.env.TERM !== 'dumb') process.stderr.write(`\r\x1b[K${line}`);
}

function drawBar(done: number, total: number): void {
  draw(`${'█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░')} ${done}/${total} commits`);
}

async function runAudit(revision: string | undefined, flags: { last: number; format: string }): Promise<void> {
  const [{ audit }, { formatAudit }] = await Promise.all([
    import('../../gate/audit.ts'),
    import('../../report/audit.ts'),
  ]);
  const clear = atExit(() => draw(''));
  const result = await audit({ cwd: process.cwd(), revision, last: flags.last, onProgress: drawBar }).finally(clear);
  process.stdout.write(flags.format === 'json' ? formatJson(result) : formatAudit(result, paintFor(process.stdout)));
}

export function register(program: Command): void {
  program
    .command('audit')
    .description('show what the gate would have stopped in past commits; it runs no commands and needs no set-up')
    .argument('[rev]', 'the newest commit to judge (default: HEAD)')
    .option('--last <n>', 'how many first-parent commits to judge', commitCount, 100)
    .addOption(formatOption(['text', 'json']))
    .addHelpText('after', examples('agent-gate audit', 'agent-gate audit --last 300 origin/main --format json'))
    .action(runAudit);
}
