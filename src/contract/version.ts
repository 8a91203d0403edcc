import type { Contract, Lock } from '../model/contract.ts';
import { isMapping } from '../model/digest.ts';
import { globProblem, globs } from '../model/glob.ts';
import { contractFile, contractFiles, lockFile } from '../model/layout.ts';
import type { Problem } from '../model/problem.ts';
import { listOf } from '../model/schema.ts';
import { parseYaml } from '../model/yaml.ts';
import { parseLock } from './lock.ts';
import { parseContract } from './parse-contract.ts';
import { firstOf, type ReadText } from './policy.ts';

/** A contract and its lock as one tree has them. */
export interface Version {
  readonly path: string;
  readonly hasContract: boolean;
  readonly hasLock: boolean;
  /** Each is there only if its file is sound. */
  readonly contract?: Contract;
  readonly lock?: Lock;
  readonly problems: readonly (Problem & { readonly path: string })[];
}

export interface Frozen extends Version {
  readonly contract: Contract;
  readonly lock: Lock;
}

export function isFrozen(version: Version): version is Frozen {
  return version.contract !== undefined && version.lock?.contract === version.contract.digest;
}

export async function versionOf(path: string, text?: string, lockPath = '', lockText?: string): Promise<Version> {
  const contract = text === undefined ? undefined : await parseContract(path, text);
  const lock = lockText === undefined ? undefined : parseLock(lockPath, lockText);
  return {
    path,
    hasContract: text !== undefined,
    hasLock: lockText !== undefined,
    contract: contract?.value,
    lock: lock?.value,
    problems: [
      ...(contract?.problems ?? []).map((problem) => ({ ...problem, path })),
      ...(lock?.problems ?? []).map((problem) => ({ ...problem, path: lockPath })),
    ],
  };
}

export async function readVersion(read: ReadText, name: string): Promise<Version> {
  const [found, lockText] = await Promise.all([firstOf(read, contractFiles(name)), read(lockFile(name))]);
  return versionOf(found?.path ?? contractFile(name), found?.text, lockFile(name), lockText);
}

/**
 * Whom a contract is issued to, read without judging the rest of it: one team's faulty contract must not stop
 * another's branch. `unknown` means that the file is too broken to tell.
 */
export function issuedTo(text: string): ((branch: string) => boolean) | 'nobody' | 'unknown' {
  const source = parseYaml(text).value;
  if (!source) return /^[ {]*["']?branch["']?\s*:/m.test(text) ? 'unknown' : 'nobody';
  const patterns = listOf(isMapping(source.data) ? (source.data.branch ?? undefined) : undefined).map(String);
  if (patterns.length === 0) return 'nobody';
  return patterns.some(globProblem) ? 'unknown' : globs(patterns);
}
