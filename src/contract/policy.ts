import { GateError } from '../model/error.ts';
import { CONFIG_FILES } from '../model/layout.ts';
import { DEFAULT_POLICY, type Policy } from '../model/policy.ts';
import { describeProblems, type Parsed } from '../model/problem.ts';

/** Reads a path that is relative to the repository's root, from a snapshot or from disk. */
export type ReadText = (path: string) => Promise<string | undefined> | string | undefined;

export interface Found {
  readonly path: string;
  readonly text: string;
}

export async function firstOf(read: ReadText, paths: readonly string[]): Promise<Found | undefined> {
  for (const path of paths) {
    const text = await read(path);
    if (text !== undefined) return { path, text };
  }
  return undefined;
}

export async function readPolicy(read: ReadText): Promise<Parsed<Policy> & { readonly path?: string }> {
  const found = await firstOf(read, CONFIG_FILES);
  if (!found) return { value: DEFAULT_POLICY };
  const { parsePolicy } = await import('./parse-policy.ts');
  return { ...(await parsePolicy(found.path, found.text)), path: found.path };
}

/** For commands that cannot go on without a sound policy. */
export async function requirePolicy(read: ReadText): Promise<Policy> {
  const { value, problems, path = '' } = await readPolicy(read);
  if (!value) throw new GateError(describeProblems(path, problems));
  return value;
}
