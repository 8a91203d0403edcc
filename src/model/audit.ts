// The shape of `audit --format json`, described for users in schemas/audit.json.
import type { Finding } from './finding.ts';
import type { Verdict } from './report.ts';

export interface AuditedCommit {
  readonly commit: string;
  readonly subject: string;
  readonly verdict: Verdict;
  readonly findings: readonly Finding[];
  readonly error?: { readonly message: string };
}

export interface Audit {
  readonly version: 1;
  /** Newest first. */
  readonly commits: readonly AuditedCommit[];
}
