import { approvalsFor } from '../../gate/judge/approvals.ts';
import { termsFor } from '../../gate/judge/terms.ts';
import { readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import type { Supervision } from '../supervised.ts';
import type { Bounds } from './fence.ts';

/** The policy and the contracts that a check of the working tree would apply. */
export function readBounds(cwd: string, { base, contract }: Supervision): Promise<Bounds> {
  return withRepository(cwd, async (repository) => {
    const change = await readChange(repository, { base });
    const { policy, rulings } = await termsFor(change, { cwd, contract });
    const contracts = await approvalsFor(change, policy).trust(rulings.flatMap(({ governing }) => governing ?? []));
    return { policy, contracts, fork: change.forkCommit };
  });
}
