import type { Policy } from './policy.ts';

/** What a person says in a pull-request comment, followed by codes. */
export const APPROVE_COMMAND = '/agent-gate approve';

/** One person's consent, to some codes or to all that the judged head needs. */
export interface Grant {
  readonly by: string;
  readonly codes: readonly string[] | 'all';
}

export interface Grants {
  readonly grants: readonly Grant[];
  /** What looked like an approval and is none, and why. */
  readonly notes: readonly string[];
}

export const NO_GRANTS: Grants = { grants: [], notes: [] };

/** Looks for approvals outside the repository. It is asked only when something needs one. */
export type OutsideApprovals = (policy: Policy) => Promise<Grants>;
