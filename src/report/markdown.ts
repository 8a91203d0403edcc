import { APPROVE_COMMAND, WAIVE_COMMAND } from '../model/approval.ts';
import type { Finding } from '../model/finding.ts';
import type { CommandReport, ContractReport, Report, TaskReport } from '../model/report.ts';
import { count, listSome, titleOfGoal } from '../model/text.ts';
import { codeLegend, contractsToApprove, needsApproval, trustLabel } from './approval.ts';
import { type ClearedGroup, splitOffHandoffs, waivedAndExcused } from './cleared.ts';
import { evidenceSentences } from './evidence.ts';
import { diffOf } from './line-diff.ts';
import { bytesOf, code, fenced, MAX_FENCED_BYTES, prose } from './markdown-text.ts';
import { oneLine } from './plain.ts';
import { reportFor } from './reader.ts';
import { termLines } from './terms.ts';
import { describeRun, placeOf } from './text.ts';

export interface MarkdownOptions {
  /** In bytes. What does not fit is left off the end, and the text says so. */
  readonly limit?: number;
  /** The address below which the judged commit's files are found. */
  readonly filesUrl?: string;
  readonly runUrl?: string;
  /** Whether an ordinary approving review clears the check. */
  readonly byReview?: boolean;
}

const VERDICTS = {
  pass: ['✅', 'Passed'],
  fail: ['❌', 'Failed'],
  review: ['👀', 'Needs review'],
  error: ['🛑', 'Could not judge'],
} as const;
const LEVELS = { error: 'Errors', review: 'For a person to review', warning: 'Warnings' } as const;
const STATUSES = { done: '✅', failed: '❌', pending: '⏳' } as const;
/** Kept free for the last lines. */
const CLOSING_BYTES = 600;
const MAX_TERMS_SHOWN = 3;

/** The verdict in words that do not claim more than was judged. */
export function headline({ verdict, mode, extent, task, findings, waived }: Report): string {
  const limits = [
    splitOffHandoffs(findings).handoffs.length > 0 && 'handed off, not done',
    waived.length > 0 && `${count(waived.length, 'finding')} waived`,
    task !== undefined && `task ${task} only`,
    extent === 'static' && 'static check, no tests run',
    mode === 'observe' && verdict !== 'pass' && 'observe mode, not enforced',
  ].filter(Boolean);
  return VERDICTS[verdict][1] + (limits.length > 0 ? ` (${limits.join('; ')})` : '');
}

/** A path as a relative URL that is also safe between a link's parentheses. */
export function urlPath(path: string): string {
  const segments = Buffer.from(path).toString().split('/').map(encodeURIComponent);
  return segments.join('/').replace(/[()]/g, (bracket) => (bracket === '(' ? '%28' : '%29'));
}

