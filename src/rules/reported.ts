// Merges in the findings of commands that ran elsewhere, such as in another CI job.
import type { Finding, GradedObservation } from '../model/finding.ts';

function keyOf({ rule, path, test }: Pick<Finding, 'rule' | 'path' | 'test'>): string {
  return JSON.stringify([rule, path, test]);
}

/** Adds each reported finding that this check did not find itself. One approval code then covers both kinds. */
export function withReportedFindings(
  found: readonly GradedObservation[],
  reported: readonly Finding[],
): GradedObservation[] {
  const foundKeys = new Set(found.map(keyOf));
  const added = reported
    .filter((finding) => !foundKeys.has(keyOf(finding)))
    .map((finding): GradedObservation => ({ ...finding, tasks: undefined, advisory: finding.level === 'warning' }));
  return [...found, ...added];
}
