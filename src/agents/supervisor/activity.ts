import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';

/** When something below `folder` changed, if that was after `since`. Ignored files count: a build is activity too. */
async function changeSince(folder: string, since: number): Promise<number | undefined> {
  // The agent removes files while they are looked at, which changes the time of their folder.
  const names = (await readdir(folder).catch(() => [])).filter((name) => name !== '.git');
  const paths = names.map((name) => join(folder, name));
  const stats = await Promise.all([folder, ...paths].map((path) => lstat(path).catch(() => undefined)));
  const latest = stats.reduce((time, stat) => Math.max(time, stat?.ctimeMs ?? 0), 0);
  if (latest > since) return latest;
  for (const path of paths.filter((_, index) => stats[index + 1]?.isDirectory())) {
    const found = await changeSince(path, since);
    if (found) return found;
  }
  return undefined;
}

interface Watch {
  /** The agent printed something. */
  heard(): void;
  end(): void;
}

/** Calls `onIdle` after `idleMs` without output or file activity. The disk is only read once the agent is silent. */
export function watchActivity(root: string, idleMs: number, onIdle: () => void): Watch {
  let active = Date.now();
  let ended = false;
  const look = async (): Promise<void> => {
    const since = Date.now() - idleMs;
    const changed = active <= since ? await changeSince(root, since) : undefined;
    // A network drive's clock may be ahead of ours.
    active = Math.max(active, Math.min(changed ?? 0, Date.now()));
    if (ended) return;
    if (active <= since) onIdle();
    else timer = setTimeout(look, Math.max(active + idleMs - Date.now(), idleMs / 10));
  };
  let timer = setTimeout(look, idleMs);
  return {
    heard() {
      active = Date.now();
    },
    end() {
      ended = true;
      clearTimeout(timer);
    },
  };
}
