import { Option } from 'commander';
import { exitCodeOf, type Report } from '../model/report.ts';
import { formatJson } from '../report/json.ts';
import { reportFor } from '../report/reader.ts';
import { formatText } from '../report/text.ts';
import { paintFor, readerOf } from './terminal.ts';

export const FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;
export type Format = (typeof FORMATS)[number];

export function formatOption(choices: readonly string[] = FORMATS): Option {
  return new Option('--format <format>', 'how to print the result').choices(choices).default('text');
}

/** Text that follows a command's `--help`. */
export function examples(...lines: readonly string[]): string {
  return `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export async function render(report: Report, format: Exclude<Format, 'text'>): Promise<string> {
  if (format === 'json') return formatJson(report);
  if (format === 'sarif') return (await import('../report/sarif.ts')).formatSarif(report);
  return (await import('../report/markdown.ts')).formatMarkdown(report);
}

/** Prints a report, and makes its verdict the exit code. */
export async function conclude(report: Report, format: Format): Promise<void> {
  const stream = format === 'text' && report.error ? process.stderr : process.stdout;
  if (format === 'text') stream.write(formatText(reportFor(await readerOf(stream), report), paintFor(stream)));
  else stream.write(await render(report, format));
  process.exitCode = exitCodeOf(report);
}
