// Tells an agent what stands between its work and "done".
import type { Finding } from '../model/finding.ts';
import type { Report } from '../model/report.ts';
import { lastLines } from '../model/text.ts';
import { splitOffHandoffs } from '../report/cleared.ts';
import { oneLine } from '../report/plain.ts';
import { findingLines, NO_PAINT } from '../report/text.ts';
import { WAY_OUT } from './way-out.ts';

const SHOWN = 8;

/** Claude Code cuts a hook's text off at 10,000 characters, so only the first findings bring much output. */
export function describeFindings(findings: readonly Finding[]): string[] {
  const cut = (text: string | undefined, size: number): string | undefined => text && lastLines(text, 25, size);
  const lines = findings.slice(0, SHOWN).flatMap((finding, index) => {
    const { before, after, output } = finding;
    const short = { before: cut(before, 200), after: cut(after, 200), output: cut(output, index < 2 ? 1500 : 200) };
    return findingLines({ ...finding, ...short }, NO_PAINT);
  });
  const rest = findings.length - SHOWN;
  return rest > 0 ? [...lines, `… and ${rest} more. \`agent-gate check\` lists them all.`] : lines;
}

export function errorsIn({ findings }: Report): Finding[] {
  return findings.filter(({ level }) => level === 'error');
}

export function describeMissing(report: Report): string {
  const open = report.tasks.filter(({ status }) => status !== 'done');
  const { handoffs } = splitOffHandoffs(report.findings);
  const takeUp = handoffs.map(({ message }) => `${message} A person has decided that it goes on.`).join(' ');
  return [
    'agent-gate: the contract is not done.',
    ...open.slice(0, SHOWN).map(({ id, status, desc }) => oneLine(`  ${id} ${status}  ${desc}`)),
    '',
    ...describeFindings(errorsIn(report)),
    '',
    `${oneLine(takeUp || report.next)} ${WAY_OUT}`,
  ].join('\n');
}
