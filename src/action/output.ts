// What a step can show without a token: its log, annotations, the job summary and outputs.
import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { error, info, setOutput, warning } from '@actions/core';
import { formatDuration } from '../model/duration.ts';
import { messageOf } from '../model/error.ts';
import type { Finding } from '../model/finding.ts';
import type { Progress } from '../model/progress.ts';
import { exitCodeOf, type Report } from '../model/report.ts';
import { formatJson } from '../report/json.ts';
import { formatMarkdown, headline, type MarkdownOptions } from '../report/markdown.ts';
import { cut } from '../report/markdown-text.ts';
import { oneLine, safeLines } from '../report/plain.ts';
import { reportFor } from '../report/reader.ts';
import { formatSarif } from '../report/sarif.ts';
import { formatText } from '../report/text.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import { resultOf } from './result.ts';

const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_MESSAGE_BYTES = 4000;
/** The runner shows ten of each kind from a step. One is kept for the verdict. The summary has the rest. */
const MAX_ANNOTATIONS = 9;

const annotationText = (text: string): string => cut(safeLines(text).join('\n'), MAX_MESSAGE_BYTES);

export function log(text: string): void {
  info(oneLine(text));
}

export function warn(text: string): void {
  warning(annotationText(text));
}

export const logProgress: Progress = (label) => {
  const started = performance.now();
  log(`Running ${label}`);
  return (succeeded) => log(`${succeeded ? 'Passed' : 'Failed'} after ${formatDuration(performance.now() - started)}`);
};

function annotateFinding(annotate: typeof error, { rule, level, path, line, message, remedy }: Finding): void {
  const title = level === 'review' ? `${rule} needs review` : rule;
  const text = `${message}\n${remedy}`;
  // A path that cannot be printed as it is goes into the text, in its escaped form.
  if (path !== undefined && oneLine(path) !== path) annotate(annotationText(`${oneLine(path)}: ${text}`), { title });
  else annotate(annotationText(text), { title, file: path, startLine: path ? line : undefined });
}

function annotateFindings({ findings, mode }: Report): void {
  const isBlocking = ({ level }: Finding): boolean => level === 'error' && mode === 'enforce';
  const errors = findings.filter(isBlocking);
  const warnings = findings.filter((finding) => !isBlocking(finding));
  for (const finding of errors.slice(0, MAX_ANNOTATIONS)) annotateFinding(error, finding);
  for (const finding of warnings.slice(0, MAX_ANNOTATIONS)) annotateFinding(warning, finding);
}

function writeOutputs(report: Report): void {
  setOutput('verdict', report.verdict);
  setOutput('done', report.done);
  setOutput('tasks', [...new Set(report.tasks.map(({ id }) => id))]);
  setOutput('result', resultOf(report));
  // Later steps read these, so they outlive the process. The runner empties its folder after each job.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-gate-'));
  const writeFileOutput = (output: string, fileName: string, text: string): void => {
    writeAtomically(join(folder, fileName), text);
    setOutput(output, join(folder, fileName));
  };
  writeFileOutput('report', 'report.json', formatJson(report));
  writeFileOutput('sarif', 'report.sarif', formatSarif(report));
}

/** People and later steps rely on what is written, so a step that cannot write it fails, whatever its verdict. */
function writeOrFailStep(what: string, write: () => void): void {
  try {
    write();
  } catch (failure) {
    error(annotationText(`The step fails, since it could not ${what}. ${messageOf(failure)}`));
    process.exitCode = 1;
  }
}

/** Annotates the findings, and writes the job summary. */
export function showReport(report: Report, options: MarkdownOptions): void {
  annotateFindings(reportFor('person', report));
  const file = process.env.GITHUB_STEP_SUMMARY;
  const summary = formatMarkdown(report, { ...options, limit: MAX_SUMMARY_BYTES });
  if (file) writeOrFailStep(`write the job summary to ${file}`, () => appendFileSync(file, summary));
}

/** Logs the report, and makes its verdict the step's. */
export function finishStep(report: Report): void {
  // The report quotes the change's text, which the runner must not read as workflow commands.
  const token = randomUUID();
  info(`::stop-commands::${token}\n${formatText(reportFor('person', report))}::${token}::`);
  writeOrFailStep("write the step's outputs", () => writeOutputs(report));
  const fails = exitCodeOf(report) !== 0;
  if (report.verdict !== 'pass') {
    const title = `agent-gate: ${oneLine(headline(report))}`;
    const annotate = fails ? error : warning;
    annotate(annotationText(report.error?.message ?? report.next), { title });
  }
  if (fails) process.exitCode = 1;
}
