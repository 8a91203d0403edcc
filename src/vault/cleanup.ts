import { ifKilled } from '../system/watchdog.ts';

/** The later rounds are for a test that was still writing. */
const REMOVE = 'for pause in 1 4 0; do chmod -R u+rwX "$@"; rm -rf "$@"; sleep $pause; done';

/** Has another process remove `folders` if the gate is killed outright. Returns its dismissal. */
export function startCleanup(folders: readonly string[]): () => void {
  return ifKilled(REMOVE, folders);
}
