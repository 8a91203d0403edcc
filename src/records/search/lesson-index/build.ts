// Reads every record, and works out the index of the lessons among them.
import { existsSync } from 'node:fs';
import { groupBy } from '../../../model/collections.ts';
import type { RecordTrust } from '../../../model/knowledge.ts';
import { locateRecords } from '../../commands/project-records.ts';
import { isLessonType, isRecordedVerdict } from '../../learning/lesson-types.ts';
import { unreadIn } from '../../learning/passes.ts';
import { isActiveSkill } from '../../learning/skills.ts';
import { keywordOf, type ParsedRecord } from '../../parsing/record.ts';
import { Provenance } from '../../provenance/provenance.ts';
import { isUntrusted } from '../../provenance/retractions.ts';
import { RecordIndex } from '../../storage/record-index.ts';
import { Catalog } from '../catalog.ts';
import { buildTextIndex, type TextDocument, termsInMoreThan } from '../text-index.ts';
import { proseOf } from '../words.ts';
import { worthOf } from '../worth.ts';
import {
  CARDS_PER_SHARD,
  type LessonCard,
  MAX_POSTINGS,
  type StateSections,
  type StoredTerm,
  shardOfTerm,
  TERM_SHARDS,
} from './format.ts';
import { MISSING, stampBundles, stampFromBefore } from './stamps.ts';

const LESSON_CHARACTERS = 1000;
const SKILL_CHARACTERS = 4000;
/** A term that more lessons have than this is kept only where it is in a title, so that a search stays quick. */
const COMMON_TERM = 100;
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

interface Project {
  readonly root: string;
  readonly startedAt: number;
  readonly index: RecordIndex;
  readonly provenance: Provenance;
  readonly stamps: ReadonlyMap<string, string>;
}

async function cardOf(project: Project, lesson: ParsedRecord, trust: RecordTrust): Promise<LessonCard> {
  const { root, index, provenance, stamps, startedAt } = project;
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

function sizeOf(postings: Readonly<Record<string, object>>): number {
  return Object.values(postings).reduce((sum, lessons) => sum + Object.keys(lessons).length, 0);
}

function textSections(documents: readonly TextDocument[]): [string, unknown][] {
  const stored = buildTextIndex(documents, () => true, termsInMoreThan(COMMON_TERM, documents)).toJSON();
  const { fieldIds, averageFieldLength, serializationVersion, fieldLength } = stored;
  const terms = stored.index.map(([term, postings]): StoredTerm => {
    const size = sizeOf(postings);
    return [term, size, size > MAX_POSTINGS ? '' : JSON.stringify(postings)];
  });
  const shards = groupBy(terms, ([term]) => shardOfTerm(term));
  const lengthsOf = (id: number): number[] => Object.values(fieldIds).map((field) => fieldLength[id]?.[field] ?? 0);
  return [
    ['fields', { fieldIds, averageFieldLength, serializationVersion }],
    ['fieldLengths', documents.flatMap(({ id }) => lengthsOf(id))],
    ...Array.from({ length: TERM_SHARDS }, (_, at): [string, unknown] => [
      `terms ${at}`,
      shards.get(`terms ${at}`) ?? [],
    ]),
  ];
}

/** There is no `state` if some records are not on disk, as in a sparse checkout. Such an index cannot be kept. */
export async function buildLessonIndex(
  root: string,
  key: string,
): Promise<{ lessons: Map<string, unknown>; state?: StateSections }> {
  const now = Date.now();
  const { location } = await locateRecords(root);
  // Stamps are taken first, so that a file that changes while it is being read is seen to have changed.
  const { folders, files } = stampBundles(root, location.bundles);
  const index = await RecordIndex.read(location);
  const provenance = new Provenance(index);
  const project = { root, startedAt: now, index, provenance, stamps: new Map(files) };
  const records = await lessonsIn(index, provenance);
  const catalog = await Catalog.of(index, provenance);

  const cards: LessonCard[] = [];
  const worths: number[] = [];
  for (const [at, trust] of (await provenance.trustOf(records, now)).entries()) {
    const record = records[at] as ParsedRecord;
    cards.push(await cardOf(project, record, trust));
    worths.push(Number(worthOf(record, trust, catalog.citations(record), now).toFixed(4)));
  }
  const build = `${now}-${process.pid}`;
  const places = catalog.placeTable(records);
  const lessons = new Map<string, unknown>([...Object.entries({ build, worths, places })]);
  for (const [name, section] of textSections(catalog.documents(records))) lessons.set(name, section);
  for (let at = 0; at < cards.length; at += CARDS_PER_SHARD) {
    lessons.set(`cards ${at / CARDS_PER_SHARD}`, cards.slice(at, at + CARDS_PER_SHARD));
  }

  if (index.records.some(({ path }) => !project.stamps.has(path))) return { lessons };
  const sourcePaths = new Set([
    ...places.map(([place]) => place),
    ...cards.flatMap(({ pins }) => pins.map(({ path }) => path)),
  ]);
  const sources = [...sourcePaths].map((path) => [path, existsSync(`${root}/${path}`)] as const);
  const summary = { key, build, bundles: location.bundles, folders, fileCount: files.length, comparedAt: now };
  return { lessons, state: { summary, files, sources } };
}
