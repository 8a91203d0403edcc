// What the knowledge commands answer. Their JSON is described for users in schemas/knowledge.json.

import type { LiveRun } from './supervision.ts';

export const WORK_STATES = [
  'started',
  'in-progress',
  'paused',
  'blocked',
  'waiting',
  'in-review',
  'ready',
  'done',
] as const;
export const UNASSIGNED = 'Unassigned';

/** A record that a command added. */
export interface Written {
  readonly version: 1;
  readonly id: string;
  readonly path: string;
  /** How many credentials were left out. */
  readonly redacted: number;
  readonly notes: readonly string[];
}

/** A worklog entry or a handoff. */
export interface WorkEntry {
  readonly id: string;
  readonly path: string;
  readonly kind: 'log' | 'handoff';
  /** ISO 8601, in UTC. */
  readonly at: string;
  readonly task: string;
  /** The contract that the task is in. */
  readonly contract?: string;
  readonly state: string;
  readonly summary: string;
  readonly evidence: readonly string[];
  readonly next?: string;
  readonly branch?: string;
}

export type Tier = 'unverified' | 'machine-confirmed' | 'human-reviewed';

/** Why a record no longer stands. */
export interface Retraction {
  readonly reason: 'quarantined' | 'seal-broken' | 'superseded' | 'deprecated' | 'rejected' | 'archived' | 'refuted';
  /** The path of the quarantine, of the seal, or of the record that replaces it. */
  readonly by?: string;
}

export interface Staleness {
  readonly cause: 'changed' | 'missing' | 'expired' | 'retracted';
  /** Why the origin was retracted, if that is the cause. */
  readonly reason?: Retraction['reason'];
  /** The source that changed, is gone or was retracted, or the record whose `stale_after` has passed. */
  readonly origin: string;
  /** 1 for a record that is hit directly. */
  readonly hops: number;
}

/** A record, with how far it can be relied on. */
export interface RecordTrust {
  readonly path: string;
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly tier: Tier;
  /** From 0 to 1. */
  readonly stability: number;
  readonly stale?: Staleness;
  readonly retracted?: Retraction;
  /** The paths of the standing records that contradict it. */
  readonly contradictedBy?: readonly string[];
}

export interface Graph {
  readonly version: 1;
  readonly records: readonly RecordTrust[];
  /** The sources that are not records. */
  readonly files: readonly { readonly path: string; readonly state: 'current' | 'changed' | 'missing' }[];
  /** From the path of a source to the path of a record that rests on it. */
  readonly edges: readonly { readonly from: string; readonly to: string; readonly stale: boolean }[];
}

export interface TaskOutcomes {
  readonly success: number;
  readonly partial: number;
  readonly failure: number;
}

/** How the tasks on record went, by whether their agent had a skill. */
export interface SkillOutcomes {
  readonly with: TaskOutcomes;
  readonly without: TaskOutcomes;
}

export interface Promotion {
  /** The skill's. */
  readonly path: string;
  readonly evaluations: readonly {
    readonly path: string;
    readonly title: string;
    readonly decision: string;
    readonly isOfOtherProposal: boolean;
  }[];
  readonly outcomes: SkillOutcomes;
}

export interface RecordDetail {
  readonly version: 1;
  readonly record: RecordTrust;
  readonly fields: Readonly<Record<string, string>>;
  /** Missing while the record is in quarantine. */
  readonly text?: string;
  readonly sources: readonly {
    /** Or a URL. */
    readonly path: string;
    readonly state: 'current' | 'changed' | 'missing' | 'unpinned';
    readonly lines?: string;
    readonly movedFrom?: string;
    readonly record?: RecordTrust;
  }[];
  /** The records that rest on it, nearest first. */
  readonly dependants: readonly (RecordTrust & { readonly hops: number })[];
  /** Only for a skill. */
  readonly outcomes?: SkillOutcomes;
}

export interface Recall {
  readonly version: 1;
  readonly results: readonly (RecordTrust & { readonly score: number; readonly excerpt: string })[];
  /** Matches that did not fit the budget. */
  readonly omitted: number;
}

export interface BoardTask {
  readonly id: string;
  readonly column: 'active' | 'blocked' | 'waiting' | 'todo' | 'done';
  readonly contract?: string;
  readonly summary: string;
  /** The latest entry about it. */
  readonly last?: WorkEntry;
  /** The stored result of the last full check, of the same files, has it as done. That is no verdict. */
  readonly doneAtLastCheck?: true;
}

export interface NextAction {
  /** Such as `handoff`, `task:T1`, `record:Worklog` or, for a wisk run, `check:tests`. */
  readonly requirement: string;
  readonly message: string;
}

export interface LearningPass {
  readonly pass: 'wiki' | 'skill';
  readonly due: boolean;
  readonly threshold: number;
  /** The new experiences, oldest first. */
  readonly read: readonly string[];
}

export interface ActiveSkill {
  readonly id: string;
  readonly title: string;
  readonly path: string;
  /** The body without its heading. */
  readonly text: string;
  readonly stale: boolean;
}

export interface Status {
  readonly version: 1;
  readonly branch?: string;
  readonly focus?: BoardTask;
  readonly tasks: readonly BoardTask[];
  readonly handoffs: readonly WorkEntry[];
  readonly learning: readonly LearningPass[];
  readonly skills?: readonly ActiveSkill[];
  /** The supervised run that is going on in this working tree. */
  readonly run?: LiveRun;
  readonly next: NextAction;
  readonly notes: readonly string[];
}

export interface DaySummary {
  readonly version: 1;
  readonly day: string;
  readonly tasks: readonly { readonly id: string; readonly state: string; readonly entries: readonly WorkEntry[] }[];
}

export interface Score {
  readonly version: 1;
  readonly total: number;
  readonly scores: readonly {
    readonly name: 'freshness' | 'traceability' | 'handoff' | 'noise' | 'reporting';
    readonly score: 0 | 1 | 2;
    readonly improvement?: string;
  }[];
}

export interface SealCheck {
  readonly version: 1;
  readonly verdict: 'pass' | 'fail';
  readonly seals: number;
  readonly members: number;
  readonly unsealed: number;
  readonly faults: readonly { readonly path: string; readonly fault: 'changed' | 'missing'; readonly seal: string }[];
}

export interface Pruning {
  readonly version: 1;
  readonly duplicates: readonly {
    readonly path: string;
    readonly of: string;
    readonly similarity: number;
    /** Only with `--apply`. */
    readonly retired?: boolean;
    readonly keptBecause?: string;
  }[];
  readonly dead: readonly { readonly path: string; readonly reason: string }[];
}
