import { readPolicy } from '../../contract/policy.ts';
import type { Change } from '../../git/change.ts';
import { GateError } from '../../model/error.ts';
import { DEFAULT_POLICY, type Policy } from '../../model/policy.ts';
import { describeProblems } from '../../model/problem.ts';
import { findContracts, type ResolvedContract } from './find-contracts.ts';

/** The policy and the contracts that a change is held to. */
export interface Requirements {
  readonly policy: Policy;
  readonly resolvedContracts: readonly ResolvedContract[];
}

async function policyFor(change: Change): Promise<Policy> {
  const { value, problems, path = '' } = await readPolicy(change.authority);
  if (value) return value;
  // The change that mends a broken policy must be able to land. It needs a person, as `gate.modified`.
  if (change.files.some((file) => file.path === path)) return DEFAULT_POLICY;
  const heading = `The policy on ${change.base.name} is not valid. Mend it in a change of its own.`;
  throw new GateError(`${heading}\n${describeProblems(path, problems)}`);
}

export async function readRequirements(
  change: Change,
  { cwd, contract }: { cwd: string; contract?: string },
): Promise<Requirements> {
  const [policy, resolvedContracts] = await Promise.all([policyFor(change), findContracts(change, cwd, contract)]);
  return { policy, resolvedContracts };
}
