import { spawn } from 'node:child_process';

/**
 * Starts a shell that runs `script` if this process is killed too abruptly to clean up. The shell waits on a pipe,
 * which closes when this process dies. It has a session of its own, so a kill of our process group does not reach it.
 * Returns a function that cancels it. On Windows this does nothing.
 */
export function ifKilled(script: string, args: readonly string[]): () => void {
  if (process.platform === 'win32') return () => {};
  const watchdog = spawn('/bin/sh', ['-c', `read -r _ && exit\n${script}`, 'watchdog', ...args], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH },
    cwd: '/',
  });
  // If it cannot start, and so has no pipe, all that is lost is the clean-up after a SIGKILL.
  watchdog.on('error', () => {}).stdin?.on('error', () => {});
  return () => watchdog.stdin?.end('\n');
}
