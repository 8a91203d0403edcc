// The one way to run git. Every call gets the exit code and the exact bytes of the output, and fails in the same words.
import { isUtf8 } from 'node:buffer';
import { decodeName, encodeName } from '../model/decode.ts';
import { type Captured, capture, captureThroughFile, type SpawnOptions } from '../system/spawn.ts';
import { gitError } from './failure.ts';

export interface GitOptions extends Partial<SpawnOptions> {
  /** Exit codes besides 0 that are an answer, not a failure. */
  readonly answers?: readonly number[];
  /** For long output that git should write while this process is busy. It is the path of a new temporary file. */
  readonly bufferFile?: string;
}

/** The `env` of a call adds to the client's. */
export type Git = (args: readonly string[], options?: GitOptions) => Promise<Captured>;

type StartGit = (args: readonly string[], options: SpawnOptions & GitOptions) => Promise<Captured>;

const SUBCOMMAND = /^[a-z][a-z-]*$/;

function client(startGit: StartGit, cwd: string, env: NodeJS.ProcessEnv): Git {
  return async (args, { answers = [], ...options } = {}) => {
    const result = await startGit(args, { cwd, ...options, env: { ...env, ...options.env } });
    if (result.exitCode === 0 || answers.includes(result.exitCode ?? -1)) return result;
    const subcommand = args.find((arg) => SUBCOMMAND.test(arg)) ?? '';
    throw gitError(subcommand, result.stderr || `exit code ${result.exitCode}`);
  };
}

/** Runs git through simple-git. With `silenceMs`, a git that prints nothing for that long is stopped. */
export function gitClient(cwd: string, env: NodeJS.ProcessEnv, silenceMs?: number): Git {
  const startGit: StartGit = async (args, options) =>
    (await import('./simple-git.ts')).runSimpleGit(args, options, silenceMs);
  return client(startGit, cwd, env);
}

/**
 * Spawns git directly, for the calls that a hook waits for. Loading simple-git takes about as long as three such
 * calls, and it pauses for 50 ms after each call that prints nothing.
 */
export function directGitClient(cwd: string, env: NodeJS.ProcessEnv): Git {
  const startGit: StartGit = (args, { bufferFile, ...options }) =>
    bufferFile ? captureThroughFile(['git', ...args], options, bufferFile) : capture(['git', ...args], options);
  return client(startGit, cwd, env);
}

export function linesOf({ stdout }: Captured): string[] {
  return stdout.toString().split('\n').filter(Boolean);
}

/** The fields of `-z` output. */
export function fieldsOf({ stdout }: Captured): string[] {
  if (isUtf8(stdout)) return decodeName(stdout).split('\0').slice(0, -1);
  // Decoding is slow where some bytes are not UTF-8, so the other fields are kept apart from those.
  const fields: string[] = [];
  let start = 0;
  for (let end = stdout.indexOf(0); end >= 0; end = stdout.indexOf(0, start)) {
    fields.push(decodeName(stdout.subarray(start, end)));
    start = end + 1;
  }
  return fields;
}

/** Input for `-z --stdin`. */
export function inputOf(fields: readonly string[]): Buffer {
  return encodeName(fields.map((field) => `${field}\0`).join(''));
}
