// Finds the program that a command really starts.
import { launchAt, startedProgram } from '../../shell/launchers.ts';
import { nameOf } from '../path-names.ts';
import { matchesSome, type Tools } from '../tools.ts';
import type { Call } from './call.ts';

/** For example `$(which jest)` and `$(yarn bin jest)`. */
const LOOKED_UP_PROGRAM = /^\$\((?:\w+ bin|which|command -v) ([\w-]+)\)$/;
/** An absolute path, or one that starts with a variable. */
const OUTSIDE_REPOSITORY = /^\/|^\$.*\//;
const PROGRAM_ENDING = /\.([cm]?js|exe|cmd)$/;
const VERSION = /(?<=\w)@[\w.^~-]+$/;
/** The variable in `${PREFIX}pytest`. */
const PREFIX_VARIABLE = /^\$\{\w+\}(?=[a-z])/;

export function isInstalledProgram(tools: Tools, word: string): boolean {
  return OUTSIDE_REPOSITORY.test(word) || matchesSome(tools.all('installedPrograms'), word);
}

/** The program's bare name: a path into installed packages, a version or an ending does not matter. */
export function programOf(tools: Tools, written: string): string {
  const word = written.replace(LOOKED_UP_PROGRAM, '$1');
  const name = isInstalledProgram(tools, word) ? nameOf(word).replace(PROGRAM_ENDING, '') : word;
  return name.replace(VERSION, '').replace(PREFIX_VARIABLE, '');
}

/** Returns the command that `call` starts, if it is a launcher such as `npx` or `env`. */
export function launched(call: Call): Call | undefined {
  const launch = launchAt(call.words);
  // The project's scripts were looked at before, so this is a task whose definition is not known.
  if (!launch || launch.launcher.prefersScripts) return undefined;
  const { path, args, env } = startedProgram(call.words, call.env, [launch]);
  return { ...call, env, words: [path, ...args] };
}
