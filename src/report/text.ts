import { APPROVE_COMMAND, WAIVE_COMMAND } from '../model/approval.ts';
import { groupBy } from '../model/collections.ts';
import { formatDuration } from '../model/duration.ts';
import type { Finding } from '../model/finding.ts';
import type { CommandReport, Report, TaskReport, Verdict } from '../model/report.ts';
import { count, titleOfGoal } from '../model/text.ts';
import { codeLegend, contractsToApprove, needsApproval, trustLabel } from './approval.ts';
import { type ClearedGroup, splitOffHandoffs, waivedAndExcused } from './cleared.ts';
import { evidenceSentences } from './evidence.ts';
import { diffOf } from './line-diff.ts';
import { oneLine, safeLines } from './plain.ts';
import { termLines } from './terms.ts';

export type Colour = 'red' | 'yellow' | 'green' | 'magenta' | 'bold' | 'dim';
export type Paint = (colour: Colour, text: string) => string;
export const NO_PAINT: Paint = (_, text) => text;

const SHOWN_PER_RULE = 10;
/** More findings of `gate.modified` than this are one piece of news, such as that the gate is adopted. */
export const MAX_SEPARATE_GATE_FILES = 3;
const LEVELS = { error: ['red', '✗'], review: ['magenta', '?'], warning: ['yellow', '!'] } as const;
const DIFF_COLOURS = { '-': 'red', '+': 'green', ' ': 'dim' } as const;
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
    ...diffOf(finding).flatMap(({ mark, text }) => quoted(mark, DIFF_COLOURS[mark], text || ' ')),
    ...quoted('│', 'dim', finding.output),
    `  ${oneLine(finding.remedy)}`,
  ];
}

/** One block that names every file, under what is said of it. */
function gateFileLines(first: Finding, all: readonly Finding[], paint: Paint): string[] {
  const [colour, mark] = LEVELS[first.level];
  const lists = [...groupBy(all, ({ message }) => message)].flatMap(([message, alike]) => [
    `  ${oneLine(alike.length > 1 ? message.replace('This file', 'Each of these files') : message)}`,
    ...alike.map((finding) => `    - ${oneLine(placeOf(finding))}`),
  ]);
  const heading = `${paint(colour, `${mark} ${first.rule}`)}  ${paint('bold', count(all.length, 'file'))}`;
  return [heading, ...lists, `  ${oneLine(first.remedy)}`];
}

function findingBlocks(findings: readonly Finding[], paint: Paint): string[][] {
  const gateFiles = findings.filter(({ rule }) => rule === 'gate.modified');
  const isGrouped = ({ rule }: Finding): boolean =>
    rule === 'gate.modified' && gateFiles.length > MAX_SEPARATE_GATE_FILES;
  const totals = new Map<string, number>();
  const shown = findings.filter((finding) => {
    if (isGrouped(finding)) return finding === gateFiles[0];
    const { rule } = finding;
    totals.set(rule, (totals.get(rule) ?? 0) + 1);
    return (totals.get(rule) ?? 0) <= SHOWN_PER_RULE;
  });
  const hidden = [...totals].filter(([, total]) => total > SHOWN_PER_RULE);
  return [
    ...shown.map((one) => (isGrouped(one) ? gateFileLines(one, gateFiles, paint) : findingLines(one, paint))),
    hidden.map(([rule, total]) => `… and ${total - SHOWN_PER_RULE} more of ${rule}. \`--format json\` lists them.`),
  ];
}

export function describeRun({ command, tree, exitCode, durationMs, tests, isolation, network }: CommandReport): string {
  const facts = [
    { head: '', base: 'on the base', 'base-tests': "with the base's tests" }[tree],
    exitCode === null ? 'killed' : `exit ${exitCode}`,
    ...Object.entries(tests ?? {}).map(([status, amount]) =>
      amount > 0 || status === 'passed' ? `${amount} ${status}` : '',
    ),
    isolation ? { bubblewrap: 'in bubblewrap', none: 'no sandbox' }[isolation] : '',
    network ? 'network open' : '',
    formatDuration(durationMs),
  ];
  return `${command} (${facts.filter(Boolean).join(', ')})`;
}

