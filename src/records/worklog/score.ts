// Looking back at a day's worklog.

import { groupBy } from '../../model/collections.ts';
import { type DaySummary, type Score, UNASSIGNED, type WorkEntry } from '../../model/knowledge.ts';
import { listSome } from '../../model/text.ts';
import { localDay } from '../parsing/time.ts';

type Mark = Score['scores'][number];

/** Words that fill a field and say nothing. */
export const PLACEHOLDER = /^(not specified|none|n\/a|tbd|todo|wip|update|work|-+|\.+|<.*>)\.?$/i;

function byTask(entries: readonly WorkEntry[]): Map<string, WorkEntry[]> {
  return groupBy(entries, ({ task }) => task);
}

export function summaryOf(entries: readonly WorkEntry[], day: string): DaySummary {
  const tasks = [...byTask(entries.filter(({ at }) => localDay(at) === day))];
  return { version: 1, day, tasks: tasks.map(([id, own]) => ({ id, state: own.at(-1)?.state ?? '', entries: own })) };
}

const says = (text?: string): boolean => text !== undefined && !PLACEHOLDER.test(text);

function mark(name: Mark['name'], score: Mark['score'], improvement: string): Mark {
  return score === 2 ? { name, score } : { name, score, improvement };
}

/** Freshness is about today. The rest is about the last day that has entries. */
export function scoreOf(all: readonly WorkEntry[], today: string): Score {
  const last = all.at(-1);
  const day = last ? localDay(last.at) : today;
  const { tasks } = summaryOf(all, day);
  const entries = tasks.flatMap((task) => task.entries);
  const grade = (good: boolean): Mark['score'] => (last ? (good ? 2 : 1) : 0);

  const unassigned = entries.filter(({ task }) => task === UNASSIGNED).length;
  const open = tasks.filter(({ state, entries }) => state !== 'done' && !says(entries.at(-1)?.next));
  const unproven = tasks.filter(({ entries }) => !entries.some(({ evidence }) => evidence.some(says)));
  const told = new Set(
    entries.filter(({ summary }) => says(summary)).map(({ task, summary }) => `${task} ${summary.toLowerCase()}`),
  );
  const noise = entries.length - told.size;
  const names = (some: typeof tasks): string => listSome(some.map(({ id }) => id)) || 'your task';
  const scores = [
    mark('freshness', grade(day >= today), 'Log what you did today: `agent-gate log "what happened"`.'),
    mark(
      'traceability',
      grade(unassigned <= entries.length / 5),
      `Give each entry a \`--task\`${last ? `; ${unassigned} of ${entries.length} have none` : ''}.`,
    ),
    mark('handoff', grade(open.length === 0), `Say what comes next for ${names(open)}: log an entry with \`--next\`.`),
    mark(
      'noise',
      noise === 0 ? 2 : noise <= entries.length / 2 ? 1 : 0,
      `Say what changed in each entry; ${noise} of ${entries.length} repeat another or hold a placeholder.`,
    ),
    mark(
      'reporting',
      grade(unproven.length === 0),
      `Name a file, commit or command for ${names(unproven)}: log an entry with \`--evidence\`.`,
    ),
  ];
  return { version: 1, total: scores.reduce((sum, { score }) => sum + score, 0), scores };
}
