// The role `confirm`, which gives the final verdict. An install script or a test can make its own job report anything.
// So a second job, which runs none of the change's code, judges the diff and reads the approvals again. It trusts the
// first job only for the results of commands.
import { GateError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';

const DISAGREEMENT_NOTE = 'The job that ran the commands came to another verdict or other codes. This report counts.';

/** Whether two reports ask the same of their reader: they have the same verdict and the same approval codes. */
export function reportsAgree(first: Report, second: Report): boolean {
  return first.verdict === second.verdict && first.approval.join() === second.approval.join();
}

/** The findings of the first job. One that it calls approved is open again, until this job has seen the approval. */
export function findingsToConfirm(reported: Report): Finding[] {
  if (reported.error) throw new GateError(reported.error.message);
  return [...reported.findings, ...reported.approved];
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
    tasks: reported.tasks,
    commands: reported.commands,
    done: passes && reported.done,
    next: passes && reported.verdict === 'pass' ? reported.next : staticReport.next,
    notes: [...new Set([...disagreement, ...reported.notes, ...staticReport.notes])],
  };
}
