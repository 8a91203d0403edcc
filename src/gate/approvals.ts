import type { Change } from '../git/change.ts';
import type { Governing } from '../model/contract.ts';
import type { Graded } from '../model/finding.ts';

/** Approvals that a surface has found outside the repository. */
export type OutsideApprovals = unknown;

export interface Clearance {
  /** The findings that a person approved, and who. */
  readonly approved: ReadonlyMap<Graded, string>;
  /** Codes for what is still open. */
  readonly codes: readonly string[];
}

export interface Approvals {
  /** The contracts, with trust `approved` for those that a person approved. */
  trust(contracts: readonly Governing[]): Promise<Governing[]>;
  clear(findings: readonly Graded[], contracts: readonly Governing[]): Promise<Clearance>;
}

export function approvalsFor(
  _change: Change,
  _policy: import('../model/policy.ts').Policy,
  _outside?: OutsideApprovals,
): Approvals {
  return { trust: async (contracts) => [...contracts], clear: async () => ({ approved: new Map(), codes: [] }) };
}
