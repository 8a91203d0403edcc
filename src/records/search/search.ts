// Ranks records for `recall`.
import type { Recall, RecordTrust } from '../../model/knowledge.ts';
import { isExperience } from '../learning/skills.ts';
import { isRetired, type ParsedRecord } from '../parsing/record.ts';
import { Provenance } from '../provenance/provenance.ts';
import { MAINTENANCE_TYPES } from '../record-types.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { Catalog } from './catalog.ts';
import { matchPlaces, placeTable, splitQuery } from './places.ts';
import { queryWords, wordsIn } from './terms.ts';
import { buildTextIndex, matchWords, reachableBy, stem } from './text-index.ts';
import { compoundsIn } from './variants.ts';
import { proseOf, searchableFields } from './words.ts';
import { worthOf } from './worth.ts';

export interface Query {
  /** Any of them may be a path or a pattern. */
  readonly words: readonly string[];
  /** Paths or patterns from the project's root, one of which each result must be about. */
  readonly paths: readonly string[];
  /** If there are any, each result has one of these types. */
  readonly types: readonly string[];
  /** In characters. */
  readonly budget: number;
}

/** Trust and freshness reorder this many of the best matches. */
const SHORTLIST = 500;
/** A lesson matches this much as well as an experience that it was drawn from, which puts it just ahead of that. */
const FROM_EXPERIENCE = 0.7;
const EXCERPT = 500;
/** What printing a result adds to its title, path and excerpt. */
const FRAME = 100;
/** What printing a warning adds to the path that it names. */
const WARNING_FRAME = 50;

function excerptOf(record: ParsedRecord, words: readonly string[], room: number): string {
  const facts = searchableFields(record).filter(
    ([name]) => name !== 'status' || isRetired(record) || ['Experience', 'Hypothesis'].includes(record.type),
  );
  const whole = [proseOf(record), ...facts.map(([name, text]) => `${name}: ${text}`)].filter(Boolean).join('\n');
  if (whole.length <= room) return whole;
  const lower = whole.toLowerCase();
  const places = words.map((word) => (lower.includes(word) ? lower.indexOf(word) : lower.indexOf(stem(word))));
  const first = Math.min(...places.filter((at) => at >= 0));
  const start = first > room / 2 && first < whole.length ? whole.lastIndexOf(' ', first - room / 4) + 1 : 0;
  return `${start > 0 ? '…' : ''}${whole.slice(start, start + Math.max(0, room - 2)).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** How well each of `records` matches, and the words that were searched for. */
function relevanceOf(
  catalog: Catalog,
  records: readonly ParsedRecord[],
  query: Query,
): { scores: number[]; words: string[] } {
  const table = placeTable(records.map((record) => catalog.placesOf(record)));
  const { text, byPath } = splitQuery(table, query.words.join(' '));
  const words = queryWords(text);
  const documents = words.length > 0 ? records.map((record, id) => ({ id, ...catalog.textOf(record) })) : [];
  const wordQuery = { words, compounds: compoundsIn(wordsIn(text)), guesses: true };
  const byWords = matchWords(buildTextIndex(documents, reachableBy(wordQuery)), wordQuery);
  const required = query.paths.length > 0 ? matchPlaces(table, query.paths) : undefined;
  const ids = new Map(records.map((record, id) => [record, id]));
  const scoreOf = (record: ParsedRecord): number => byWords.get(ids.get(record) ?? -1)?.score ?? 0;
  const scores = records.map((record, id) => {
    const experiences = catalog.groundsOf(record).filter(isExperience);
    const byText = experiences.reduce(
      (best, cited) => Math.max(best, FROM_EXPERIENCE * scoreOf(cited)),
      scoreOf(record),
    );
    const score = query.words.length > 0 ? byText + (byPath.get(id) ?? 0) : 1;
    return required ? score * (required.get(id) ?? 0) : score;
  });
  return { scores, words };
}

function printedLength({ title, path, stale, retracted, contradictedBy = [] }: RecordTrust): number {
  const warnings = [...(stale ? [stale.origin] : []), ...(retracted ? [retracted.by ?? ''] : []), ...contradictedBy];
  return FRAME + title.length + path.length + warnings.reduce((sum, named) => sum + WARNING_FRAME + named.length, 0);
}

export async function search(index: RecordIndex, query: Query, now: number): Promise<Recall> {
  const provenance = new Provenance(index);
  const retractions = await provenance.retractions();
  const isSearched = (record: ParsedRecord): boolean =>
    retractions.get(record)?.reason !== 'quarantined' &&
    (query.types.length > 0 ? query.types.includes(record.type) : !MAINTENANCE_TYPES.includes(record.type));
  const records = index.records.filter(isSearched);
  const catalog = await Catalog.of(index, provenance);
  const { scores, words } = relevanceOf(catalog, records, query);
  const matches = records
    .map((record, id) => ({ record, score: scores[id] ?? 0 }))
    .filter(({ score }) => score > 0)
    // Dated records sort by time, so among equals the newest come first.
    .reverse()
    .sort((a, b) => b.score - a.score);

  const shortlist = matches.slice(0, SHORTLIST);
  const trusts = await provenance.trustOf(
    shortlist.map(({ record }) => record),
    now,
  );
  const ranked = shortlist
    .flatMap(({ record, score }, at) => {
      const trust = trusts[at];
      return trust ? [{ record, trust, score: score * worthOf(record, trust, catalog.citations(record), now) }] : [];
    })
    .sort((a, b) => b.score - a.score);

  const results: Recall['results'][number][] = [];
  let left = query.budget;
  for (const { record, trust, score } of ranked) {
    left -= printedLength(trust);
    if (left < 0 && results.length > 0) break;
    const excerpt = excerptOf(record, words, Math.min(EXCERPT, left)).replace(/\n\s*\n/g, '\n');
    left -= excerpt.length + 2 * excerpt.split('\n').length;
    results.push({ ...trust, score: Number(score.toPrecision(3)), excerpt });
  }
  return { version: 1, results, omitted: matches.length - results.length };
}
