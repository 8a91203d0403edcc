// What is known about the exit status of ordinary programs. This file does not load the parser.
import { UNKNOWN } from './command.ts';

/** Programs that succeed whatever came before them. */
const ALWAYS_SUCCEED = new Set([':', 'true', 'pass', 'echo', 'printf', 'sleep', 'pwd', 'date']);

/** Builtins whose arguments set variables. */
export const DECLARATIONS = new Set(['export', 'declare', 'typeset', 'local', 'readonly']);
export const SHELLS = new Set(['sh', 'bash', 'zsh', 'dash', 'ksh']);
/** Builtins that change how the script ends, or run text as code. */
const CONTROL_BUILTINS = new Set(['exit', 'return', 'set', 'trap', 'eval']);

/** The command `q1` or `Q 2`, with which sed chooses its exit status. */
const SED_QUITS_WITH_STATUS = /[qQ] *[1-9]/;
const AWK_CHOOSES_STATUS = /\b(exit|system)\b/;

function readsProgramFile(arg: string): boolean {
  return arg.startsWith('--file') || /^-[nrE]*f/.test(arg);
}

const never = (): boolean => false;
const always = (): boolean => true;
const sedCanFail = (arg: string): boolean => SED_QUITS_WITH_STATUS.test(arg) || readsProgramFile(arg);
const awkCanFail = (arg: string): boolean => AWK_CHOOSES_STATUS.test(arg) || readsProgramFile(arg);
const sortCanFail = (arg: string): boolean => arg.startsWith('--check') || /^-[a-zA-Z]*[cC]/.test(arg);

/**
 * Programs that only reshape or search the text that is piped to them, and know nothing about test results. Each has a
 * function that tells whether an argument lets the filter's exit status depend on that text.
 */
const TEXT_FILTERS = new Map<string, (arg: string) => boolean>([
  ['awk', awkCanFail],
  ['cat', never],
  ['column', never],
  ['cut', never],
  ['egrep', always],
  ['fgrep', always],
  ['fold', never],
  ['gawk', awkCanFail],
  ['grep', always],
  ['gsed', sedCanFail],
  ['head', never],
  ['less', never],
  ['mawk', awkCanFail],
  ['more', never],
  ['nl', never],
  ['sed', sedCanFail],
  ['sort', sortCanFail],
  ['tac', never],
  ['tail', never],
  ['tee', never],
  ['tr', never],
  ['uniq', never],
  ['wc', never],
]);

/** The name in a word such as `/usr/bin/env`, `npx.cmd` or `jest@30`. */
export function programName(word: string): string {
  const file = word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1);
  const versionAt = file.indexOf('@', 1);
  const name = versionAt < 0 ? file : file.slice(0, versionAt);
  return name.endsWith('.exe') || name.endsWith('.cmd') ? name.slice(0, -4) : name;
}

export function isTextFilter(name: string): boolean {
  return TEXT_FILTERS.has(name);
}

export function programCanFail(name: string, args: readonly string[], isPiped: boolean): boolean {
  if (ALWAYS_SUCCEED.has(name)) return false;
  const makesItFail = isPiped ? TEXT_FILTERS.get(name) : undefined;
  // An argument that is only known at run time may be anything.
  return !makesItFail || args.some((arg) => makesItFail(arg) || (makesItFail !== never && arg.includes(UNKNOWN)));
}

/** Words without quotes, variables or operators, as in `npm test -- --ci`. */
const PLAIN_WORDS = /^[\w./-]+( +[\w./:=@,+*-]+)*$/;

/** Whether a line only starts one ordinary program. Such a line can fail, and telling so needs no parser. */
export function isPlainProgram(line: string): boolean {
  if (!PLAIN_WORDS.test(line)) return false;
  // Behind a launcher any word may be the program.
  const names = line.split(' ').map(programName);
  const special = [ALWAYS_SUCCEED, DECLARATIONS, SHELLS, CONTROL_BUILTINS];
  return !names.some((name) => special.some((set) => set.has(name)));
}
