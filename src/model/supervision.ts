// What the supervisor adds to the report of its last check.

/** What a turn came to. The first three end the run. */
export type Diagnosis =
  | 'done'
  | 'needs-review'
  | 'handed-off'
  | 'stopped-early'
  | 'false-done'
  | 'tampered'
  | 'thrashing'
  | 'frozen'
  | 'crashed'
  | 'cut-off';

export type BudgetKind = 'turns' | 'time' | 'cost';

/** A file that the supervisor put back. `kept` is where the agent's version is, unless the agent had deleted it. */
export interface Restored {
  readonly path: string;
  readonly kept?: string;
  /** Only the tampering was undone, and the agent's other edits of the file stay. */
  readonly partly?: boolean;
}

export interface TurnReport {
  readonly outcome: Diagnosis;
  readonly durationMs: number;
  /** Left out where the agent does not tell. */
  readonly dollars?: number;
  readonly restored: readonly Restored[];
  /** The file that holds the agent's output. */
  readonly log: string;
}

export interface RunReport {
  /** That of the last turn, or of the work as it was found. */
  readonly outcome: Diagnosis;
  /** The budget that ended the run, if one did. */
  readonly exhausted?: BudgetKind;
  readonly turns: readonly TurnReport[];
  readonly durationMs: number;
  /** Null where the agent never told. */
  readonly dollars: number | null;
}

/** A supervisor saves its journal this often. */
export const HEARTBEAT_MS = 5000;

/** The verdict of a check that could be made. */
export type CheckedVerdict = 'pass' | 'fail' | 'review';

/** The part of a run's journal that says how far it is. schemas/run.json describes the fields. */
export interface RunProgress {
  readonly id: string;
  readonly settings: { readonly maxTurns: number };
  readonly turns: readonly TurnReport[];
  readonly openTurn?: { readonly dollars?: number };
  readonly lastVerdict?: CheckedVerdict;
  readonly pid?: number;
  readonly processStart?: string;
}

/** A run that is going on. */
export interface LiveRun {
  readonly id: string;
  /** The turn that is under way, or else the last one. It is 0 before the first. */
  readonly turn: number;
  readonly maxTurns: number;
  /** Null where the agent has not told. */
  readonly dollars: number | null;
  /** Of the run's latest check. Missing until the first one has ended. */
  readonly verdict?: CheckedVerdict;
}

export function dollarsOf(turns: readonly Pick<TurnReport, 'dollars'>[]): number | null {
  const known = turns.flatMap(({ dollars }) => dollars ?? []);
  return known.length > 0 ? Number(known.reduce((sum, dollars) => sum + dollars).toFixed(6)) : null;
}
