// Makes commands that read a file, change it and write it back take turns.
import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { WriteConflict } from './atomic-write.ts';

/** The lock is an empty folder, which git cannot commit. */
const LOCK_NAME = '.agent-gate.lock';
/** A lock that has not been renewed for this long is taken over: its holder was killed, or is stalled. */
const STALE_MS = 5000;
const WAIT_SECONDS = 60;
const TRIES_A_SECOND = 10;
const ATTEMPTS = 3;

async function acquire(folder: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  const lockfilePath = join(folder, LOCK_NAME);
  const options = { lockfilePath, stale: STALE_MS, onCompromised: () => undefined };
  for (let tries = 0; tries < WAIT_SECONDS * TRIES_A_SECOND; tries++) {
    try {
      return await lockfile.lock(folder, options);
    } catch (error) {
      // The library's own retries would also wait out an error that cannot pass, such as a read-only folder.
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await new Promise((resume) => setTimeout(resume, 1000 / TRIES_A_SECOND));
    }
  }
  throw new GateError(
    `Another agent-gate command has held ${lockfilePath} for ${WAIT_SECONDS} seconds. Nothing was changed. ` +
      'Run this one again when it has ended.',
  );
}

/**
 * Runs `update` while holding the lock of `folder`. A holder that stalls loses the lock, so `update` must write with
 * `replaceAtomically`, which then refuses. It is started again in that case, and must read its files anew.
 */
export async function withLock<T>(folder: string, update: () => Promise<T> | T): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    const release = await acquire(folder);
    try {
      return await update();
    } catch (error) {
      if (!(error instanceof WriteConflict) || attempt === ATTEMPTS) throw error;
    } finally {
      // This fails if the lock was taken over, and then there is nothing to release.
      await release().catch(() => undefined);
    }
  }
}
