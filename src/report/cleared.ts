// The findings that no longer stop a change, by who or what cleared them.
import { groupBy } from '../model/collections.ts';
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

export interface ClearedGroup {
  /** Such as `Waived by lead: "The fee moved"`. It holds users' text. */
  readonly heading: string;
  readonly findings: readonly Finding[];
}

function grouped<F extends Finding>(findings: readonly F[], headingOf: (finding: F) => string): ClearedGroup[] {
  return [...groupBy(findings, headingOf)].map(([heading, some]) => ({ heading, findings: some }));
}

export function waivedAndExcused({ waived, excused }: Report): ClearedGroup[] {
  return [
    ...grouped(waived, ({ by, reason }) => `Waived by ${by}: "${reason}"`),
    ...grouped(excused, ({ contract }) => `Excused by contract ${contract}`),
  ];
}

/** The open handoffs, which lead every report, and the other findings. */
export function splitOffHandoffs(findings: readonly Finding[]): { handoffs: Finding[]; others: Finding[] } {
  return {
    handoffs: findings.filter(({ rule }) => rule === 'task.blocked'),
    others: findings.filter(({ rule }) => rule !== 'task.blocked'),
  };
}
