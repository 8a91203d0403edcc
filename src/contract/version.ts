import type { Contract, Lock } from '../model/contract.ts';
import { REPLACEMENT_CHARACTER } from '../model/decode.ts';
import { isMapping } from '../model/digest.ts';
import { globProblem, globs } from '../model/glob.ts';
import { contractFile, contractFiles, lockFile } from '../model/layout.ts';
import type { Parsed, Problem } from '../model/problem.ts';
import { listOf } from '../model/schema.ts';
import { parseYaml } from '../model/yaml.ts';
import { parseLock } from './lock.ts';
import { parseContract } from './parse-contract.ts';
import { type Files, firstSource, type GoverningFile, readSource } from './source.ts';
import { unreadable } from './unreadable.ts';

/** A contract and its lock as one tree has them. */
export interface ContractVersion {
  readonly path: string;
  readonly hasContract: boolean;
  readonly hasLock: boolean;
  /** Each is there only if its file is sound. */
  readonly contract?: Contract;
  readonly lock?: Lock;
  readonly problems: readonly (Problem & { readonly path: string })[];
}

export interface FrozenVersion extends ContractVersion {
  readonly contract: Contract;
  readonly lock: Lock;
}

export function isFrozen(version: ContractVersion): version is FrozenVersion {
  return version.contract !== undefined && version.lock?.contract === version.contract.digest;
}

/** Keys that only describe the work. A contract that is already frozen holds though they cannot be decoded. */
const PROSE_KEYS = ['goal', 'desc'];

async function parseContractFile(file: GoverningFile, lock?: Lock): Promise<Parsed<Contract>> {
  const parsed = unreadable(file, PROSE_KEYS) ?? (await parseContract(file.path, file.text));
  const matchesLock = parsed.value !== undefined && parsed.value.digest === lock?.contract;
  return matchesLock ? parsed : (unreadable(file) ?? parsed);
}

/** `path` is where the contract is, or would be. */
export async function versionOf(
  path: string,
  contractSource?: GoverningFile,
  lockSource?: GoverningFile,
): Promise<ContractVersion> {
  const lock = lockSource && parseLock(lockSource);
  const contract = contractSource && (await parseContractFile(contractSource, lock?.value));
  return {
    path,
    hasContract: contractSource !== undefined,
    hasLock: lockSource !== undefined,
    contract: contract?.value,
    lock: lock?.value,
    problems: [
      ...(contract?.problems ?? []).map((problem) => ({ ...problem, path })),
      ...(lock?.problems ?? []).map((problem) => ({ ...problem, path: lockSource?.path ?? '' })),
    ],
  };
}

export async function readVersion(files: Files, name: string): Promise<ContractVersion> {
  const [found, lock] = await Promise.all([firstSource(files, contractFiles(name)), readSource(files, lockFile(name))]);
  return versionOf(found?.path ?? contractFile(name), found, lock);
}

/**
 * Whom a contract is issued to, read without judging the rest of it: one team's faulty contract must not stop
 * another's branch. `unknown` means that the file is too broken to tell.
 */
export function issuedTo({ text, fault }: GoverningFile): ((branch: string) => boolean) | 'nobody' | 'unknown' {
  if (fault === 'too-large') return 'unknown';
  const source = parseYaml(text).value;
  if (!source) return /^[ {]*["']?branch["']?\s*:/m.test(text) ? 'unknown' : 'nobody';
  const patterns = listOf(isMapping(source.data) ? (source.data.branch ?? undefined) : undefined).map(String);
  if (patterns.length === 0) return 'nobody';
  const isMisread = fault === 'undecodable' && patterns.some((pattern) => pattern.includes(REPLACEMENT_CHARACTER));
  return isMisread || patterns.some(globProblem) ? 'unknown' : globs(patterns);
}
