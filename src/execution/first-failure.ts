// Ends a run as soon as one of its tests has failed, whatever the runner's own options are.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, readText } from '../system/files.ts';
import type { ExecutionTools } from './tools.ts';

const FAILED_RECORD = /"status": ?"failed"/;
const INTERVAL_MS = 40;
/** A file that has grown is read again only once it has grown by this share, which keeps the work linear. */
const MIN_GROWTH = 0.05;

export interface FailureWatch {
  readonly signal: AbortSignal;
  stop(): void;
}

/** `folder` is where the probes write. */
export function watchForFailure(tools: ExecutionTools, folder: string): FailureWatch {
  const patterns = [FAILED_RECORD, ...tools.flatMap(({ resultReader }) => resultReader?.failedLine ?? [])];
  const controller = new AbortController();
  const sizes = new Map<string, number>();
  const showsFailure = (path: string): boolean => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size <= (sizes.get(path) ?? 0) * (1 + MIN_GROWTH)) return false;
    sizes.set(path, stats.size);
    const text = readText(path) ?? '';
    return patterns.some((pattern) => pattern.test(text));
  };
  const timer = setInterval(() => {
    try {
      if (namesIn(folder).some((name) => showsFailure(join(folder, name)))) controller.abort();
    } catch {
      // The run then goes on to its end, where a folder that cannot be read is reported.
    }
  }, INTERVAL_MS);
  return { signal: controller.signal, stop: () => clearInterval(timer) };
}
