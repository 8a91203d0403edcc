// Works out what the index keeps of records that have been read.
import { groupBy } from '../../../model/collections.ts';
import type { RecordTrust } from '../../../model/knowledge.ts';
import { isLessonType, isRecordedVerdict } from '../../learning/lesson-types.ts';
import { unreadIn } from '../../learning/passes.ts';
import { isActiveSkill } from '../../learning/skills.ts';
import { keywordOf, type ParsedRecord } from '../../parsing/record.ts';
import { Provenance } from '../../provenance/provenance.ts';
import { isUntrusted } from '../../provenance/retractions.ts';
import type { RecordIndex } from '../../storage/record-index.ts';
import { workFactsOf } from '../../worklog/summary.ts';
import { Catalog } from '../catalog.ts';
import { proseOf } from '../words.ts';
import { worthOf } from '../worth.ts';
import type { FileFacts, IndexedLesson, LessonCard } from './format.ts';
import { referencesOf } from './references.ts';
import { MISSING, stampFromBefore } from './stamps.ts';

const LESSON_CHARACTERS = 1000;
const SKILL_CHARACTERS = 4000;
/** A card watches this many of the records and files that its lesson rests on, nearest first. */
const MAX_WATCHED = 50;

/** The records that may be shown unasked. An experience in somebody's own words is one until a lesson replaces it. */
async function lessonsIn(index: RecordIndex, provenance: Provenance): Promise<ParsedRecord[]> {
  const retractions = await provenance.retractions();
  const unread = new Set(unreadIn(index, 'wiki'));
  const isLesson = (record: ParsedRecord): boolean => {
    if (record.type === 'Experience') return !isRecordedVerdict(record) && unread.has(record);
    if (record.type === 'Hypothesis') return keywordOf(record.fields.status) === 'supported';
    return isLessonType(record.type) || isActiveSkill(record);
  };
  const lessons = index.records.filter((record) => isLesson(record) && !retractions.has(record));

  const { dependencies } = await provenance.trace(lessons);
  const bySource = groupBy(dependencies, ({ from }) => from);
  const tainted = new Set(dependencies.filter(({ retraction }) => isUntrusted(retraction)).map(({ to }) => to));
  // The loop also visits what it adds, so it reaches every distance.
  for (const { path } of tainted) for (const { to } of bySource.get(path) ?? []) tainted.add(to);
  return lessons.filter((record) => !tainted.has(record));
}

function textOfLesson(record: ParsedRecord): string {
  const text = proseOf(record) || `${record.fields.description ?? ''}`;
  const limit = record.type === 'AgentSkill' ? SKILL_CHARACTERS : LESSON_CHARACTERS;
  return text.length > limit ? `${text.slice(0, limit).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export interface ReadRecords {
  readonly root: string;
  readonly startedAt: number;
  /** Taken before the records were read, so that a file that changes meanwhile is seen to have changed. */
  readonly stamps: ReadonlyMap<string, string>;
  readonly index: RecordIndex;
  /** Where `index` holds only some of the records, this tells whether a reference names any of them all. */
  readonly isRecord?: (reference: string) => boolean;
}

export interface Description {
  readonly files: readonly FileFacts[];
  readonly lessons: readonly IndexedLesson[];
}

async function cardOf(
  project: ReadRecords,
  provenance: Provenance,
  lesson: ParsedRecord,
  trust: RecordTrust,
): Promise<LessonCard> {
  const { root, index, stamps, startedAt } = project;
  const settledStamp = (path: string): string | undefined => stampFromBefore(root, path, startedAt);
  const records = new Set([lesson]);
  const pins: LessonCard['pins'][number][] = [];
  for (const record of records) {
    for (const { from, pin, fault } of await provenance.dependenciesOf(record)) {
      if (records.size + pins.length >= MAX_WATCHED) break;
      const source = index.at(from);
      if (source) records.add(source);
      else if (pin) pins.push({ ...pin, path: from, heldAt: fault ? undefined : settledStamp(from) });
    }
  }
  const { id, type, title, path, stale, contradictedBy } = trust;
  const expiresAt = Math.min(...[...records].map((record) => provenance.expiryOf(record)));
  return {
    id,
    type,
    title,
    path,
    text: textOfLesson(lesson),
    isInDoubt: !!contradictedBy || (!!stale && !pins.some((pin) => pin.path === stale.origin)),
    expiresAt: Number.isFinite(expiresAt) ? expiresAt : undefined,
    records: [...records].map((record) => [record.path, stamps.get(record.path) ?? MISSING] as const),
    pins,
  };
}

export async function describeRecords(project: ReadRecords): Promise<Description> {
  const { index, startedAt, isRecord } = project;
  const provenance = new Provenance(index);
  const records = await lessonsIn(index, provenance);
  const catalog = await Catalog.of(index, provenance, isRecord);

  const lessons: IndexedLesson[] = [];
  for (const [at, trust] of (await provenance.trustOf(records, startedAt)).entries()) {
    const record = records[at] as ParsedRecord;
    lessons.push({
      card: await cardOf(project, provenance, record, trust),
      worth: Number(worthOf(record, trust, catalog.citations(record), startedAt).toFixed(4)),
      text: catalog.textOf(record),
      places: [...catalog.placesOf(record)],
    });
  }

  const sources = new Map(lessons.map((lesson) => [lesson.card.path, sourcesOfLesson(lesson)]));
  const work = await workFactsOf(index);
  const readable = index.records.map((record): FileFacts => {
    const { path } = record;
    const references = referencesOf(record, catalog.sourceFilesOf(record));
    return { path, ...references, sources: sources.get(path), work: work.get(path) };
  });
  const unreadable = index.unreadable.map(({ path }): FileFacts => ({ path, names: [], work: work.get(path) }));
  return { files: [...readable, ...unreadable], lessons };
}

function sourcesOfLesson({ places, card }: IndexedLesson): string[] {
  return [...new Set([...places.map(([place]) => place), ...card.pins.map(({ path }) => path)])];
}
