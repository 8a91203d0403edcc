// The files of named commands, such as package.json, that lie above some tests.
import { posix } from 'node:path';
import type { TaskFile } from './select-tests.ts';
import type { ExecutionTools } from './tools.ts';

export interface Manifest {
  readonly path: string;
  readonly kind: TaskFile;
  readonly text: string;
  /** Its text with its commands rewritten. Undefined if that changes none. */
  readonly rewrittenText?: string;
}

/** Nearest first. */
export function foldersAbove(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

/** `read` gives the text of a file of the checkout, if it has one. */
export function manifestsAbove(
  tools: ExecutionTools,
  paths: readonly string[],
  read: (path: string) => string | undefined,
  rewrite: (command: string) => string,
): Manifest[] {
  const manifests: Manifest[] = [];
  for (const folder of new Set(paths.flatMap(foldersAbove))) {
    for (const kind of tools.flatMap(({ taskFile }) => taskFile ?? [])) {
      const path = posix.join(folder, kind.name);
      const text = read(path);
      if (text !== undefined) manifests.push({ path, kind, text, rewrittenText: kind.rewriteTasks(text, rewrite) });
    }
  }
  return manifests;
}
