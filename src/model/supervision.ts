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
  /** The file that holds the end of the agent's output. */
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

export function dollarsOf(turns: readonly TurnReport[]): number | null {
  const known = turns.flatMap(({ dollars }) => dollars ?? []);
  return known.length > 0 ? Number(known.reduce((sum, dollars) => sum + dollars).toFixed(6)) : null;
}
