// Finds the program behind a launcher, by the table in launcher-table.ts. This file does not load the parser.
import { type StartedProgram, UNKNOWN } from './command.ts';
import { LAUNCHERS, type Launcher } from './launcher-table.ts';
import { programName } from './programs.ts';
import type { Variables } from './variables.ts';

/** What one launcher starts. */
export interface Launch {
  readonly launcher: Launcher;
  /** The index of the word that names the program. */
  readonly programAt: number;
  /** The shell script that it runs, if it is given one in place of a program. */
  readonly script?: string;
  readonly assignments: Readonly<Record<string, string>>;
}

interface Row {
  readonly launcher: Launcher;
  readonly subcommand?: string;
}

const ASSIGNMENT = /^(\w+)=(.*)$/s;
/** A count or a duration, such as `3` or `1.5m`. It belongs to the launcher, even after an option that we do not know. */
const NUMBER = /^\d[\d.]*[smhd]?$/;
/** The version in `python3.12`. */
const TRAILING_VERSION = /\d[\d.]{0,8}$/;

const ROWS = new Map<string, Row[]>();
for (const launcher of LAUNCHERS) {
  for (const command of launcher.commands) {
    const [program = '', subcommand] = command.split(' ');
    const others = ROWS.get(program) ?? [];
    // `dotenv run` is tried before `dotenv`.
    ROWS.set(program, subcommand ? [{ launcher, subcommand }, ...others] : [...others, { launcher }]);
  }
}

interface Option {
  readonly name: string;
  /** The value, if it is in the same word. */
  readonly attached?: string;
}

function takesValue({ valueOptions = [], scriptOptions = [] }: Launcher, name: string): boolean {
  return valueOptions.includes(name) || scriptOptions.includes(name);
}

/** Reads an option. In a group such as `-Im`, the one that matters is the first with a meaning, or else the last. */
function readOption(launcher: Launcher, word: string): Option {
  if (word.startsWith('--') || takesValue(launcher, word)) {
    const equalsAt = word.indexOf('=');
    return equalsAt < 0 ? { name: word } : { name: word.slice(0, equalsAt), attached: word.slice(equalsAt + 1) };
  }
  for (let at = 1; at < word.length - 1; at++) {
    const name = `-${word[at]}`;
    if (takesValue(launcher, name) || launcher.queryOptions?.includes(name)) {
      return { name, attached: word.slice(at + 1) };
    }
  }
  return { name: `-${word.at(-1)}` };
}

/** Returns the index after the subcommand. Options may come before it, as in `pnpm --filter web exec`. */
function skipSubcommand({ launcher, subcommand }: Row, words: readonly string[], start: number): number | undefined {
  if (subcommand === undefined) return start;
  let at = start;
  for (let word = words[at]; word?.startsWith('-'); word = words[at]) {
    const { name, attached } = readOption(launcher, word);
    at += takesValue(launcher, name) && attached === undefined ? 2 : 1;
  }
  return words[at] === subcommand ? at + 1 : undefined;
}

function isVariable(word: string): boolean {
  return word.startsWith('$') || word.startsWith(UNKNOWN);
}

function readArguments(launcher: Launcher, words: readonly string[], start: number): Launch | undefined {
  const { programAfter } = launcher;
  const assignments: Record<string, string> = {};
  let operands = launcher.operands ?? 0;
  let markerAt: number | undefined;
  let awaitsMarker = programAfter !== undefined;

  for (let at = start; at < words.length; at++) {
    const word = words[at] ?? '';
    if (launcher.runsShell) return { launcher, programAt: at, script: words.slice(at).join(' '), assignments };
    const [, variable, value = ''] = ASSIGNMENT.exec(word) ?? [];
    if (variable !== undefined) {
      assignments[variable] = value;
    } else if (word.startsWith('-')) {
      const { name, attached } = readOption(launcher, word);
      if (launcher.queryOptions?.includes(name)) return undefined;
      if (name === programAfter) awaitsMarker = false;
      if (takesValue(launcher, name) && attached === undefined) at++;
      if (launcher.scriptOptions?.includes(name)) {
        return { launcher, programAt: at, script: attached ?? words[at] ?? '', assignments };
      }
    } else if (operands > 0) {
      operands--;
    } else if (awaitsMarker && (programAfter === '--' || isVariable(word))) {
      // The tools in `mise exec node@20 -- jest`, or the further options in `coverage run $FLAGS -m pytest`.
      markerAt ??= words.indexOf(programAfter ?? '', at);
      if (markerAt < 0 && launcher.isMarkerOptional) return { launcher, programAt: at, assignments };
    } else if (!NUMBER.test(word)) {
      return awaitsMarker && !launcher.isMarkerOptional ? undefined : { launcher, programAt: at, assignments };
    }
  }
  return undefined;
}

/** Returns what the launcher at `words[start]` starts. Returns undefined if that word is no launcher, or starts nothing. */
export function launchAt(words: readonly string[], start = 0): Launch | undefined {
  const name = programName(words[start] ?? '');
  const rows = ROWS.get(name) ?? ROWS.get(name.replace(TRAILING_VERSION, '')) ?? [];
  for (const row of rows) {
    const argumentsAt = skipSubcommand(row, words, start + 1);
    if (argumentsAt !== undefined) return readArguments(row.launcher, words, argumentsAt);
  }
  return undefined;
}

/** The launchers at the start of a command, outermost first. */
export function launchesIn(words: readonly string[]): Launch[] {
  const launches: Launch[] = [];
  for (let launch = launchAt(words); launch; launch = launchAt(words, launch.programAt)) {
    launches.push(launch);
    if (launch.script !== undefined) break;
  }
  return launches;
}

/** The command that remains of `words` after these launches. A shell script becomes `sh -c SCRIPT`. */
export function startedProgram(words: readonly string[], env: Variables, launches: readonly Launch[]): StartedProgram {
  const last = launches.at(-1);
  const [path = '', ...args] = last?.script === undefined ? words.slice(last?.programAt) : ['sh', '-c', last.script];
  if (launches.some(({ launcher }) => launcher.removesDashes) && args.includes('--'))
    args.splice(args.indexOf('--'), 1);
  let innerEnv = env;
  for (const { assignments } of launches) innerEnv = innerEnv.withAll(assignments);
  return { path, name: programName(path), args, env: innerEnv };
}
