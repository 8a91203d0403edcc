import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { errorReport } from '../model/report.ts';
import { arrangeHelp } from './help.ts';
import { conclude, FORMATS, type Format } from './output.ts';
import { runToEnd } from './run-to-end.ts';

interface Group {
  register(program: Command): void;
}

/** Only the group that a command is in gets loaded; help and a misspelt name load them all. */
const GROUPS: readonly (readonly [names: string, load: () => Promise<Group>])[] = [
  ['init doctor upgrade uninstall', () => import('./commands/setup.ts')],
  ['plan freeze lint', () => import('./commands/contracts.ts')],
  ['check', () => import('./commands/check.ts')],
  ['audit', () => import('./commands/audit.ts')],
  ['approve waive', () => import('./commands/approve.ts')],
  ['vault', () => import('./commands/vault.ts')],
  ['log handoff status', () => import('./commands/worklog.ts')],
  ['record recall knowledge', () => import('./commands/knowledge.ts')],
  ['report', () => import('./commands/report.ts')],
  ['run mcp', () => import('./commands/agents.ts')],
  ['hook', () => import('./commands/hook.ts')],
];

/** The commands whose result is a verdict. */
const CHECKS = ['check', 'lint', 'run', 'vault validate', 'knowledge verify'];

/** A program that asked for JSON gets JSON, even when its command line could not be parsed. */
function requestedFormat(args: readonly string[]): Format {
  const asked = args.findLast((arg, index) => arg.startsWith('--format=') || args[index - 1] === '--format');
  const isCheck = CHECKS.some((command) => command.split(' ').every((word, index) => args[index] === word));
  const offered: readonly Format[] = isCheck ? FORMATS : ['json'];
  return offered.find((format) => format === asked?.replace('--format=', '')) ?? 'text';
}

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('agent-gate')
    .description("Decides from git and the test runner whether a coding agent's work is really done.")
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.');
  const wanted = GROUPS.filter(([names]) => names.split(' ').includes(args[0] ?? ''));
  for (const [, load] of wanted.length > 0 ? wanted : GROUPS) (await load()).register(program);
  if (wanted.length === 0) arrangeHelp(program);
  await program.parseAsync(args, { from: 'user' });
}

async function fail(error: unknown): Promise<void> {
  const format = requestedFormat(process.argv.slice(2));
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError && (error.exitCode === 0 || format === 'text'))
    process.exitCode = error.exitCode && 2;
  else await conclude(errorReport(error), format);
}

runToEnd(() => main(process.argv.slice(2)), fail);
