// The shape of `audit --format json`, described for users in schemas/audit.json.
import type { Finding } from './finding.ts';
import type { Verdict } from './report.ts';

export interface AuditedCommit {
  readonly commit: string;
  readonly subject: string;
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  /** It passes, but changes code together with what existing tests expect. A full check runs those as they were. */
  readonly mayFailBaseTests: boolean;
  readonly error?: { readonly message: string };
}

/** Numbers of commits. */
export interface AuditSummary {
  readonly judged: number;
  readonly notJudged: number;
  readonly stopped: number;
  /** These are not among the `stopped`. */
  readonly mayFailBaseTests: number;
}

export interface Audit {
  readonly version: 1;
  readonly summary: AuditSummary;
  /** Newest first. */
  readonly commits: readonly AuditedCommit[];
}

export function isStopped({ verdict }: AuditedCommit): boolean {
  return verdict === 'fail' || verdict === 'review';
}

export function summaryOf(commits: readonly AuditedCommit[]): AuditSummary {
  const notJudged = commits.filter(({ verdict }) => verdict === 'error').length;
  return {
    judged: commits.length - notJudged,
    notJudged,
    stopped: commits.filter(isStopped).length,
    mayFailBaseTests: commits.filter(({ mayFailBaseTests }) => mayFailBaseTests).length,
  };
}
