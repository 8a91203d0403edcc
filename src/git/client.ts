// Git is spawned directly: a static check is little more than its git calls, and each one's exit code matters.
import { decodeName, encodeName } from '../model/decode.ts';
import { type Captured, capture, type SpawnOptions } from '../system/spawn.ts';
import { gitError } from './failure.ts';

export interface GitOptions extends Partial<SpawnOptions> {
  /** Exit codes besides 0 that are an answer, not a failure. */
  readonly answers?: readonly number[];
}

export type Git = (args: readonly string[], options?: GitOptions) => Promise<Captured>;

/** `env` in a call adds to the client's. */
export function gitClient(cwd: string, env: NodeJS.ProcessEnv): Git {
  return async (args, { answers = [], ...options } = {}) => {
    const result = await capture(['git', ...args], { cwd, ...options, env: { ...env, ...options.env } });
    if (result.exitCode === 0 || answers.includes(result.exitCode ?? -1)) return result;
    const verb = args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith('-'));
    throw gitError(verb ?? '', result.stderr || `exit code ${result.exitCode}`);
  };
}

export function linesOf({ stdout }: Captured): string[] {
  return stdout.toString().split('\n').filter(Boolean);
}

/** The fields of `-z` output. */
export function fieldsOf({ stdout }: Captured): string[] {
  const fields: string[] = [];
  for (let start = 0, end = stdout.indexOf(0); end >= 0; start = end + 1, end = stdout.indexOf(0, start)) {
    fields.push(decodeName(stdout.subarray(start, end)));
  }
  return fields;
}

/** Input for `-z --stdin`. */
export function inputOf(fields: readonly string[]): Buffer {
  return encodeName(fields.map((field) => `${field}\0`).join(''));
}
