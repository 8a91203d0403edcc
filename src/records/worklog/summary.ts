// What `status` needs of all the records. It is small and plain JSON, so that a hook can keep it.
import type { LearningPass, NextAction, WorkEntry } from '../../model/knowledge.ts';
import type { Policy } from '../../model/policy.ts';
import type { ProjectRecords } from '../commands/project-records.ts';
import { isOpenRun, nextInRun } from '../formats/wisk.ts';
import { unreadIn } from '../learning/passes.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { timeOf } from '../parsing/time.ts';
import { withoutUntrustedEntries } from '../provenance/retractions.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { entryOf, openHandoffs } from './entries.ts';

export interface WorklogSummary {
  /** The last log entry or open handoff of each task on each branch, oldest first. */
  readonly latest: readonly WorkEntry[];
  /** The open ones, wisk's included. */
  readonly handoffs: readonly WorkEntry[];
  /** The paths of those among them that belong to a wisk run, and not to a task. */
  readonly wiskHandoffs: readonly string[];
  readonly learning: readonly LearningPass[];
  readonly nextInRun?: NextAction;
  /** How many records cannot be read. */
  readonly unreadable: number;
}

/** What one record adds to the summary. */
export interface WorkFacts {
  readonly time: number;
  /** A log entry that can be trusted, or an open handoff. */
  readonly entry?: WorkEntry;
  readonly isWiskHandoff?: boolean;
  /** The passes that have yet to read this experience. */
  readonly unreadBy?: readonly LearningPass['pass'][];
  /** What this open wisk run demands. */
  readonly nextInRun?: NextAction;
  readonly isUnreadable?: boolean;
}

const PASSES = ['wiki', 'skill'] as const;

/** By path, in the order of the records. Those that add nothing are left out. */
export async function workFactsOf(index: RecordIndex): Promise<Map<string, WorkFacts>> {
  const logged = (await withoutUntrustedEntries(index)).filter(({ type }) => type === 'Worklog');
  const entries = new Set([...logged, ...openHandoffs(index.records)]);
  const unread = { wiki: new Set(unreadIn(index, 'wiki')), skill: new Set(unreadIn(index, 'skill')) };
  const factsOf = (record: ParsedRecord): Omit<WorkFacts, 'time'> | undefined => {
    if (entries.has(record)) {
      const isWiskHandoff = record.type === 'Handoff' && !!record.fields.created_by_run;
      return { entry: entryOf(record), isWiskHandoff };
    }
    if (isOpenRun(record)) return { nextInRun: nextInRun(index, record) };
    const unreadBy = PASSES.filter((pass) => unread[pass].has(record));
    return unreadBy.length > 0 ? { unreadBy } : undefined;
  };

  const byPath = new Map<string, WorkFacts>();
  for (const record of index.records) {
    const facts = factsOf(record);
    if (facts) byPath.set(record.path, { time: timeOf(record), ...facts });
  }
  for (const { path } of index.unreadable) byPath.set(path, { time: 0, isUnreadable: true });
  return byPath;
}

function latestOf(entries: readonly WorkEntry[]): WorkEntry[] {
  const byTask = new Map(entries.map((entry) => [JSON.stringify([entry.contract, entry.task, entry.branch]), entry]));
  const latest = new Set(byTask.values());
  return entries.filter((entry) => latest.has(entry));
}

export function summariseWork(byPath: ReadonlyMap<string, WorkFacts>, thresholds: Policy['learning']): WorklogSummary {
  // A handoff counts as later than a log entry of the same time.
  const rankOf = ({ entry }: WorkFacts): number => (entry?.kind === 'handoff' ? 1 : 0);
  const oldestFirst = Array.from(byPath, ([path, facts]) => ({ path, facts })).sort(
    (a, b) => a.facts.time - b.facts.time || rankOf(a.facts) - rankOf(b.facts),
  );
  const all = oldestFirst.map(({ facts }) => facts);
  const pathsWhere = (isWanted: (facts: WorkFacts) => boolean | undefined): string[] =>
    oldestFirst.filter(({ facts }) => isWanted(facts)).map(({ path }) => path);
  return {
    latest: latestOf(all.flatMap(({ entry, isWiskHandoff }) => (entry && !isWiskHandoff ? entry : []))),
    handoffs: all.flatMap(({ entry }) => (entry?.kind === 'handoff' ? entry : [])),
    wiskHandoffs: pathsWhere(({ isWiskHandoff }) => isWiskHandoff),
    learning: PASSES.map((pass) => {
      const read = pathsWhere(({ unreadBy }) => unreadBy?.includes(pass));
      return { pass, due: read.length >= thresholds[pass], threshold: thresholds[pass], read };
    }),
    nextInRun: all.findLast((facts) => facts.nextInRun)?.nextInRun,
    unreadable: pathsWhere(({ isUnreadable }) => isUnreadable).length,
  };
}

export async function summariseWorklog({ index, policy }: ProjectRecords): Promise<WorklogSummary> {
  return summariseWork(await workFactsOf(index), policy.learning);
}
