import validate from '../../schemas/lock.json?validator';
import type { Lock } from '../model/contract.ts';
import { canonical } from '../model/digest.ts';
import type { Parsed } from '../model/problem.ts';
import { refuseNewer, schemaProblems } from '../model/schema.ts';
import { MEBIBYTE } from '../model/size.ts';
import { type GoverningFile, MAX_LOCK_BYTES } from './source.ts';
import { undecodableProblem } from './unreadable.ts';

/** A lock is JSON that only `freeze` writes, so every problem has the same remedy. */
export function parseLock({ path, text, fault }: GoverningFile): Parsed<Lock> {
  const remedy = 'Restore the lock from git, or run `agent-gate freeze` to write it again.';
  if (fault === 'undecodable') return { problems: [{ ...undecodableProblem(text), remedy }] };
  if (fault === 'too-large') {
    return { problems: [{ line: 1, message: `The lock is larger than ${MAX_LOCK_BYTES / MEBIBYTE} MiB.`, remedy }] };
  }
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return { problems: [{ line: 1, message: 'The lock is not valid JSON.', remedy }] };
  }
  refuseNewer(path, data);
  const problems = schemaProblems(validate, data, () => 1).map((problem) => ({ ...problem, remedy }));
  return problems.length > 0 ? { problems } : { value: data as Lock };
}

export function formatLock({ version, contract, tests, vaults }: Lock): string {
  const sorted: unknown = JSON.parse(canonical({ tests, vaults }));
  return `${JSON.stringify({ version, contract, ...(sorted as object) }, null, 2)}\n`;
}

/** What a lock freezes. Which base it was made on is no part of that, so freezing again after a rebase is silent. */
export function termsOf({ contract, tests, vaults }: Lock): string {
  return canonical({
    contract,
    vaults,
    tests: Object.entries(tests)
      .map(([path, pin]) => [path, pin.sha256])
      .sort(),
  });
}
