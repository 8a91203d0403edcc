// What rests on what, and what has gone stale. It is worked out on each run and never written back.

import { groupBy } from '../../model/collections.ts';
import { isMapping } from '../../model/digest.ts';
import type { Graph, RecordTrust, Staleness, Tier } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { hasExpired, oldestFirst } from '../parsing/time.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { currentHash, locate, sourcesOf } from './sources.ts';

const DECAY = 0.8;
const TIERS: readonly Tier[] = ['unverified', 'machine-confirmed', 'human-reviewed'];
/** By tier. What was seen to happen starts higher than what was concluded from it. */
const STARTS = new Map([
  ['Dataset', [0.7, 0.9, 1]],
  ['Experience', [0.5, 0.8, 0.9]],
  ['Worklog', [0.5, 0.8, 0.9]],
  ['Decision', [0.5, 0.7, 0.9]],
]);
const OTHER_STARTS = [0.3, 0.6, 0.8];
/** wisk cites by id, without a pin. */
const CITING_FIELDS = ['based_on', 'derived_from', 'evidence'];

export interface RecordDependency {
  readonly from: string;
  readonly to: ParsedRecord;
  readonly fault?: 'changed' | 'missing';
  readonly pinned: boolean;
}

/** The records that `record` names by id as its grounds. */
export function citedBy(index: RecordIndex, { type, fields }: ParsedRecord): ParsedRecord[] {
  if (type === 'Worklog') return [];
  return CITING_FIELDS.flatMap((name) => textsOf(fields[name])).flatMap((id) => index.find(id) ?? []);
}

export class Provenance {
  readonly #index: RecordIndex;
  readonly #hashes = new Map<string, Promise<string | undefined>>();
  /** History is never edited, so its newer pins are in records of their own. */
  readonly #confirmations = new Map<ParsedRecord | undefined, ParsedRecord>();
  readonly #changed?: ReadonlySet<string>;

  /** `changed` are the paths of a change: one that it deletes is still a source, pinned or not. */
  constructor(index: RecordIndex, changed?: ReadonlySet<string>) {
    this.#index = index;
    this.#changed = changed;
    for (const confirmation of oldestFirst(index.ofType('Confirmation'))) {
      this.#confirmations.set(index.find(textOf(confirmation.fields.confirms) ?? ''), confirmation);
    }
  }

  async dependenciesOf(record: ParsedRecord): Promise<RecordDependency[]> {
    if (record.type === 'Confirmation') return [];
    const index = this.#index;
    const found = citedBy(index, record).map(
      ({ path }): RecordDependency => ({ from: path, to: record, pinned: false }),
    );
    for (const source of sourcesOf(this.#confirmations.get(record) ?? record)) {
      const place = (await locate(index, source)) ?? source.places.find((path) => this.#changed?.has(path));
      const pinned = source.sha256 !== undefined;
      // Without a pin or a file it may be no path at all, but words that describe the source.
      const from = place ?? (pinned ? source.places[0] : undefined);
      if (from === undefined) continue;
      const hash = pinned ? await this.#hash(from) : undefined;
      const fault = hash === source.sha256 ? undefined : hash ? 'changed' : 'missing';
      found.push({ from, to: record, fault, pinned });
    }
    return found;
  }

  /** Everything that `records` rest on, at any distance. */
  async trace(
    records: readonly ParsedRecord[],
  ): Promise<{ records: ParsedRecord[]; dependencies: RecordDependency[] }> {
    const reached = new Set(records);
    const dependencies: RecordDependency[] = [];
    for (const record of reached) {
      for (const dependency of await this.dependenciesOf(record)) {
        dependencies.push(dependency);
        const source = this.#index.at(dependency.from);
        if (source) reached.add(source);
      }
    }
    return { records: [...reached], dependencies };
  }

  async trustOf(wanted: readonly ParsedRecord[], now: number): Promise<RecordTrust[]> {
    const { records, dependencies } = await this.trace(wanted);
    const stale = this.#stale(records, dependencies, now);
    return wanted.map((record) => this.#standing(record, stale.get(record.path)));
  }

  /** The records that have sources or are sources, and those that have expired. */
  async graph(now: number): Promise<Graph> {
    const { records, dependencies } = await this.trace(
      this.#index.records.filter(({ type }) => type !== 'Confirmation'),
    );
    const stale = this.#stale(records, dependencies, now);
    const joined = new Set(dependencies.flatMap(({ from, to }) => [from, to.path]));
    const files = new Map<string, Graph['files'][number]['state']>();
    for (const { from, fault } of dependencies) {
      if (!this.#index.at(from)) files.set(from, fault ?? files.get(from) ?? 'current');
    }
    const edges = dependencies.map(({ from, to, fault }) => ({ from, to: to.path, stale: !!fault || stale.has(from) }));
    return {
      version: 1,
      records: records
        .filter(({ path }) => joined.has(path) || stale.has(path))
        .map((record) => this.#standing(record, stale.get(record.path))),
      files: [...files].map(([path, state]) => ({ path, state })),
      edges: [...new Map(edges.map((edge) => [`${edge.from}\0${edge.to}`, edge])).values()],
    };
  }

  #stale(
    records: readonly ParsedRecord[],
    dependencies: readonly RecordDependency[],
    now: number,
  ): Map<string, Staleness> {
    const direct = new Map<string, Staleness>();
    for (const record of records) {
      const renewal = this.#confirmations.get(record);
      const { path } = record;
      if (hasExpired(renewal?.fields.stale_after ? renewal : record, now))
        direct.set(path, { cause: 'expired', origin: path, hops: 1 });
    }
    for (const { from, to, fault } of dependencies)
      if (fault) direct.set(to.path, { cause: fault, origin: from, hops: 1 });
    return propagateStaleness(direct, dependencies);
  }

  #hash(path: string): Promise<string | undefined> {
    const hash = this.#hashes.get(path) ?? currentHash(this.#index, path);
    this.#hashes.set(path, hash);
    return hash;
  }

  #standing(record: ParsedRecord, stale?: Staleness): RecordTrust {
    const { path, id, type, title } = record;
    const rank = Math.max(tierRank(record), tierRank(this.#confirmations.get(record)));
    const stability = ((STARTS.get(type) ?? OTHER_STARTS)[rank] ?? 0) * DECAY ** (stale?.hops ?? 0);
    return { path, id, type, title, tier: TIERS[rank] ?? 'unverified', stability: Number(stability.toFixed(3)), stale };
  }
}

function tierRank(record?: ParsedRecord): number {
  const actors = listOf(record?.fields.verified).flatMap((event) => (isMapping(event) && textOf(event.by)) || []);
  return actors.some((actor) => actor.startsWith('human:')) ? 2 : Math.min(actors.length, 1);
}

/** Adds whatever rests on a stale record, each by its shortest way. */
export function propagateStaleness(
  direct: ReadonlyMap<string, Staleness>,
  dependencies: readonly RecordDependency[],
): Map<string, Staleness> {
  const bySource = groupBy(dependencies, ({ from }) => from);
  const stale = new Map(direct);
  // A map visits what is added while it is being walked, which makes this a breadth-first search.
  for (const [path, staleness] of stale) {
    for (const { to } of bySource.get(path) ?? []) {
      if (!stale.has(to.path)) stale.set(to.path, { ...staleness, hops: staleness.hops + 1 });
    }
  }
  return stale;
}
