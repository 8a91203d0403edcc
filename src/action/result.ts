// The `result` output: a report on its way from the job that judged to the job that may write.
import validate from '../../schemas/report.json?validator';
import { isMapping } from '../model/digest.ts';
import { errorReport, type Report } from '../model/report.ts';
import { bytesOf } from '../report/markdown-text.ts';

export interface Result {
  readonly report: Report;
  /** How many findings were dropped from the report to make it fit. */
  readonly omitted: number;
}

/** It travels in an environment variable, which Linux limits to 128 KiB. */
const MOST_BYTES = 100_000;

/** Without the commands' output: the runner hides secrets in logs and summaries, but not in a comment. */
export function resultOf(report: Report): Result {
  const findings = report.findings.map((finding) => ({ ...finding, output: undefined }));
  const approved = report.approved.map((finding) => ({ ...finding, output: undefined }));
  for (let most = 512; ; most >>= 1) {
    const first = <T>(list: readonly T[]): T[] => list.slice(0, most);
    const { contracts, tasks, commands, notes } = report;
    const lists = { contracts: first(contracts), tasks: first(tasks), commands: first(commands), notes: first(notes) };
    const result = {
      report: { ...report, ...lists, findings: first(findings), approved: first(approved) },
      omitted: Math.max(0, findings.length - most),
    };
    if (most === 0 || bytesOf(JSON.stringify(result)) <= MOST_BYTES) return result;
  }
}

/** It comes from a job that ran the pull request's code, so it is data like any other. */
export function parseResult(text = ''): Result {
  try {
    const data: unknown = JSON.parse(text);
    if (isMapping(data) && validate(data.report)) {
      return { report: data.report as Report, omitted: Number(data.omitted) || 0 };
    }
  } catch {
    // Told below.
  }
  const report = errorReport('The check gave no result: a step before the gate failed, or its job was stopped.');
  return { report: { ...report, next: "Read the check's log, mend the cause and push again." }, omitted: 0 };
}