function place(finding: Finding, { filesUrl }: MarkdownOptions): string {
  const { path, line } = finding;
  if (path === undefined) return '';
  const name = code(placeOf(finding));
  // A link to a file that the change deleted would lead nowhere, and only a finding with a line is sure to have one.
  const linked = filesUrl && line && finding.rule !== 'test.removed' && path.length < 500;
  return ` in ${linked ? `[${name}](${filesUrl}/${urlPath(path)}#L${line})` : name}`;
}

function findingBlock(finding: Finding, options: MarkdownOptions): string {
  const { rule, message, remedy, output } = finding;
  const difference = diffOf(finding)
    .map(({ mark, text }) => `${mark} ${text}`)
    .join('\n');
  const parts = [
    `**${code(rule)}**${place(finding, options)}<br>${prose(message)}<br>→ ${prose(remedy)}`,
    difference && fenced(difference, 'diff'),
    output && `<details><summary>Output</summary>\n\n${fenced(output)}\n\n</details>`,
  ];
  return `- ${parts.filter(Boolean).join('\n\n').replaceAll('\n', '\n  ')}`;
}

function runLine(run: CommandReport): string {
  return `${code(run.command)} ${prose(describeRun({ ...run, command: '' }))}`;
}

function evidenceBlocks(report: Report): string[] {
  const { contracts, tasks, commands } = report;
  const taskBlock = ({ id, status, desc }: TaskReport): string =>
    [
      `- ${STATUSES[status]} **${prose(id)}** ${status}${desc && `: ${prose(titleOfGoal(desc))}`}`,
      ...commands.filter((run) => run.tasks.includes(id)).map((run) => `  - ${runLine(run)}`),
    ].join('\n');
  const others = commands.filter((run) => run.tasks.length === 0);
  return [
    ...contracts.flatMap((one) => [
      `### Contract ${code(one.name)}${trustLabel(one, report)}${one.goal && `\n\n${prose(titleOfGoal(one.goal))}`}`,
      ...tasks.filter(({ contract }) => contract === one.name).map(taskBlock),
    ]),
    ...titled(
      contracts.length > 0 ? 'Other commands' : 'Commands',
      others.map((run) => `- ${runLine(run)}`),
    ),
  ];
}

/** The title shares a block with the first item, so that it is never left alone at a cut. */
function titled(title: string, [first, ...rest]: readonly string[]): string[] {
  return first === undefined ? [] : [`### ${title}\n\n${first}`, ...rest];
}

function termsBlock(contract: ContractReport): string {
  const text = termLines(contract).map(oneLine).join('\n');
  const isCut = bytesOf(text) > MAX_FENCED_BYTES;
  return fenced(text) + (isCut ? `\n\n**These terms are cut to fit.** Read ${code(contract.terms?.path ?? '')}.` : '');
}

function termsBlocks(contracts: readonly ContractReport[]): string[] {
  const others = contracts.slice(MAX_TERMS_SHOWN).map(({ terms }) => code(terms?.path ?? ''));
  return [
    ...contracts.slice(0, MAX_TERMS_SHOWN).map(termsBlock),
    ...(others.length > 0 ? [`Read ${listSome(others)} too.`] : []),
  ];
}

function waiverBlocks(report: Report): string[] {
  if (!report.waiver) return [];
  const needsReview = report.findings.some(({ level }) => level === 'review');
  const what = `the errors of scope and tests${needsReview ? ', and what needs review' : ''}`;
  const ask = `**To accept ${what}**, comment on the pull request, with your reason in place of the last word:`;
  const acceptsContract = report.findings.some(({ rule, level }) => rule.startsWith('contract.') && level === 'review');
  const terms = acceptsContract ? termsBlocks(contractsToApprove(report)) : [];
  return [[ask, fenced(`${WAIVE_COMMAND} ${report.waiver} REASON`), ...terms].join('\n\n')];
}

function clearedBlocks({ heading, findings }: ClearedGroup, options: MarkdownOptions): string[] {
  return titled(
    prose(heading),
    findings.map((finding) => `- ${code(finding.rule)}${place(finding, options)}: ${prose(finding.message)}`),
  );
}

function approvalBlocks(report: Report, { byReview }: MarkdownOptions): string[] {
  const { approval, contracts } = report;
  if (approval.length === 0) return [];
  const ask = needsApproval(report) ? '**To approve what needs review**' : 'To approve it all the same';
  const how = byReview ? 'submit an approving review, or comment' : 'comment on the pull request';
  const terms = termsBlocks(contracts.filter((contract) => contract.terms));
  const command = fenced(`${APPROVE_COMMAND} ${approval.join(' ')}`);
  const blocks = [
    `${ask}, ${how}:`,
    command,
    ...codeLegend(report).map(prose),
    ...(terms.length > 0 ? ['That approves these terms:', ...terms] : []),
  ];
  const folded = ['<details><summary>The contract needs no approval here</summary>', ...blocks, '</details>'];
  return [(needsApproval(report) ? blocks : folded).join('\n\n')];
}

/** The first blocks that fit into `limit` bytes. */
function fitting(blocks: readonly string[], limit: number): string[] {
  let used = 0;
  const end = blocks.findIndex((block) => {
    used += bytesOf(block) + 2;
    return used > limit;
  });
  return blocks.slice(0, end < 0 ? undefined : end);
}

export function formatMarkdown(judged: Report, options: MarkdownOptions = {}): string {
  const report = reportFor('person', judged);
  const { verdict, approved, notes, change, error } = report;
  const { handoffs, others: findings } = splitOffHandoffs(report.findings);
  const { limit = Number.POSITIVE_INFINITY, runUrl } = options;
  // While errors remain, approval is not the next step.
  const waiting = verdict === 'review';
  const opening = [
    `## ${VERDICTS[verdict][0]} agent-gate: ${prose(headline(report))}`,
    ...(error ? [fenced(error.message)] : []),
    ...handoffs.map((finding) => findingBlock(finding, options)),
    ...(report.evidence ? [`**Evidence:** ${prose(evidenceSentences(report.evidence).join(' '))}`] : []),
    `**Next:** ${prose(report.next)}`,
    ...(waiting ? approvalBlocks(report, options) : waiverBlocks(report)),
  ];
  // What was not checked qualifies the verdict, so a long list of findings must not push it out.
  const remarks = fitting(
    notes.map((note) => `> ${prose(note)}`),
    limit / 8,
  );
  const allEvidence = evidenceBlocks(report);
  const evidence = fitting(allEvidence, limit / 4);
  const withLevel = (level: Finding['level']): string[] =>
    titled(
      LEVELS[level],
      findings.filter((finding) => finding.level === level).map((finding) => findingBlock(finding, options)),
    );
  const cleared = waivedAndExcused(report).flatMap((group) => clearedBlocks(group, options));
  const listed = [...withLevel('error'), ...withLevel('review'), ...cleared, ...withLevel('warning')];
  const rest = [
    ...titled(
      'Approved',
      approved.map((finding) => `- ${code(finding.rule)}${place(finding, options)}, by ${code(finding.by)}`),
    ),
    ...(waiting || report.waiver ? [] : approvalBlocks(report, options)),
  ];
  const lead = [...opening, ...remarks, ...evidence];
  const shown = fitting([...lead, ...listed, ...rest], limit - CLOSING_BYTES);

  const lost = Math.min(listed.length, Math.max(0, lead.length + listed.length - shown.length));
  const isWhole = shown.length === opening.length + notes.length + allEvidence.length + listed.length + rest.length;
  const footer = [
    change && `${count(change.files, 'changed file')} against ${code(change.base)}`,
    runUrl && `[Run and log](${runUrl})`,
  ].filter(Boolean);
  const closing = [
    (lost > 0 || !isWhole) &&
      `**Cut to fit${lost > 0 ? `: ${count(lost, 'more finding')} not shown` : ''}.** The JSON report has everything.`,
    footer.length > 0 && `<sub>${footer.join(' · ')}</sub>`,
  ];
  return `${[...shown, ...closing.filter(Boolean)].join('\n\n')}\n`;
}
