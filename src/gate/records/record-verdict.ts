import type { Finding } from '../../model/finding.ts';
import { withoutHiddenDetail } from '../../model/hidden-detail.ts';
import type { CommandReport, Report } from '../../model/report.ts';
import { count, listSome } from '../../model/text.ts';
import { openRecords } from '../../records/commands/project-records.ts';
import type { Draft } from '../../records/writing/draft.ts';
import { findDuplicate, prepareRecord, saveRecord } from '../../records/writing/writer.ts';
import { waivedAndExcused } from '../../report/cleared.ts';
import { placeOf } from '../../report/text.ts';
import type { Judgement } from '../judge/judge.ts';

/** How a supervised run went. */
export interface RunSummary {
  readonly summary: string;
  readonly lines: readonly string[];
}

const MOST_LISTED = 30;
const MOST_CHARACTERS = 500;

/** Inline code, so that a command or a test's title cannot become a link or a heading. */
function code(text: string): string {
  return `\`${text.replace(/\s+/g, ' ').replaceAll('`', "'")}\``;
}

function section(heading: string, items: readonly string[]): string[] {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  const lines = [...items.slice(0, MOST_LISTED), ...more].map((item) => `- ${item}`);
  return items.length > 0 ? [`## ${heading}\n\n${lines.join('\n')}`] : [];
}

/** A command's output stays out: it may quote hidden tests or the environment. */
function findingLine(finding: Finding): string {
  const whole = withoutHiddenDetail(finding.message);
  const message = whole.length > MOST_CHARACTERS ? whole.slice(0, MOST_CHARACTERS).replace(/\S*$/, '…') : whole;
  return `${finding.rule} (${finding.level}): ${code(`${placeOf(finding)} ${message}`.trim())}`;
}

function commandFields({ command, purpose, tree, exitCode, tests }: CommandReport): object {
  return { command, purpose, tree, exit_code: exitCode ?? 'killed', ...tests };
}

/** A pass that proved nothing is only an observation. */
function statusOf({ verdict, done, tasks, commands }: Report): string {
  if (verdict !== 'pass') return verdict === 'review' ? 'partial' : 'failure';
  if (commands.length === 0) return 'observation';
  return done || tasks.length === 0 ? 'success' : 'partial';
}

function draftOf(report: Report, run?: RunSummary): Draft {
  const { verdict, done, change, contracts, tasks, findings, commands, notes } = report;
  const at = new Date();
  const subject = listSome(contracts.map(({ name }) => name)) || change?.branch || 'the change';
  const causes = listSome([...new Set(findings.filter(({ level }) => level !== 'warning').map(({ rule }) => rule))]);
  const body = [
    `The verdict on ${count(change?.files ?? 0, 'changed file')} against ${code(change?.base ?? '')} was ${verdict}.`,
    ...section('Run', run ? [run.summary, ...run.lines].map(code) : []),
    ...section(
      'Tasks',
      tasks.map(({ id, status, desc }) => `${code(`${id} ${desc}`.trim())}: ${status}`),
    ),
    ...section('Findings', findings.map(findingLine)),
    ...waivedAndExcused(report).flatMap(({ heading, findings: some }) => section(code(heading), some.map(findingLine))),
    ...section('Not checked', notes.map(code)),
  ];
  const fields = {
    status: statusOf(report),
    timestamp: at.toISOString(),
    task: tasks.map(({ id }) => id).join(', ') || undefined,
    verdict,
    done,
    tree: change?.tree,
    branch: change?.branch,
    commands: commands.map(commandFields),
    verified: [{ by: 'process:agent-gate', at: at.toISOString() }],
  };
  return {
    type: 'Experience',
    title: `Check of ${subject}: ${verdict}${causes && ` (${causes})`}`,
    body: body.join('\n\n'),
    fields,
    at,
  };
}

/** Writes an Experience from a real verdict, and returns its path. The same verdict on the same tree is kept once. */
export async function recordVerdict({ report, context }: Judgement, run?: RunSummary): Promise<string> {
  const project = await openRecords(context.change.repository.root);
  const prepared = await prepareRecord(project, draftOf(report, run));
  return (findDuplicate(prepared.record, project.index.ofType('Experience')) ?? saveRecord(project, prepared)).path;
}
