// Ranks records for `recall`. To build an index takes three times as long as the whole command, so each record
// is scanned once.
import { globs, isExclusion } from '../../model/glob.ts';
import type { Recall, RecordTrust } from '../../model/knowledge.ts';
import { possibleLinkTargets } from '../parsing/markdown.ts';
import { isRetired, type ParsedRecord, textsOf } from '../parsing/record.ts';
import { DAY_MS, timeOf } from '../parsing/time.ts';
import { Provenance } from '../provenance/provenance.ts';
import { quarantined } from '../provenance/quarantine.ts';
import { sourcesOf } from '../provenance/sources.ts';
import { MAINTENANCE_TYPES } from '../record-types.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { fold, proseOf, searchableFields, stem, wordsIn } from './words.ts';

export interface Query {
  readonly words: readonly string[];
  /** Paths or patterns, from the project's root. */
  readonly paths: readonly string[];
  /** In characters. */
  readonly budget: number;
}

interface Term {
  readonly word: string;
  readonly root: string;
  readonly pattern: RegExp;
}

/** Trust and freshness reorder this many of the best matches. */
const SHORTLIST = 500;
const EXCERPT = 500;
/** What printing a result adds to its title, path and excerpt. */
const FRAME = 100;
/** BM25's usual settings: how soon repeats of a word stop counting, and how much a record's length does. */
const [K1, B] = [1.2, 0.75];
const HALF_LIFE_DAYS = 180;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function termOf(word: string): Term {
  const root = stem(word);
  return { word, root, pattern: new RegExp(UNSPACED.test(word) ? word : `${root}(?<![a-z0-9]${root})[a-z0-9]*`, 'g') };
}

/** A word that only starts with the one asked for counts for less. */
function frequency({ word, root, pattern }: Term, text: string): number {
  if (!text.includes(root)) return 0;
  const weigh = (found: string): number => (stem(found) === root ? 1 : found.startsWith(word) ? 0.3 : 0);
  return (text.match(pattern) ?? []).reduce((sum, found) => sum + weigh(found), 0);
}

/** BM25, with the title counted three times. */
function byWords(records: readonly ParsedRecord[], terms: readonly Term[]): number[] {
  const rows = records.map((record) => {
    const title = fold(record.title);
    const text = fold([...searchableFields(record).map(([, value]) => value), record.body].join('\n'));
    return {
      size: title.length + text.length,
      hits: terms.map((term) => 3 * frequency(term, title) + frequency(term, text)),
    };
  });
  const average = rows.reduce((sum, { size }) => sum + size, 0) / rows.length;
  const rarity = terms.map((_, at) => {
    const holders = rows.filter(({ hits }) => hits[at]).length;
    return Math.log(1 + (rows.length - holders + 0.5) / (holders + 0.5));
  });
  return rows.map(({ size, hits }) => {
    const damping = K1 * (1 - B + (B * size) / average);
    return hits.reduce((sum, hit, at) => sum + ((rarity[at] ?? 0) * hit * (K1 + 1)) / (hit + damping), 0);
  });
}

/** A source weighs more than evidence or a link, and those more than a mention. */
function byPath(record: ParsedRecord, paths: readonly string[], covers: (path: string) => boolean): number {
  const isAbout = (place: string): boolean => covers(place) || paths.some((path) => path.startsWith(`${place}/`));
  if (sourcesOf(record).some(({ places }) => places.some(isAbout))) return 1;
  const evidence = textsOf(record.fields.evidence).map((item) => item.replace(/^\.\/|[:#]L?\d[\d:L-]*$/g, ''));
  const links = possibleLinkTargets(record);
  if ([...evidence, ...links].some(isAbout)) return 0.7;
  return paths.some((path) => /[./]/.test(path) && !isExclusion(path) && record.text.includes(path)) ? 0.4 : 0;
}

function worth(record: ParsedRecord, { stability, stale }: RecordTrust, now: number): number {
  const age = Math.max(0, now - (timeOf(record) || now - HALF_LIFE_DAYS * DAY_MS)) / DAY_MS;
  const freshness = (0.7 + 0.3 * 0.5 ** (age / HALF_LIFE_DAYS)) * (stale ? 0.6 : 1);
  // A lesson is worth more to the reader than the diary that led to it.
  const kind = record.type === 'Worklog' ? 0.6 : record.type === 'Experience' ? 0.75 : 1;
  return (0.5 + stability / 2) * freshness * kind * (isRetired(record) ? 0.4 : 1);
}

function excerptOf(record: ParsedRecord, terms: readonly Term[], room: number): string {
  const facts = searchableFields(record).filter(
    ([name]) => name !== 'status' || isRetired(record) || record.type === 'Experience',
  );
  const whole = [proseOf(record), ...facts.map(([name, text]) => `${name}: ${text}`)].filter(Boolean).join('\n');
  if (whole.length <= room) return whole;
  const lower = whole.toLowerCase();
  const first = Math.min(...terms.map(({ root }) => lower.indexOf(root)).filter((at) => at >= 0));
  const start = first > room / 2 && first < whole.length ? whole.lastIndexOf(' ', first - room / 4) + 1 : 0;
  return `${start > 0 ? '…' : ''}${whole.slice(start, start + Math.max(0, room - 2)).replace(/[\ud800-\udbff]$/, '')}…`;
}

export async function search(index: RecordIndex, { words, paths, budget }: Query, now: number): Promise<Recall> {
  const inQuarantine = quarantined(index);
  const records = index.records.filter(
    (record) => !inQuarantine.has(record) && !MAINTENANCE_TYPES.includes(record.type),
  );
  const terms = [...new Set(wordsIn(words.join(' ')))].map(termOf);
  const relevance = words.length > 0 ? byWords(records, terms) : undefined;
  const covers = globs(paths);
  const matches = records
    .map((record, at) => {
      const score = relevance?.[at] ?? 1;
      return { record, score: score > 0 && paths.length > 0 ? score * byPath(record, paths, covers) : score };
    })
    .filter(({ score }) => score > 0)
    // Dated records sort by time, so among equals the newest come first.
    .reverse()
    .sort((a, b) => b.score - a.score);

  const shortlist = matches.slice(0, SHORTLIST);
  const standings = await new Provenance(index).trustOf(
    shortlist.map(({ record }) => record),
    now,
  );
  const ranked = shortlist
    .flatMap(({ record, score }, at) => {
      const standing = standings[at];
      return standing ? [{ record, standing, score: score * worth(record, standing, now) }] : [];
    })
    .sort((a, b) => b.score - a.score);

  const results: Recall['results'][number][] = [];
  let left = budget;
  for (const { record, standing, score } of ranked) {
    left -= FRAME + standing.title.length + standing.path.length + (standing.stale?.origin.length ?? 0);
    if (left < 0 && results.length > 0) break;
    const excerpt = excerptOf(record, terms, Math.min(EXCERPT, left)).replace(/\n\s*\n/g, '\n');
    left -= excerpt.length + 2 * excerpt.split('\n').length;
    results.push({ ...standing, score: Number(score.toPrecision(3)), excerpt });
  }
  return { version: 1, results, omitted: matches.length - results.length };
}
