// The role `confirm`, which gives the final verdict. An install script or a test can make its own job report anything.
// So a second job, which runs none of the change's code, judges the diff and reads the approvals again. It trusts the
// first job only for the results of commands.
import { GateError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import { findingsBeforeClearing, type Report } from '../model/report.ts';
import { needsFullCheck } from '../rules/codes.ts';

const DISAGREEMENT_NOTE = 'The job that ran the commands came to another verdict or other codes. This report counts.';

/** Whether two reports ask the same of their reader: they have the same verdict and the same codes. */
export function reportsAgree(first: Report, second: Report): boolean {
  const askedBy = ({ verdict, approval, waiver }: Report): string => [verdict, ...approval, waiver].join();
  return askedBy(first) === askedBy(second);
}

/** The findings of the first job. One that it calls approved or waived is open again, until this job has seen that. */
export function findingsToConfirm(reported: Report): Finding[] {
  if (reported.error) throw new GateError(reported.error.message);
  return findingsBeforeClearing(reported);
}

/** Completes this job's static report with the tasks and commands that the first job reported. */
export function confirmedReport(staticReport: Report, reported: Report): Report {
  const passes = staticReport.verdict === 'pass';
  const disagreement = reportsAgree(staticReport, reported) ? [] : [DISAGREEMENT_NOTE];
  return {
    ...staticReport,
    extent: reported.extent,
    task: reported.task,
    evidence: reported.evidence,
    // Only the other job has run the commands.
    excused: [...staticReport.excused, ...reported.excused.filter(needsFullCheck)],
    tasks: reported.tasks,
    commands: reported.commands,
    done: passes && reported.done,
    next: passes && reported.verdict === 'pass' ? reported.next : staticReport.next,
    notes: [...new Set([...disagreement, ...reported.notes, ...staticReport.notes])],
  };
}
