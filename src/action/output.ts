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
import { formatSarif } from '../report/sarif.ts';
import { formatText } from '../report/text.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import { resultOf } from './result.ts';

const SUMMARY_BYTES = 1_000_000;
const MESSAGE_BYTES = 4000;
/** The runner shows ten of each kind from a step. One is kept for the verdict. The summary has the rest. */
const ANNOTATIONS = 9;

const annotationText = (text: string): string => cut(safeLines(text).join('\n'), MESSAGE_BYTES);

export function tell(text: string): void {
  info(oneLine(text));
}

export function warn(text: string): void {
  warning(annotationText(text));
}

export const logProgress: Progress = (label) => {
  const started = performance.now();
  tell(`Running ${label}`);
  return (succeeded) => tell(`${succeeded ? 'Passed' : 'Failed'} after ${formatDuration(performance.now() - started)}`);
};

function annotate({ findings, mode }: Report): void {
  const blocks = ({ level }: Finding): boolean => level === 'error' && mode === 'enforce';
  for (const [command, group] of [
    [error, findings.filter(blocks)],
    [warning, findings.filter((finding) => !blocks(finding))],
  ] as const) {
    for (const { rule, level, path, line, message, remedy } of group.slice(0, ANNOTATIONS)) {
      const file = path === undefined || oneLine(path) !== path ? undefined : path;
      const place = path === file ? '' : `${oneLine(path ?? '')}: `;
      const title = level === 'review' ? `${rule} needs review` : rule;
      command(annotationText(`${place}${message}\n${remedy}`), { title, file, startLine: file ? line : undefined });
    }
  }
}

function writeOutputs(report: Report): void {
  setOutput('verdict', report.verdict);
  setOutput('done', report.done);
  setOutput('tasks', [...new Set(report.tasks.map(({ id }) => id))]);
  setOutput('result', resultOf(report));
  // Later steps read these, so they outlive the process. The runner empties its folder after each job.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-gate-'));
  for (const [output, name, text] of [
    ['report', 'report.json', formatJson(report)],
    ['sarif', 'report.sarif', formatSarif(report)],
  ] as const) {
    writeAtomically(join(folder, name), text);
    setOutput(output, join(folder, name));
  }
}

/** People and later steps rely on what is written, so a step that lost it fails whatever its verdict. */
function tryTo(what: string, write: () => void): void {
  try {
    write();
  } catch (failure) {
    error(annotationText(`The step fails, since it could not ${what}. ${messageOf(failure)}`));
    process.exitCode = 1;
  }
}

/** Annotates the findings, and writes the job summary. */
export function show(report: Report, options: MarkdownOptions): void {
  annotate(report);
  const file = process.env.GITHUB_STEP_SUMMARY;
  const summary = formatMarkdown(report, { ...options, limit: SUMMARY_BYTES });
  if (file) tryTo(`write the job summary to ${file}`, () => appendFileSync(file, summary));
}

/** Logs the report, and makes its verdict the step's. */
export function conclude(report: Report): void {
  const token = randomUUID();
  info(`::stop-commands::${token}\n${formatText(report)}::${token}::`);
  tryTo("write the step's outputs", () => writeOutputs(report));
  const fails = exitCodeOf(report) !== 0;
  if (report.verdict !== 'pass') {
    const title = `agent-gate: ${oneLine(headline(report))}`;
    (fails ? error : warning)(annotationText(report.error?.message ?? report.next), { title });
  }
  if (fails) process.exitCode = 1;
}
