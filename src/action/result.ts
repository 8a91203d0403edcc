// The `result` output: a report on its way from the job that ran the change's code to the job that has the last word.
import validate from '../../schemas/report.json?validator';
import { GateError } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { count } from '../model/text.ts';
import { bytesOf } from '../report/markdown-text.ts';
import { needsFullCheck } from '../rules/codes.ts';

/** It travels in an environment variable, which Linux limits to 128 KiB. */
const MOST_BYTES = 100_000;
const MOST_ITEMS = 512;

/** The runner hides secrets in logs and summaries, but not in a comment. */
export function withoutOutput(report: Report): Report {
  const strip = <T extends Finding>(finding: T): T => ({ ...finding, output: undefined });
  return { ...report, findings: report.findings.map(strip), approved: report.approved.map(strip) };
}

/** The other job finds the static ones again. Of the rest, what does not fit must still count. */
function shortened(findings: readonly Finding[], most: number): Finding[] {
  const fromRuns = findings.filter(needsFullCheck);
  const kept = [...fromRuns, ...findings.filter((finding) => !needsFullCheck(finding))].slice(0, most);
  const gravestLost = fromRuns[most];
  if (!gravestLost) return kept;
  const message = `${count(fromRuns.length - most, 'more finding')} did not fit here.`;
  const remedy = 'The summary of the job that ran the commands lists them.';
  return [...kept, { rule: gravestLost.rule, level: gravestLost.level, message, remedy }];
}

export function resultOf(whole: Report): string {
  const report = withoutOutput(whole);
  for (let most = MOST_ITEMS; ; most >>= 1) {
    const first = <T>(list: readonly T[]): T[] => list.slice(0, most);
    const isCut = [report.contracts, report.tasks, report.commands, report.notes].some(({ length }) => length > most);
    const remark = `Lists are cut to ${most} items here. The summary of the job that ran the commands has them whole.`;
    const text = JSON.stringify({
      ...report,
      contracts: first(report.contracts),
      tasks: first(report.tasks),
      commands: first(report.commands),
      notes: [...first(report.notes), ...(isCut ? [remark] : [])],
      findings: shortened(report.findings, most),
      approved: first(report.approved.filter(needsFullCheck)),
    });
    if (most === 0 || bytesOf(text) <= MOST_BYTES) return text;
  }
}

/** It comes from a job that ran the pull request's code, so it is data like any other. */
export function parseResult(text = ''): Report {
  try {
    const data: unknown = JSON.parse(text);
    if (validate(data)) return data as Report;
  } catch {
    // Told below.
  }
  throw new GateError(
    'The job that runs the commands gave no result. Its log says why: a step before the gate failed, ' +
      'the job was stopped, or GitHub withheld the result because it holds the text of a secret.',
  );
}
