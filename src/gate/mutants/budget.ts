// How long mutants may take.
import type { Policy } from '../../model/policy.ts';

const MIN_DEFAULT_MS = 10_000;
/** One run with markers and one with a mutant, and a third to spare. */
const RUNS_FOR_FIRST_MUTANT = 3;
const MAX_OVERTIME_MS = 60_000;

export interface Budget {
  readonly ms: number;
  /** Added while no mutant has a result. Where a runner is slow to start, the run with markers alone uses up `ms`. */
  readonly overtimeMs: number;
}

/** A time that the policy sets is never exceeded. */
export function mutantBudget(mutate: Policy['mutate'], suiteMs: number): Budget {
  if (typeof mutate === 'number') return { ms: mutate, overtimeMs: 0 };
  const ms = Math.max(MIN_DEFAULT_MS, suiteMs);
  const shortfallMs = Math.max(0, RUNS_FOR_FIRST_MUTANT * suiteMs - ms);
  return { ms, overtimeMs: Math.min(shortfallMs, MAX_OVERTIME_MS) };
}
