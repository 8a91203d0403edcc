// Rules word their remedies for an agent, whose way out is to hand off. A person has other ways out.
import { type Finding, HAND_OFF, isWaivable } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

/** `unknown` is whoever reads a pipe, such as an agent or an editor's git panel. */
export type Reader = 'agent' | 'person' | 'unknown';

function wayOutForPerson(finding: Finding): string {
  const { rule, level } = finding;
  if (level === 'warning') return 'leave it as it is';
  if (level === 'review') return 'approve it';
  if (isWaivable(finding)) return 'waive it';
  if (rule === 'vault.failed') return 'look with `agent-gate vault validate --solved --reveal`';
  const concernsPolicy = rule.startsWith('verify.') && !finding.tasks?.length;
  if (concernsPolicy || rule === 'source.overfit') return 'edit the policy in a change of its own';
  return 'edit the contract and freeze it again';
}

export function findingFor<F extends Finding>(reader: Reader, finding: F): F {
  if (reader === 'agent') return finding;
  const wayOut = wayOutForPerson(finding);
  const forBoth = `a person can ${wayOut}. An agent asks with \`agent-gate handoff "why"\``;
  return { ...finding, remedy: finding.remedy.replace(HAND_OFF, reader === 'person' ? wayOut : forBoth) };
}

export function reportFor(reader: Reader, report: Report): Report {
  const next = reader === 'person' ? report.next.replace('Ask a person to review', 'Review') : report.next;
  return { ...report, findings: report.findings.map((finding) => findingFor(reader, finding)), next };
}
