// Where things stand. It is derived on each run from the contracts, the change and the records, and runs no command.

import { tasksOf } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import {
  type BoardTask,
  type DaySummary,
  type LearningPass,
  type NextAction,
  type Score,
  type Status,
  UNASSIGNED,
  type WorkEntry,
} from '../../model/knowledge.ts';
import { count, listSome } from '../../model/text.ts';
import { openRecords } from '../../records/commands/project-records.ts';
import { nextInRun } from '../../records/formats/wisk.ts';
import { learningPasses } from '../../records/learning/passes.ts';
import { localDay, parseTime } from '../../records/parsing/time.ts';
import { boardOf, type ContractProgress, focusOf, isReady } from '../../records/worklog/board.ts';
import { entriesOf, entryOf, openHandoffs } from '../../records/worklog/entries.ts';
import { scoreOf, summaryOf } from '../../records/worklog/score.ts';
import { placeOf } from '../../report/text.ts';
import { howToRecord, missingRecords } from '../../rules/records.ts';
import { withJudgement } from '../check.ts';
import type { Judgement } from '../judge/judge.ts';
import { type LastCheck, lastCheckOf, reuseNote } from '../last-check.ts';

interface Situation extends ContractProgress {
  readonly branch?: string;
  /** What the gate still wants of the change, in order. */
  readonly errors: readonly NextAction[];
  readonly unmet: readonly NextAction[];
  readonly notes: readonly string[];
}

function describeLastCheck(last: LastCheck): string {
  const { verdict, done } = last.report;
  return `The last full check gave ${verdict}${done ? ', and every task was done' : ''}. ${reuseNote(last)}`;
}

async function situationOf({ report: staticReport, context, records, touched }: Judgement): Promise<Situation> {
  const { change, contracts } = context;
  const last = lastCheckOf(context);
  const report = last?.report ?? staticReport;
  const assignment = { contracts, touched: await touched(), changed: new Set(change.files.map(({ path }) => path)) };
  const at = (level: string): NextAction[] =>
    report.findings
      .filter((finding) => finding.level === level)
      .map((finding) => ({
        requirement: finding.rule,
        message: `${placeOf(finding) || finding.rule}: ${finding.message} ${finding.remedy}`,
      }));
  const tasks = tasksOf(contracts)
    .filter((task) => !assignment.touched.has(task) && isReady(task, assignment))
    .map(({ id, desc, scope }) => ({
      requirement: `task:${id}`,
      message: `Do ${id}${desc && `, "${desc}"`}, in ${listSome(scope)}.`,
    }));
  const missing = missingRecords(contracts, records.added).map(([type]) => ({
    requirement: `record:${type}`,
    message: `The contract asks for a ${type} record. ${howToRecord(type)}`,
  }));
  const proof = { requirement: 'check', message: 'Run `agent-gate check` to prove that the work is done.' };
  const unmet = [...tasks, ...missing, ...(contracts.length > 0 && !last ? [proof] : []), ...at('review')];
  const merge = {
    requirement: 'merge',
    message: 'Commit the work, and open a pull request. Its check has the last word.',
  };
  const notes = last ? [describeLastCheck(last)] : [];
  return { ...assignment, branch: change.branch, errors: at('error'), unmet: report.done ? [merge] : unmet, notes };
}

/** Records can be kept without git, so the board is still shown. */
function unjudged(error: unknown): Situation {
  if (!(error instanceof GateError)) throw error;
  const notes = [`Contracts are left out. ${error.message}`];
  return { contracts: [], touched: new Set(), changed: new Set(), errors: [], unmet: [], notes };
}

function resume({ id, summary, next }: WorkEntry): NextAction {
  return {
    requirement: 'handoff',
    message: `Handed off: "${summary}". ${next ?? ''} Then log the next step with \`--resumes ${id}\`.`,
  };
}

function carryOn(focus?: BoardTask): NextAction | undefined {
  if (!focus?.last?.next) return undefined;
  return { requirement: `task:${focus.id}`, message: focus.last.next };
}

function learn({ pass, read }: LearningPass): NextAction {
  const type = pass === 'wiki' ? 'WikiEntry' : 'SkillProposal';
  const how = `\`agent-gate record ${type} --title … --source EXPERIENCE…\``;
  return {
    requirement: `learning:${pass}`,
    message: `Read the ${count(read.length, 'new experience')}, and keep what they teach with ${how}.`,
  };
}

function idle(focus?: BoardTask): NextAction {
  if (!focus) return { requirement: 'none', message: 'Nothing is waiting to be done.' };
  return {
    requirement: `task:${focus.id}`,
    message: `Go on with ${focus.id === UNASSIGNED ? 'the work' : focus.id}, and log what comes next with \`--next\`.`,
  };
}

export async function status(cwd: string, { base }: { readonly base?: string } = {}): Promise<Status> {
  const judged = withJudgement({ cwd, base, checkMode: 'static', hook: true }, situationOf);
  const [situation, { index, policy }] = await Promise.all([
    base === undefined ? judged.catch(unjudged) : judged,
    openRecords(cwd),
  ]);
  const { branch, errors, unmet, changed } = situation;
  const open = openHandoffs(index.records);
  const handoffs = open.map(entryOf);
  // A wisk handoff belongs to a run, not to a task.
  const tasks = boardOf(
    entriesOf([...index.ofType('Worklog'), ...open.filter(({ fields }) => !fields.created_by_run)]),
    situation,
  );
  const focus = focusOf(tasks, branch);
  const learning = learningPasses(index, policy.learning);
  const own = open.filter(({ path, fields }) => changed.has(path) && !fields.created_by_run).map(entryOf);
  const candidates = [
    ...own.map(resume),
    ...errors,
    nextInRun(index),
    ...unmet,
    carryOn(focus),
    ...handoffs.map(resume),
    ...learning.filter(({ due }) => due).map(learn),
  ];
  const unread = index.unreadable.length;
  const notes = [
    ...situation.notes,
    ...(unread > 0 ? [`${count(unread, 'record')} cannot be read: run \`agent-gate lint\`.`] : []),
  ];
  return { version: 1, branch, focus, tasks, handoffs, learning, next: candidates.find(Boolean) ?? idle(focus), notes };
}

/** Today, if `day` is left out. */
export async function daySummary(cwd: string, day = localDay(Date.now())): Promise<DaySummary> {
  const time = /^[\d/-]+$/.test(day) ? parseTime(day) : undefined;
  if (time === undefined) throw new GateError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  return summaryOf(entriesOf((await openRecords(cwd)).index.records), new Date(time).toISOString().slice(0, 10));
}

export async function score(cwd: string): Promise<Score> {
  return scoreOf(entriesOf((await openRecords(cwd)).index.records), localDay(Date.now()));
}
