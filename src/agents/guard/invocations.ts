// Lists the programs that a shell line would start, in order.
import { homedir } from 'node:os';
import { isAbsolute, resolve } from 'node:path';
import { SHELL_LIMITS, type ShellLimits, type SimpleCommand, UNKNOWN } from '../../shell/command.ts';
import { readOptions } from '../../shell/options.ts';
import { programName, SHELLS } from '../../shell/programs.ts';
import { Variables } from '../../shell/variables.ts';
import { walkScript } from '../../shell/walk.ts';

/** A redirection into a file is listed as a program of this name, with the file as its argument. */
export const REDIRECT = '>';

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
  readonly env: Variables;
  readonly cwd: string;
  /** A here-document or here-string. */
  readonly input?: string;
}

export interface ShellLine {
  readonly invocations: readonly Invocation[];
  /** The part of the line that was not read, in words. */
  readonly unread?: string;
}

const PAST_LIMIT: Readonly<Record<keyof ShellLimits, string>> = {
  depth: `blocks that are nested more than ${SHELL_LIMITS.depth} deep`,
  shells: `shells that are nested more than ${SHELL_LIMITS.shells} deep`,
  commands: `the calls of functions after the first ${SHELL_LIMITS.commands} commands`,
  expansion: 'variables that expand to too much text',
  conditions: `commands that run under more than ${SHELL_LIMITS.conditions} conditions`,
};

/** The gate as an installed program, as a file in its package, or as the script that its hooks call. */
const GATE_PROGRAM = /(^|\/)agent-gate(@[^/]*)?(\/dist\/cli\.cjs)?$|(\.|\/)agent-gate\/hooks\/run\.sh$/;
const HOOK_MANAGERS = new Set(['lefthook', 'husky']);
/** These start a program or a file that is named without a subcommand, as in `yarn husky` and `node cli.cjs`. */
const STARTERS = new Set(['npm', 'pnpm', 'yarn', 'bun', 'node', ...SHELLS]);
const STARTER_VALUE_OPTIONS = ['-C', '--dir', '--prefix', '--filter', '--cwd'];

/** Resolves `path` in `cwd`. `..` after an unknown folder does not lead back to a known one. */
export function locatedIn(cwd: string, path: string): string {
  const isUnknown = path.includes(UNKNOWN) || (cwd.includes(UNKNOWN) && !isAbsolute(path));
  return isUnknown ? UNKNOWN : resolve(cwd, path);
}

function isGate(path: string): boolean {
  return GATE_PROGRAM.test(path) || path === process.argv[1];
}

/** `yarn rm` is Yarn's own command and not `rm`. So only the tools that the guard watches count as started this way. */
function programOf({ started }: SimpleCommand): Pick<Invocation, 'program' | 'args'> {
  if (isGate(started.path)) return { program: 'agent-gate', args: started.args };
  if (STARTERS.has(started.name)) {
    const [path = '', ...args] = readOptions(started.args, STARTER_VALUE_OPTIONS, true).operands;
    if (isGate(path)) return { program: 'agent-gate', args };
    if (HOOK_MANAGERS.has(programName(path))) return { program: programName(path), args };
  }
  return { program: started.name, args: started.args };
}

function invocationsOf(command: SimpleCommand): Invocation[] {
  const { started, cwd, input, writes, words } = command;
  const { env } = started;
  const redirects = writes.map((path) => ({ program: REDIRECT, args: [path], env, cwd }));
  if (words.length === 0 || command.role === 'shell') return redirects;
  return [...redirects, { ...programOf(command), env, cwd, input }];
}

export function readShell(line: string, cwd: string): ShellLine {
  const { commands, exceededLimit } = walkScript(line, {
    cwd,
    env: new Variables().with('HOME', homedir()),
    changeFolder: (from, target) => locatedIn(from, target ?? UNKNOWN),
  });
  return { invocations: commands.flatMap(invocationsOf), unread: exceededLimit && PAST_LIMIT[exceededLimit] };
}
