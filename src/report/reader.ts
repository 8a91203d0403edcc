// Rules word their remedies for an agent, whose way out is to hand off. A person has other ways out.
import { type Finding, HAND_OFF, isWaivable } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

/** `unknown` is whoever reads a pipe, such as an agent or an editor's git panel. */
export type Reader = 'agent' | 'person' | 'unknown';

function wayOutForPerson(finding: Finding): string {
  const { rule, level } = finding;
  if (level === 'review') return 'approve it';
  if (isWaivable(finding)) return 'waive it';
  if (rule === 'vault.failed') return 'look with `agent-gate vault validate --solved --reveal`';
  const concernsPolicy = rule.startsWith('verify.') && !finding.tasks?.length;
  if (concernsPolicy || rule === 'source.overfit') return 'edit the policy in a change of its own';
  return 'edit the contract and freeze it again';
}

function wayOutFor(reader: Reader, finding: Finding): string {
  if (finding.level === 'warning') return 'go on: a warning stops nothing';
  const wayOut = wayOutForPerson(finding);
  return reader === 'person' ? wayOut : `a person can ${wayOut}. An agent asks with \`agent-gate handoff "why"\``;
}

export function findingFor<F extends Finding>(reader: Reader, finding: F): F {
  if (reader === 'agent') return finding;
  return { ...finding, remedy: finding.remedy.replace(HAND_OFF, wayOutFor(reader, finding)) };
}

export function reportFor(reader: Reader, report: Report): Report {
  const next = reader === 'person' ? report.next.replace('Ask a person to review', 'Review') : report.next;
  return { ...report, findings: report.findings.map((finding) => findingFor(reader, finding)), next };
}
