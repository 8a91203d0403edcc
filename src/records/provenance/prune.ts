import type { Pruning } from '../../model/knowledge.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { hasExpired, oldestFirst } from '../parsing/time.ts';
import { MAINTENANCE_TYPES } from '../record-types.ts';
import { queryWords } from '../search/terms.ts';
import { stem } from '../search/text-index.ts';
import { proseOf, searchableFields } from '../search/words.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { Provenance } from './provenance.ts';
import { contradictionsIn, isUntrusted } from './retractions.ts';

const ALIKE = 0.75;
/** How many earlier records one word can bring up for comparison, which keeps the work linear. */
const NEIGHBOURS = 8;

function vocabulary(record: ParsedRecord): Set<string> {
  const prose =
    proseOf(record) ||
    searchableFields(record)
      .map(([, text]) => text)
      .join(' ');
  return new Set(queryWords(`${record.title} ${prose}`).map(stem));
}

/** The share of their words that both have, or 0 once it is clear that they are not alike. */
function similarity(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const needed = ((a.size + b.size) * ALIKE) / (1 + ALIKE);
  let shared = a.size;
  for (const word of a) if (!b.has(word) && --shared < needed - 1) return 0;
  return shared / (a.size + b.size - shared);
}

/** Two records that are alike must share one of their rarest words, so only those are looked up. */
function nearDuplicates(records: readonly ParsedRecord[]): Pruning['duplicates'] {
  const pages = oldestFirst(records).map((record) => ({ record, words: vocabulary(record) }));
  const uses = new Map<string, number>();
  for (const { words } of pages) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const holders = new Map<string, typeof pages>();
  return pages.flatMap((page) => {
    const { record, words } = page;
    const rarest = [...words].sort().sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
    const keys = rarest.slice(0, Math.floor(words.size * (1 - ALIKE)) + 1).map((word) => `${record.type} ${word}`);
    for (const earlier of new Set(keys.flatMap((key) => holders.get(key) ?? []))) {
      const alike = similarity(words, earlier.words);
      if (alike >= ALIKE) return [{ path: record.path, of: earlier.record.path, similarity: Number(alike.toFixed(2)) }];
    }
    for (const key of keys) holders.set(key, [...(holders.get(key) ?? []).slice(1 - NEIGHBOURS), page]);
    return [];
  });
}

export async function suggestPruning(index: RecordIndex, now: number): Promise<Pruning> {
  // Recorded verdicts look alike by nature.
  const records = index.records.filter(({ type, fields }) => !MAINTENANCE_TYPES.includes(type) && !fields.verdict);
  const provenance = new Provenance(index);
  const { dependencies } = await provenance.trace(records);
  const retractions = await provenance.retractions();
  const needed = new Set(dependencies.map(({ from }) => from));
  const grounded = new Set(dependencies.filter(({ fault }) => fault !== 'missing').map(({ to }) => to));
  const sourced = new Set(dependencies.map(({ to }) => to));
  const reasonFor = (record: ParsedRecord): string | undefined => {
    const retraction = retractions.get(record);
    if (retraction?.reason === 'quarantined') return 'it is in quarantine';
    if (sourced.has(record) && !grounded.has(record)) return 'all its sources are gone';
    if (needed.has(record.path)) return undefined;
    if (retraction && !isUntrusted(retraction)) return `it is ${retraction.reason}, and nothing rests on it`;
    return hasExpired(record, now) ? 'it has expired, and nothing rests on it' : undefined;
  };
  const dead = records.flatMap((record) => {
    const reason = reasonFor(record);
    return reason ? [{ path: record.path, reason }] : [];
  });
  // A record that contradicts another has most of its words on purpose.
  const disputed = contradictionsIn(index, retractions);
  const compared = records.filter((one) => !retractions.has(one) && !disputed.has(one) && !one.fields.contradicts);
  return { version: 1, duplicates: nearDuplicates(compared), dead };
}
