import { spawn } from 'node:child_process';

/**
 * Has a shell run `script` if we are killed too abruptly to clean up. It waits on a pipe, which our death closes, in a
 * session of its own, which no kill of our group reaches. Returns the way to call it off. Windows has no such shell.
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