function contractLines(report: Report, paint: Paint): string[] {
  const { contracts, tasks } = report;
  const taskLine = ({ id, status, desc }: TaskReport, goal = ''): string => {
    const [colour, mark] = STATUSES[status];
    const title = titleOfGoal(desc) === titleOfGoal(goal) ? '' : oneLine(titleOfGoal(desc));
    return `  ${paint(colour, `${mark} ${oneLine(id)} ${status}`)}  ${title}`.trimEnd();
  };
  return contracts.flatMap((one) => {
    const { name, goal } = one;
    return [
      oneLine(`Contract ${name}${trustLabel(one, report)}${goal ? `: ${titleOfGoal(goal)}` : ''}`),
      ...tasks.filter(({ contract }) => contract === name).map((task) => taskLine(task, goal)),
    ];
  });
}

function clearedLines({ heading, findings }: ClearedGroup): string[] {
  const lines = findings.slice(0, SHOWN_PER_RULE).map((one) => `  ${one.rule}  ${placeOf(one)}  ${one.message}`);
  const rest = findings.length - SHOWN_PER_RULE;
  return [heading, ...lines, ...(rest > 0 ? [`  … and ${rest} more. \`--format json\` lists them.`] : [])].map(oneLine);
}

function verdictLine({ verdict, findings, waived, excused, change, mode }: Report, paint: Paint): string {
  const tally = (level: Finding['level'], noun: string): string[] => {
    const amount = findings.filter((finding) => finding.level === level).length;
    return amount > 0 ? [count(amount, noun)] : [];
  };
  const facts = [
    ...tally('error', 'error'),
    ...tally('review', 'review finding'),
    ...tally('warning', 'warning'),
    ...(waived.length > 0 ? [`${waived.length} waived`] : []),
    ...(excused.length > 0 ? [`${excused.length} excused`] : []),
    ...(change ? [`${count(change.files, 'changed file')} against ${oneLine(change.base)}`] : []),
  ];
  const observed = mode === 'observe' && verdict !== 'pass' ? ' (observe mode: not enforced)' : '';
  return `${paint(...VERDICTS[verdict])}${observed}  ${facts.join(', ')}`.trimEnd();
}

/** The comment comes last, so that it is easy to copy. */
function byKeyOrComment({ hasSigner }: Report, byKey: string, comment: string): string {
  if (hasSigner === false) return `this comment on GitHub (to sign offline, list a signer first): ${comment}`;
  return `\`${byKey}\`, or the comment: ${comment}`;
}

function waysToAccept(report: Report, paint: Paint): string[] {
  const { waiver, approval, verdict } = report;
  if (waiver) {
    const ways = byKeyOrComment(
      report,
      'agent-gate waive --key FILE --reason TEXT',
      `${WAIVE_COMMAND} ${waiver} REASON`,
    );
    return [paint('dim', `A person waives with ${ways}`)];
  }
  if (approval.length === 0 || !needsApproval(report)) return [];
  const ways = byKeyOrComment(report, 'agent-gate approve --key FILE', `${APPROVE_COMMAND} ${approval.join(' ')}`);
  return [
    ...codeLegend(report).map((line) => paint('dim', oneLine(line))),
    paint(verdict === 'review' ? 'bold' : 'dim', `A person approves with ${ways}`),
  ];
}

export function formatText(report: Report, paint: Paint = NO_PAINT): string {
  if (report.error) return `${paint('red', 'agent-gate:')} ${safeLines(report.error.message).join('\n  ')}\n`;
  const { handoffs, others } = splitOffHandoffs(report.findings);
  const blocks = [
    ...findingBlocks(handoffs, paint),
    evidenceSentences(report.evidence).map(oneLine),
    ...findingBlocks(others, paint),
    ...waivedAndExcused(report).map(clearedLines),
    ...contractsToApprove(report).map((contract) => termLines(contract).map(oneLine)),
    [
      ...contractLines(report, paint),
      ...report.commands.map((run) => `Ran ${oneLine(describeRun(run))}`),
      ...report.approved.map((finding) =>
        oneLine(`Approved by ${finding.by}: ${finding.rule} ${placeOf(finding)}`).trimEnd(),
      ),
      ...report.notes.map((note) => paint('dim', oneLine(note))),
    ],
    [verdictLine(report, paint), oneLine(report.next), ...waysToAccept(report, paint)],
  ];
  const texts = blocks.filter((block) => block.length > 0).map((block) => block.join('\n'));
  return `${texts.join('\n\n')}\n`;
}
