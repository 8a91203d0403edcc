// The last word. An install script or a test can make its job report anything, so a job that runs none of the change's
// code judges the diff and reads the approvals again. It takes on trust only what the commands showed.
import type { JudgeOptions } from '../gate/judge/judge.ts';
import { GateError } from '../model/error.ts';
import type { Finding, Graded, Observation } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

type Reported = NonNullable<JudgeOptions['reported']>;

const keyOf = ({ rule, path, test }: Observation | Finding): string => JSON.stringify([rule, path, test]);

/** What the other job calls approved is open again here, until this job has seen the approval itself. */
function reportedBy({ findings, approved }: Report): Reported {
  return (own) => {
    const known = new Set(own.map(keyOf));
    return [...findings, ...approved]
      .filter((finding) => !known.has(keyOf(finding)))
      .map((finding): Graded => ({ ...finding, tasks: undefined, advisory: finding.level === 'warning' }));
  };
}

/** Whether a reader of the one report would know what to do about the other. */
export function agree(one: Report, other: Report): boolean {
  return one.verdict === other.verdict && one.approval.join() === other.approval.join();
}

export async function confirm(
  claim: Report,
  judgeStatically: (reported: Reported) => Promise<Report>,
): Promise<Report> {
  if (claim.error) throw new GateError(claim.error.message);
  const own = await judgeStatically(reportedBy(claim));
  const passes = own.verdict === 'pass';
  const disagreement = 'The job that ran the commands came to another verdict or other codes. This report counts.';
  return {
    ...own,
    extent: claim.extent,
    task: claim.task,
    tasks: claim.tasks,
    commands: claim.commands,
    done: passes && claim.done,
    next: passes && claim.verdict === 'pass' ? claim.next : own.next,
    notes: [...new Set([...(agree(own, claim) ? [] : [disagreement]), ...claim.notes, ...own.notes])],
  };
}
