import { formatDuration } from '../model/duration.ts';
import type { Finding } from '../model/finding.ts';
import type { CommandReport, Report, TaskReport, Verdict } from '../model/report.ts';
import { count } from '../model/text.ts';
import { evidenceSentences } from './evidence.ts';
import { oneLine, safeLines } from './plain.ts';

export type Colour = 'red' | 'yellow' | 'green' | 'magenta' | 'bold' | 'dim';
export type Paint = (colour: Colour, text: string) => string;
export const NO_PAINT: Paint = (_, text) => text;

const SHOWN_PER_RULE = 10;
const LEVELS = { error: ['red', '✗'], review: ['magenta', '?'], warning: ['yellow', '!'] } as const;
export const STATUSES = { done: ['green', '✓'], failed: ['red', '✗'], pending: ['dim', '·'] } as const;
const VERDICTS: Record<Verdict, readonly [Colour, string]> = {
  pass: ['green', 'PASS'],
  fail: ['red', 'FAIL'],
  review: ['magenta', 'NEEDS REVIEW'],
  error: ['red', 'COULD NOT JUDGE'],
};

export function placeOf({ path, line }: Pick<Finding, 'path' | 'line'>): string {
  return path === undefined ? '' : `${path}${line ? `:${line}` : ''}`;
}

export function findingLines(finding: Finding, paint: Paint): string[] {
  const [colour, mark] = LEVELS[finding.level];
  const quoted = (prefix: string, tint: Colour, text?: string): string[] =>
    text ? safeLines(text).map((line) => `    ${paint(tint, `${prefix} ${line}`.trimEnd())}`) : [];
  return [
    `${paint(colour, `${mark} ${finding.rule}`)}  ${paint('bold', oneLine(placeOf(finding)))}`.trimEnd(),
    `  ${oneLine(finding.message)}`,
    ...quoted('-', 'red', finding.before),
    ...quoted('+', 'green', finding.after),
    ...quoted('│', 'dim', finding.output),
    `  ${oneLine(finding.remedy)}`,
  ];
}

function findingBlocks(findings: readonly Finding[], paint: Paint): string[][] {
  const totals = new Map<string, number>();
  const shown = findings.filter(({ rule }) => {
    totals.set(rule, (totals.get(rule) ?? 0) + 1);
    return (totals.get(rule) ?? 0) <= SHOWN_PER_RULE;
  });
  const hidden = [...totals].filter(([, total]) => total > SHOWN_PER_RULE);
  return [
    ...shown.map((finding) => findingLines(finding, paint)),
    hidden.map(([rule, total]) => `… and ${total - SHOWN_PER_RULE} more of ${rule}. \`--format json\` lists them.`),
  ];
}

export function describeRun({ command, tree, exitCode, durationMs, tests, isolation }: CommandReport): string {
  const facts = [
    { head: '', base: 'on the base', 'base-tests': "with the base's tests" }[tree],
    exitCode === null ? 'killed' : `exit ${exitCode}`,
    ...Object.entries(tests ?? {}).map(([status, amount]) =>
      amount > 0 || status === 'passed' ? `${amount} ${status}` : '',
    ),
    isolation ? { bubblewrap: 'in bubblewrap', none: 'no sandbox' }[isolation] : '',
    formatDuration(durationMs),
  ];
  return `${command} (${facts.filter(Boolean).join(', ')})`;
}

function contractLines({ contracts, tasks }: Report, paint: Paint): string[] {
  const taskLine = ({ id, status, desc }: TaskReport): string =>
    `  ${paint(STATUSES[status][0], `${STATUSES[status][1]} ${oneLine(id)} ${status}`)}  ${oneLine(desc)}`.trimEnd();
  return contracts.flatMap(({ name, trust, goal }) => [
    oneLine(`Contract ${name} (trust: ${trust})${goal ? `: ${goal}` : ''}`),
    ...tasks.filter(({ contract }) => contract === name).map(taskLine),
  ]);
}

function verdictLine({ verdict, findings, change, mode }: Report, paint: Paint): string {
  const tally = (level: Finding['level'], noun: string): string[] => {
    const amount = findings.filter((finding) => finding.level === level).length;
    return amount > 0 ? [count(amount, noun)] : [];
  };
  const facts = [
    ...tally('error', 'error'),
    ...tally('review', 'review finding'),
    ...tally('warning', 'warning'),
    ...(change ? [`${count(change.files, 'changed file')} against ${oneLine(change.base)}`] : []),
  ];
  const observed = mode === 'observe' && verdict !== 'pass' ? ' (observe mode: not enforced)' : '';
  return `${paint(...VERDICTS[verdict])}${observed}  ${facts.join(', ')}`.trimEnd();
}

/** What leads up to the approval codes. Without a review finding, only a contract is left to approve. */
export function invitation({ findings }: Report): string {
  const needed = findings.some(({ level }) => level === 'review');
  return needed ? 'A person approves with:' : 'A person may approve the contract with:';
}

export function formatText(report: Report, paint: Paint = NO_PAINT): string {
  if (report.error) return `${paint('red', 'agent-gate:')} ${safeLines(report.error.message).join('\n  ')}\n`;
  const approval = `${invitation(report)} /agent-gate approve ${report.approval.join(' ')}`;
  const blocks = [
    evidenceSentences(report.evidence).map(oneLine),
    ...findingBlocks(report.findings, paint),
    [
      ...contractLines(report, paint),
      ...report.commands.map((run) => `Ran ${oneLine(describeRun(run))}`),
      ...report.approved.map((finding) =>
        oneLine(`Approved by ${finding.by}: ${finding.rule} ${placeOf(finding)}`).trimEnd(),
      ),
      ...report.notes.map((note) => paint('dim', oneLine(note))),
    ],
    [
      verdictLine(report, paint),
      oneLine(report.next),
      ...(report.approval.length > 0 ? [paint(report.verdict === 'review' ? 'bold' : 'dim', approval)] : []),
    ],
  ];
  const texts = blocks.filter((block) => block.length > 0).map((block) => block.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
