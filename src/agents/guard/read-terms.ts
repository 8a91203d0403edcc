import { approvalsFor } from '../../gate/judge/approvals.ts';
import { readRequirements } from '../../gate/judge/requirements.ts';
import { readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import type { Supervision } from '../supervised.ts';
import type { GuardTerms } from './context.ts';

/** The policy and the contracts that a check of the working tree would apply. */
export function readGuardTerms(cwd: string, { base, contract }: Supervision): Promise<GuardTerms> {
  return withRepository(cwd, async (repository) => {
    const change = await readChange(repository, { base });
    const { policy, resolvedContracts } = await readRequirements(change, { cwd, contract });
    const contracts = await approvalsFor(change, policy).approveContracts(
      resolvedContracts.flatMap(({ active }) => active ?? []),
    );
    return { policy, contracts, fork: change.forkCommit };
  });
}
