import type { Policy } from './policy.ts';

/** What a person says in a pull-request comment, followed by codes. */
export const APPROVE_COMMAND = '/agent-gate approve';
/** The same, followed by one code and a reason. */
export const WAIVE_COMMAND = '/agent-gate waive';
export const COMMENT_COMMANDS = [APPROVE_COMMAND, WAIVE_COMMAND];

export const MAX_REASON_CHARACTERS = 2000;

/** What one person approved: some codes, or all that the judged head needs. */
export interface Approval {
  readonly by: string;
  readonly codes: readonly string[] | 'all';
}

/** One person has accepted findings, errors among them. */
export interface Waiver {
  readonly by: string;
  readonly codes: readonly string[];
  readonly reason: string;
}

export interface FoundApprovals {
  readonly approvals: readonly Approval[];
  readonly waivers: readonly Waiver[];
  /** A note for each thing that looks like an approval or a waiver and does not count, with the reason. */
  readonly notes: readonly string[];
}

export const NO_APPROVALS: FoundApprovals = { approvals: [], waivers: [], notes: [] };

/** Looks for approvals and waivers outside the repository. It is called only when something needs one. */
export type OutsideApprovals = (policy: Policy) => Promise<FoundApprovals>;
