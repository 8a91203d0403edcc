import type { ActiveSkill, BoardTask, DaySummary, LearningPass, Score, Status, WorkEntry } from '../model/knowledge.ts';
import type { LiveRun } from '../model/supervision.ts';
import { count, titleOfGoal } from '../model/text.ts';
import { plainLines } from './knowledge.ts';
import { describeCost } from './supervision.ts';

const SHOWN = 10;
const COLUMNS = { active: 'Active', blocked: 'Blocked', waiting: 'Waiting', todo: 'Not started' } as const;

function listed(heading: string, items: readonly string[]): string[] {
  const more = items.length > SHOWN ? [`… and ${items.length - SHOWN} more`] : [];
  return items.length > 0 ? [heading, ...[...items.slice(0, SHOWN), ...more].map((item) => `  ${item}`), ''] : [];
}

function taskLine({ id, summary, last, contract }: BoardTask, namesContract: boolean): string {
  const logged = last && last.summary !== summary ? ` (logged as ${last.state}: ${last.summary})` : '';
  return `${id}${namesContract && contract ? ` of ${contract}` : ''}  ${summary}${logged}`;
}

export function describeRun({ turn, maxTurns, dollars, verdict }: LiveRun): string {
  const last = verdict ? `last verdict ${verdict}` : 'no verdict yet';
  return `A run is going on: turn ${turn} of ${maxTurns}, ${describeCost(dollars)}, ${last}.`;
}

function skillLine({ title, text, path, stale }: ActiveSkill): string {
  const start = titleOfGoal(text.replace(/\s+/g, ' '));
  return `${title}${stale ? ', maybe out of date' : ''}${start && `: ${start}`} (${path})`;
}

function passLines({ pass, due, read }: LearningPass): string[] {
  return due ? listed(`A ${pass} pass is due. Read ${count(read.length, 'new experience')}:`, read) : [];
}

export function formatStatus({ focus, tasks, handoffs, learning, skills = [], run, next, notes }: Status): string {
  const idsMayRepeat = new Set(tasks.map(({ contract }) => contract)).size > 1;
  const linesOf = (some: readonly BoardTask[]): string[] => some.map((task) => taskLine(task, idsMayRepeat));
  const open = tasks.filter(({ doneAtLastCheck }) => !doneAtLastCheck);
  return plainLines([
    ...(run ? [describeRun(run), ''] : []),
    ...(focus && !focus.doneAtLastCheck
      ? [`Focus: ${focus.id}  ${focus.summary}`, ...(focus.last?.next ? [`  Then: ${focus.last.next}`] : []), '']
      : []),
    ...Object.entries(COLUMNS).flatMap(([name, heading]) =>
      listed(heading, linesOf(open.filter(({ column }) => column === name))),
    ),
    ...listed('Done at the last check', linesOf(tasks.filter(({ doneAtLastCheck }) => doneAtLastCheck))),
    ...listed(
      'Open handoffs',
      handoffs.map(({ summary, id }) => `${summary} (${id})`),
    ),
    ...listed('Active skills', skills.map(skillLine)),
    ...learning.flatMap(passLines),
    ...notes,
    `Next: ${next.message}`,
  ]);
}

function entryLines({ kind, summary, evidence }: WorkEntry): string[] {
  return [
    `- ${kind === 'handoff' ? 'Handed off: ' : ''}${summary}`,
    ...(kind === 'log' ? [`  Evidence: ${evidence.join(', ') || 'none given'}`] : []),
  ];
}

export function formatDay({ day, tasks }: DaySummary): string {
  const blocks = tasks.flatMap(({ id, state, entries }) => {
    const next = entries.at(-1)?.next;
    return ['', `${id} (${state})`, ...entries.flatMap(entryLines), ...(next ? [`Next: ${next}`] : [])];
  });
  return plainLines(tasks.length > 0 ? [`Work on ${day}`, ...blocks] : [`Nothing was logged on ${day}.`]);
}

export function formatScore({ total, scores }: Score): string {
  const lines = scores.map(({ name, score, improvement = '' }) =>
    `${name.padEnd(13)} ${score}/2  ${improvement}`.trimEnd(),
  );
  return plainLines([...lines, `${'total'.padEnd(13)} ${total}/${scores.length * 2}`]);
}
