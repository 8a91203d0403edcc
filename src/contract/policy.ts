import { GateError } from '../model/error.ts';
import { CONFIG_FILES } from '../model/layout.ts';
import { DEFAULT_POLICY, type Policy } from '../model/policy.ts';
import { describeProblems, type Parsed } from '../model/problem.ts';
import { type Files, firstSource } from './source.ts';

/** Reads a path that is relative to the repository's root, from a snapshot or from disk. */
export type ReadText = (path: string) => Promise<string | undefined> | string | undefined;

export interface FoundFile {
  readonly path: string;
  readonly text: string;
}

export async function firstOf(read: ReadText, paths: readonly string[]): Promise<FoundFile | undefined> {
  for (const path of paths) {
    const text = await read(path);
    if (text !== undefined) return { path, text };
  }
  return undefined;
}

export async function readPolicy(files: Files): Promise<Parsed<Policy> & { readonly path?: string }> {
  const found = await firstSource(files, CONFIG_FILES);
  if (!found) return { value: DEFAULT_POLICY };
  const { parsePolicyFile } = await import('./parse-policy.ts');
  return { ...(await parsePolicyFile(found)), path: found.path };
}

/** For commands that cannot go on without a sound policy. */
export async function requirePolicy(files: Files): Promise<Policy> {
  const { value, problems, path = '' } = await readPolicy(files);
  if (!value) throw new GateError(describeProblems(path, problems));
  return value;
}
