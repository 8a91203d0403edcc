// What was found out about the proof that one task owes. rules/proof.ts draws the conclusions.
import type { Task } from './contract.ts';

/** Why a task has not shown its proof. */
export type Shortfall =
  /** Only comments and layout have changed. */
  | { readonly kind: 'no-code' }
  /** `tests` are the new and edited ones, which pass without the work too. */
  | { readonly kind: 'no-failing-test'; readonly tests: readonly string[] }
  /** The new and edited tests did not run to a pass on the judged tree. */
  | { readonly kind: 'not-run'; readonly tests: readonly string[] }
  /** They fail without the work only because a name is missing. */
  | { readonly kind: 'needs-only-names'; readonly tests: readonly string[] }
  | { readonly kind: 'flaky'; readonly tests: readonly string[] }
  /** They cannot be loaded without the work, and the work did not compile once it was emptied. */
  | { readonly kind: 'undecided'; readonly tests: readonly string[] }
  /** The command gives no per-test results, and passes without the work too. */
  | { readonly kind: 'command-passes' }
  /** The task's scope holds only tests. */
  | { readonly kind: 'no-new-test' };

export interface UnprovenTask {
  readonly task: Task;
  readonly shortfall: Shortfall;
}

/** What each value of `proof` asks for. */
export const PROOF_OWED = {
  test: "a test that passes with the task's source changes and fails without them",
  refactor: 'a change of code in its scope, beyond comments and layout',
  none: undefined,
} as const;
