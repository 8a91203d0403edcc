import type { Policy } from './policy.ts';

/** What a person says in a pull-request comment, followed by codes. */
export const APPROVE_COMMAND = '/agent-gate approve';

/** What one person approved: some codes, or all that the judged head needs. */
export interface Approval {
  readonly by: string;
  readonly codes: readonly string[] | 'all';
}

export interface FoundApprovals {
  readonly approvals: readonly Approval[];
  /** A note for each thing that looks like an approval and does not count, with the reason. */
  readonly notes: readonly string[];
}

export const NO_APPROVALS: FoundApprovals = { approvals: [], notes: [] };

/** Looks for approvals outside the repository. It is called only when something needs one. */
export type OutsideApprovals = (policy: Policy) => Promise<FoundApprovals>;
