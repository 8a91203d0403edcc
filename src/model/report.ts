// The shape of `--format json`, described for users in schemas/report.json.

import type { ActiveContract, Trust } from './contract.ts';
import { messageOf } from './error.ts';
import type { EvidenceReport } from './evidence.ts';
import { type Finding, isWaivable } from './finding.ts';
import type { RunReport } from './supervision.ts';
import { type ContractTerms, contractTerms } from './terms.ts';

export type Verdict = 'pass' | 'fail' | 'review' | 'error';
export type TaskStatus = 'done' | 'failed' | 'pending';

export interface TaskReport {
  readonly id: string;
  readonly status: TaskStatus;
  readonly contract: string;
  readonly desc: string;
}

export interface ContractReport {
  readonly name: string;
  readonly trust: Trust;
  readonly goal: string;
  /** Only while a person can still approve it. */
  readonly terms?: ContractTerms;
}

export function contractReport(active: ActiveContract): ContractReport {
  const { name, trust, contract } = active;
  return { name, trust, goal: contract.goal, terms: trust === 'branch' ? contractTerms(active) : undefined };
}

/** A command that the gate ran itself. */
export interface CommandReport {
  readonly command: string;
  readonly purpose: 'setup' | 'verify' | 'test' | 'constraint' | 'hidden';
  /** `base-tests` is the new code under the base's tests and runner settings. */
  readonly tree: 'head' | 'base' | 'base-tests';
  readonly tasks: readonly string[];
  /** Null when it was killed. */
  readonly exitCode: number | null;
  readonly durationMs: number;
  readonly tests?: { readonly passed: number; readonly failed: number; readonly skipped: number };
  readonly isolation?: 'bubblewrap' | 'none';
  /** The sandbox left the network open. */
  readonly network?: true;
}

export interface Report {
  readonly version: 1;
  readonly verdict: Verdict;
  readonly done: boolean;
  readonly mode: 'enforce' | 'observe';
  /** How much was judged. */
  readonly extent?: 'static' | 'push' | 'full' | 'suite';
  /** The one task that was asked for. */
  readonly task?: string;
  readonly change?: { readonly base: string; readonly branch?: string; readonly tree: string; readonly files: number };
  readonly contracts: readonly ContractReport[];
  /** What shows the work. Missing where no test was added and nothing was tried. */
  readonly evidence?: EvidenceReport;
  readonly tasks: readonly TaskReport[];
  readonly findings: readonly Finding[];
  /** Review findings that a person has cleared. */
  readonly approved: readonly (Finding & { readonly by: string })[];
  readonly waived: readonly (Finding & { readonly by: string; readonly reason: string })[];
  /** What a trusted contract's `may_change` or `may_update` allows. */
  readonly excused: readonly (Finding & { readonly contract: string })[];
  readonly approval: readonly string[];
  /** The code with which a person waives all that can be waived, if there is such an error. */
  readonly waiver?: string;
  /** Whether the base lists a signer. Only while there is a code to approve or waive. */
  readonly hasSigner?: boolean;
  readonly commands: readonly CommandReport[];
  /** What was not checked, and why. */
  readonly notes: readonly string[];
  readonly next: string;
  readonly error?: { readonly message: string };
  /** Only from `run`. */
  readonly run?: RunReport;
}

const MAX_FINDINGS = 10_000;

/** Findings come gravest first, so what is cut from a long list never decides the verdict. */
export function makeReport(fields: Pick<Report, 'verdict' | 'next'> & Partial<Report>): Report {
  const cleared = { approved: [], waived: [], excused: [] };
  const empty = { contracts: [], tasks: [], findings: [], ...cleared, approval: [], commands: [], notes: [] };
  const { verdict, evidence, ...rest } = fields;
  const report: Report = {
    version: 1,
    verdict,
    done: false,
    ...(evidence && { evidence }),
    mode: 'enforce',
    ...empty,
    ...rest,
  };
  const { findings, notes } = report;
  if (findings.length <= MAX_FINDINGS) return report;
  const note = `There are ${findings.length} findings, and a report holds the first ${MAX_FINDINGS}.`;
  return { ...report, findings: findings.slice(0, MAX_FINDINGS), notes: [...notes, note] };
}

/** With those that the report calls approved or waived, for a reader that looks at the approvals itself. */
export function findingsBeforeClearing({ findings, approved, waived }: Report): Finding[] {
  return [...findings, ...approved, ...waived];
}

/** Work that is handed off may be committed and pushed with errors that a person can waive, so that it reaches one. */
export function awaitsWaiver({ findings }: Report): boolean {
  const errors = findings.filter(({ rule, level }) => level === 'error' && rule !== 'task.blocked');
  return findings.some(({ rule }) => rule === 'task.blocked') && errors.every(isWaivable);
}

export function errorReport(error: unknown): Report {
  const next = 'Nothing was judged. Mend the cause and run the command again.';
  return makeReport({ verdict: 'error', next, error: { message: messageOf(error) } });
}

export function verdictOf(findings: readonly Pick<Finding, 'level'>[]): Verdict {
  if (findings.some(({ level }) => level === 'error')) return 'fail';
  return findings.some(({ level }) => level === 'review') ? 'review' : 'pass';
}

const EXIT_CODES = { pass: 0, fail: 1, error: 2, review: 3 } as const;

export function exitCodeOf({ verdict, mode }: Pick<Report, 'verdict' | 'mode'>): number {
  return mode === 'observe' && verdict !== 'error' ? 0 : EXIT_CODES[verdict];
}
