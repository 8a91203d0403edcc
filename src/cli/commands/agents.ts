import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type AgentName, HEADLESS_NAMES } from '../../agents/agents.ts';
import { DEFAULT_LIMITS } from '../../agents/supervisor/limits.ts';
import { formatDuration, parseDuration } from '../../model/duration.ts';
import { GateError } from '../../model/error.ts';
import { describeOutcome } from '../../report/supervision.ts';
import { conclude, examples, type Format, formatOption } from '../output.ts';
import { say } from '../terminal.ts';

interface Flags {
  agent?: AgentName;
  command?: string;
  base?: string;
  contract?: string;
  maxTurns?: number;
  maxTime?: number;
  maxCost?: number;
  idleTimeout?: number;
  resume?: true;
  format: Format;
}

function turns(typed: string): number {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError('Give a whole number, 1 or more.');
}

function duration(typed: string): number {
  const ms = parseDuration(typed);
  if (ms) return ms;
  throw new InvalidArgumentError('Give a time such as 90s, 20m or 1h30m.');
}

function dollars(typed: string): number {
  if (/^\$?\d*\.?\d+$/.test(typed) && Number(typed.replace('$', '')) > 0) return Number(typed.replace('$', ''));
  throw new InvalidArgumentError('Give an amount of dollars, such as 5 or 2.50.');
}

async function run(extra: string[], flags: Flags): Promise<void> {
  const { agent, command, base, maxTurns, resume = false, format } = flags;
  if (extra.length > 0 && (command !== undefined || !process.argv.includes('--'))) {
    throw new GateError(
      `Did not expect "${extra[0]}". Quote a \`--command\` as one word; put an agent's own arguments after \`--\`.`,
    );
  }
  const [{ supervise }, { runDisplay }] = await Promise.all([
    import('../../agents/supervisor/supervise.ts'),
    import('../run-display.ts'),
  ]);
  const settings = {
    ...{ agent, command, base, maxTurns },
    extra: extra.length > 0 ? extra : undefined,
    // The agent, its hooks and a resumed run may each start in another folder.
    contract:
      flags.contract && /[\\/.]/.test(flags.contract) && existsSync(flags.contract)
        ? resolve(flags.contract)
        : flags.contract,
    maxTimeMs: flags.maxTime,
    maxDollars: flags.maxCost,
    idleMs: flags.idleTimeout,
  };
  const display = runDisplay();
  const report = await supervise({ cwd: process.cwd(), resume, settings, display }).finally(display.close);
  await conclude(report, format);
  if (format === 'text' && report.run) say('', describeOutcome(report.run));
}

export function register(program: Command): void {
  const { maxTurns, maxTimeMs, idleMs } = DEFAULT_LIMITS;
  program
    .command('run')
    .description('supervise an agent until the contract is done')
    .argument('[argument...]', "after --, for the agent's own CLI")
    .addOption(new Option('--agent <name>', 'the agent to start').choices(HEADLESS_NAMES).conflicts('command'))
    .option('--command <command>', 'any other agent: a shell line that reads its prompt from standard input')
    .option('--base <ref>', 'the branch that the change goes into (default: the default branch)')
    .option('--contract <name-or-path>', 'also hold the change to this contract')
    .option('--max-turns <count>', `how often the agent is started (default: ${maxTurns})`, turns)
    .option('--max-time <time>', `for the whole run (default: ${formatDuration(maxTimeMs)})`, duration)
    .option('--max-cost <dollars>', 'for the whole run, where the agent reports its cost', dollars)
    .option(
      '--idle-timeout <time>',
      `ends a turn with no output and no file activity (default: ${formatDuration(idleMs)})`,
      duration,
    )
    .option('--resume', 'carry on the last run in this working tree, with its flags unless they are given again')
    .addOption(formatOption(['text', 'json']))
    .addHelpText(
      'after',
      examples('agent-gate run --agent claude --max-cost 5 -- --model sonnet', "agent-gate run --command './my-agent'"),
    )
    .action(run);
  program
    .command('mcp')
    .description('serve check, status, recall, log, record and handoff to an agent, over standard input and output')
    .addHelpText('after', examples('claude mcp add agent-gate -- agent-gate mcp'))
    .action(async () => (await import('../../mcp/server.ts')).serve(process.cwd()));
}
