// Runs one git command through simple-git, with the library's defaults set to what the client promises.
import { simpleGit } from 'simple-git';
import { type Captured, type SpawnOptions, startError } from '../system/spawn.ts';

export async function runSimpleGit(
  args: readonly string[],
  { cwd, env = {}, input = '' }: SpawnOptions,
  silenceMs?: number,
): Promise<Captured> {
  const variables = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  let result: Captured | undefined;
  const git = simpleGit({
    baseDir: cwd,
    // By default the library refuses settings that start programs. These are the user's own, or come from our code.
    allowEnvironment: Object.keys(variables),
    allowConfig: ['*'],
    unsafe: { allowUnsafeConfigEnvCount: true, allowUnsafeConfigPaths: true, allowUnsafeTemplateDir: true },
    completion: { onClose: true, onExit: false },
    // An empty string would leave git's input open.
    input: () => Buffer.from(input),
    timeout: silenceMs === undefined ? undefined : { block: silenceMs },
    // Only this callback is given the exit code and the bytes. By default a git that fails in silence is a success.
    errors(error, { exitCode, stdOut, stdErr }) {
      result = { exitCode, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString().trim() };
      // Node gives a program that could not be started a negative code, and a timeout comes as an Error.
      return exitCode < 0 || (error instanceof Error && 'plugin' in error) ? error : undefined;
    },
  });
  try {
    await git.env(variables).raw([...args]);
  } catch (error) {
    if (!result || !(error instanceof Error)) throw error;
    if ((result.exitCode ?? 0) >= 0) return { ...result, exitCode: null, stderr: error.message };
    // The library keeps only the text of Node's error.
    const code = result.stderr.includes('ENOENT') ? 'ENOENT' : undefined;
    throw startError('git', Object.assign(error, { code }));
  }
  if (!result) throw new Error('simple-git gave no result.');
  return result;
}
