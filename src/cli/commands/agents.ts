import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type AgentName, HEADLESS_NAMES } from '../../agents/agents.ts';
import type { Settings } from '../../agents/supervisor/journal.ts';
import { DEFAULT_LIMITS } from '../../agents/supervisor/limits.ts';
import { formatDuration, parseDuration } from '../../model/duration.ts';
import { GateError, messageOf } from '../../model/error.ts';
import { safeLines } from '../../report/plain.ts';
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
  learn?: true;
  resume?: true;
  detach?: true;
  logs?: true;
  follow?: true;
  stop?: true;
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

/** The flags that say what to run, and how. */
const STARTING_FLAGS = [
  ...['agent', 'command', 'base', 'contract', 'learn', 'resume', 'detach', 'format'],
  ...['maxTurns', 'maxTime', 'maxCost', 'idleTimeout'],
];

function settingsFrom(extra: readonly string[], flags: Flags): Partial<Settings> {
  const { agent, command, base, contract, learn, maxTurns } = flags;
  return {
    ...{ agent, command, base, learn, maxTurns },
    extra: extra.length > 0 ? extra : undefined,
    // The agent, its hooks and a resumed run may each start in another folder.
    contract: contract && /[\\/.]/.test(contract) && existsSync(contract) ? resolve(contract) : contract,
    maxTimeMs: flags.maxTime,
    maxDollars: flags.maxCost,
    idleMs: flags.idleTimeout,
  };
}

async function superviseHere(extra: readonly string[], flags: Flags, onStart?: (id: string) => void): Promise<void> {
  const [{ supervise }, { runDisplay }] = await Promise.all([
    import('../../agents/supervisor/supervise.ts'),
    import('../run-display.ts'),
  ]);
  const { resume = false, format } = flags;
  const display = runDisplay();
  // A stopped run has judged nothing.
  const onStop = (): never => process.exit(2);
  const request = { cwd: process.cwd(), resume, settings: settingsFrom(extra, flags), display, onStart, onStop };
  const report = await supervise(request).finally(display.close);
  await conclude(report, format);
  if (format === 'text' && report.run) say('', describeOutcome(report.run));
}

async function superviseDetached(extra: readonly string[], flags: Flags): Promise<void> {
  const { startDetached, starterOfThisProcess } = await import('../../system/detach.ts');
  const starter = starterOfThisProcess();
  if (starter) {
    return superviseHere(extra, flags, starter.started).catch((error) => {
      starter.failed(messageOf(error));
      throw error;
    });
  }
  say(
    `Run ${await startDetached()} goes on in the background. There is no verdict yet.`,
    'Watch it with `agent-gate run --logs --follow`, and stop it with `agent-gate run --stop`.',
  );
}

async function printLogs(follow: boolean): Promise<void> {
  const { readLogs } = await import('../../agents/supervisor/read-logs.ts');
  for await (const lines of readLogs(process.cwd(), follow)) {
    const failure = await new Promise((done) => process.stdout.write(`${safeLines(lines).join('\n')}\n`, done));
    // The reader has left, as `head` does.
    if (failure) return;
  }
}

async function stop(): Promise<void> {
  const id = await (await import('../../agents/supervisor/stop-run.ts')).stopRun(process.cwd());
  say(
    id ? `Stopped run ${id}. \`agent-gate run --resume\` carries it on.` : 'No run is going on in this working tree.',
  );
}

async function run(extra: string[], flags: Flags): Promise<void> {
  const takesArguments = flags.command === undefined && !flags.logs && !flags.stop && process.argv.includes('--');
  if (extra.length > 0 && !takesArguments) {
    throw new GateError(
      `Did not expect "${extra[0]}". Quote a \`--command\` as one word; put an agent's own arguments after \`--\`.`,
    );
  }
  if (flags.follow && !flags.logs) throw new GateError('`--follow` goes with `--logs`.');
  if (flags.logs) return printLogs(flags.follow ?? false);
  if (flags.stop) return stop();
  return flags.detach ? superviseDetached(extra, flags) : superviseHere(extra, flags);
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
    .addOption(
      new Option('--learn', 'have the agent turn the unread experiences into lessons').conflicts(['base', 'contract']),
    )
    .option('--max-turns <count>', `how often the agent is started (default: ${maxTurns})`, turns)
    .option('--max-time <time>', `for the whole run (default: ${formatDuration(maxTimeMs)})`, duration)
    .option('--max-cost <dollars>', 'for the whole run, where the agent reports its cost', dollars)
    .option(
      '--idle-timeout <time>',
      `ends a turn with no output and no file activity (default: ${formatDuration(idleMs)})`,
      duration,
    )
    .option('--resume', 'carry on the last run in this working tree, with its flags unless they are given again')
    .addOption(new Option('--detach', 'go on in the background, and return at once').conflicts('format'))
    .addOption(new Option('--logs', "print the output of this working tree's last run").conflicts(STARTING_FLAGS))
    .option('--follow', 'with --logs, go on printing until the run ends')
    .addOption(new Option('--stop', 'stop the run, so that it can be resumed').conflicts([...STARTING_FLAGS, 'logs']))
    .addOption(formatOption(['text', 'json']))
    .addHelpText(
      'after',
      examples(
        'agent-gate run --agent claude --max-cost 5 -- --model sonnet',
        "agent-gate run --command './my-agent' --detach",
        'agent-gate run --logs --follow',
        'agent-gate run --learn --agent claude',
      ),
    )
    .action(run);
  program
    .command('mcp')
    .description('serve check, status, recall, log, record and handoff to an agent, over standard input and output')
    .addHelpText('after', examples('claude mcp add agent-gate -- agent-gate mcp'))
    .action(async () => (await import('../../mcp/server.ts')).serve(process.cwd()));
}
