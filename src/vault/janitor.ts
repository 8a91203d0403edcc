import { runCommand } from '../system/spawn.ts';

/** Its output has nowhere to go once the gate is dead. The second removal is for a test that was still writing. */
const WATCH = `trap '' PIPE; while printf .; do sleep 0.2; done
for round in 1 2; do chmod -R u+rwX "$@"; rm -rf "$@"; sleep 1; done`;
const LONGEST_MS = 2 ** 31 - 1;

/** Has another process remove `folders` if the gate is killed too abruptly to do so itself. Returns its dismissal. */
export function postJanitor(folders: readonly string[]): () => void {
  const dismissal = new AbortController();
  if (process.platform !== 'win32') {
    const options = { cwd: '/', env: { PATH: process.env.PATH }, timeoutMs: LONGEST_MS, signal: dismissal.signal };
    runCommand(['/bin/sh', '-c', WATCH, 'janitor', ...folders], options).catch(() => {});
  }
  return () => dismissal.abort();
}
