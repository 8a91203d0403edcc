// Git is spawned directly: a static check is little more than its git calls, and each one's exit code matters.
import { GateError } from '../model/error.ts';
import { type Captured, capture, type SpawnOptions } from '../system/spawn.ts';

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
    throw new GateError(`\`git ${verb}\` failed: ${result.stderr || `exit code ${result.exitCode}`}`);
  };
}

export function linesOf({ stdout }: Captured): string[] {
  return stdout.toString().split('\n').filter(Boolean);
}

/** The fields of `-z` output. */
export function fieldsOf({ stdout }: Captured): string[] {
  return stdout.toString().split('\0').slice(0, -1);
}
