// Writes an Experience from a verdict: for `check --record`, for a supervised run, and for an agent's stop.
import { permittingContracts } from '../../model/contract.ts';
import type { Finding } from '../../model/finding.ts';
import { withoutHiddenDetail } from '../../model/hidden-detail.ts';
import { GATE_FOLDER, isUnder } from '../../model/layout.ts';
import type { CommandReport, Report } from '../../model/report.ts';
import { count, listSome } from '../../model/text.ts';
import { bundleOf } from '../../records/bundles.ts';
import { openRecords } from '../../records/commands/project-records.ts';
import type { Draft } from '../../records/writing/draft.ts';
import { findDuplicate, prepareRecord, saveRecord } from '../../records/writing/writer.ts';
import { waivedAndExcused } from '../../report/cleared.ts';
import { placeOf } from '../../report/text.ts';
import type { CheckContext } from '../judge/context.ts';
import { quoteLastWords } from './last-words.ts';
import { pastSetbacks, type Setback, testsTurnedGreen } from './setbacks.ts';

/** A report and what it is about. A `Judgement` is one. */
export interface JudgedWork {
  readonly report: Report;
  readonly context: Pick<CheckContext, 'change' | 'contracts'>;
}

/** How an agent came to the verdict. */
export interface CourseOfWork {
  /** For a supervised run, a sentence on how it ended and one for each turn. */
  readonly run?: readonly string[];
  /** What `addSetbacks` has gathered from the earlier checks. */
  readonly setbacks?: readonly Setback[];
  /** As the agent said them, of any length. They are redacted and shortened here. */
  readonly lastWords?: string;
  /** The ids of the skills that the agent was briefed with. */
  readonly skills?: readonly string[];
}

const MOST_LISTED = 30;
/** In the field `paths`. The body says how many there are. */
const MOST_PATHS = 200;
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
function findingLine(finding: Setback & Pick<Finding, 'level'>): string {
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

/** Records, contracts and sealed suites are the gate's own files, and no lesson is about them. */
function changedPaths({ context }: JudgedWork, bundles: readonly string[]): string[] {
  const paths = context.change.files.map(({ path }) => path);
  return paths.filter((path) => !isUnder(GATE_FOLDER, path) && bundleOf(bundles, path) === undefined);
}

function courseSections({ report, context }: JudgedWork, { setbacks = [], lastWords = '' }: CourseOfWork): string[] {
  const tests = testsTurnedGreen(setbacks, report).map(
    ({ path, name }) => code(name) + (path ? ` in ${code(path)}` : ''),
  );
  const errors = pastSetbacks(setbacks, report).map((setback) => findingLine({ ...setback, level: 'error' }));
  const words = quoteLastWords(lastWords, context.contracts);
  return [
    ...section('Tests that failed and then passed', tests),
    ...section('Errors of earlier checks', errors),
    ...(words ? [`## The agent's last words\n\n${words}`] : []),
  ];
}

function draftOf(work: JudgedWork, course: CourseOfWork, paths: readonly string[]): Draft {
  const { report, context } = work;
  const { verdict, done, change, contracts, tasks, findings, commands, notes } = report;
  const at = new Date();
  const subject = listSome(contracts.map(({ name }) => name)) || change?.branch || 'the change';
  const causes = listSome([...new Set(findings.filter(({ level }) => level !== 'warning').map(({ rule }) => rule))]);
  const body = [
    `The verdict on ${count(change?.files ?? 0, 'changed file')} against ${code(change?.base ?? '')} was ${verdict}.`,
    ...section('Run', (course.run ?? []).map(code)),
    ...section(
      'Tasks',
      tasks.map(({ id, status, desc }) => `${code(`${id} ${desc}`.trim())}: ${status}`),
    ),
    ...section('Changed paths', paths.map(code)),
    ...courseSections(work, course),
    ...section('Findings', findings.map(findingLine)),
    ...waivedAndExcused(report).flatMap(({ heading, findings: some }) => section(code(heading), some.map(findingLine))),
    ...section('Not checked', notes.map(code)),
  ];
  const fields = {
    status: statusOf(report),
    timestamp: at.toISOString(),
    contract: permittingContracts(context.contracts)[0]?.name,
    task: tasks.map(({ id }) => id).join(', ') || undefined,
    verdict,
    done,
    tree: change?.tree,
    branch: change?.branch,
    paths: paths.length > 0 ? paths.slice(0, MOST_PATHS) : undefined,
    skills: course.skills?.length ? course.skills : undefined,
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
export async function recordVerdict(work: JudgedWork, course: CourseOfWork = {}): Promise<string> {
  const project = await openRecords(work.context.change.repository.root);
  const prepared = await prepareRecord(project, draftOf(work, course, changedPaths(work, project.index.bundles)));
  return (findDuplicate(prepared.record, project.index.ofType('Experience')) ?? saveRecord(project, prepared)).path;
}
