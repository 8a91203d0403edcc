// What rests on what, and what has gone stale. It is worked out on each run and never written back.

import { groupBy } from '../../model/collections.ts';
import { isMapping } from '../../model/digest.ts';
import type { Graph, RecordTrust, Retraction, Staleness } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { resolveIn } from '../parsing/paths.ts';
import { type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { oldestFirst, parseTime } from '../parsing/time.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { citedById, namedIn } from './citations.ts';
import { type FoundSource, SourceLocator } from './locator.ts';
import type { Pin } from './pins.ts';
import { quarantined } from './quarantine.ts';
import { contradictionsIn, isUntrusted, type Retractions, retractionsIn } from './retractions.ts';
import { sourcesOf } from './sources.ts';
import { stabilityOf } from './stability.ts';

export interface RecordDependency extends Omit<FoundSource, 'path'> {
  /** The path of the file or record that `to` rests on. */
  readonly from: string;
  readonly to: ParsedRecord;
  readonly pin?: Pin;
  /** `from` is a record that no longer stands, and `to` does not allow for that. */
  readonly retraction?: Retraction;
}

export class Provenance {
  readonly locator: SourceLocator;
  readonly #index: RecordIndex;
  /** History is never edited, so its newer pins are in records of their own. */
  readonly #confirmations = new Map<ParsedRecord | undefined, ParsedRecord>();
  readonly #dependencies = new Map<ParsedRecord, RecordDependency[]>();
  readonly #changed?: ReadonlySet<string>;
  #retractions?: Promise<Retractions>;

  /** `changed` are the paths of a change: one that it deletes is still a source, pinned or not. */
  constructor(index: RecordIndex, changed?: ReadonlySet<string>) {
    this.#index = index;
    this.#changed = changed;
    this.locator = new SourceLocator(index);
    const inQuarantine = quarantined(index);
    for (const confirmation of oldestFirst(index.ofType('Confirmation'))) {
      if (inQuarantine.has(confirmation)) continue;
      this.#confirmations.set(index.find(textOf(confirmation.fields.confirms) ?? ''), confirmation);
    }
  }

  retractions(): Promise<Retractions> {
    this.#retractions ??= retractionsIn(this.#index);
    return this.#retractions;
  }

  /** The record that holds the newest pins for `record`: its latest Confirmation, or itself. */
  pinHolder(record: ParsedRecord): ParsedRecord {
    return this.#confirmations.get(record) ?? record;
  }

  /** When the record's `stale_after` comes. */
  expiryOf(record: ParsedRecord): number {
    return parseTime(this.pinHolder(record).fields.stale_after || record.fields.stale_after) ?? Infinity;
  }

  async dependenciesOf(record: ParsedRecord): Promise<RecordDependency[]> {
    const known = this.#dependencies.get(record) ?? (await this.#findDependencies(record));
    this.#dependencies.set(record, known);
    return known;
  }

  /** The files that each record is about, under the names that they have now: its sources and its `paths`. */
  async sourceFiles(): Promise<Map<ParsedRecord, string[]>> {
    const { records } = this.#index;
    const listed = ({ fields }: ParsedRecord): string[] =>
      textsOf(fields.paths).flatMap((path) => resolveIn('', path) ?? []);
    const renames = await this.locator.currentNames(records.flatMap(listed));
    const files = new Map<ParsedRecord, string[]>();
    for (const record of records) {
      const paths = listed(record).map((path) => renames.get(path) ?? path);
      for (const source of sourcesOf(this.pinHolder(record))) {
        const path = await this.locator.pathOf(record, source);
        paths.push(...(path === undefined ? source.places : [path]));
      }
      if (paths.length > 0) files.set(record, paths);
    }
    return files;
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
    const retractions = await this.retractions();
    const contradictions = contradictionsIn(this.#index, retractions);
    return wanted.map((record) => {
      const { path, id, type, title } = record;
      const staleness = stale.get(path);
      return {
        path,
        id,
        type,
        title,
        ...stabilityOf(record, this.#confirmations.get(record), staleness?.hops ?? 0),
        stale: staleness,
        retracted: retractions.get(record),
        contradictedBy: contradictions.get(record),
      };
    });
  }

  /** The records that have sources or are sources, and those that have expired. */
  async graph(now: number): Promise<Graph> {
    const { records, dependencies } = await this.trace(
      this.#index.records.filter(({ type }) => type !== 'Confirmation'),
    );
    const trusts = await this.trustOf(records, now);
    const stale = new Set(trusts.filter((trust) => trust.stale).map(({ path }) => path));
    const joined = new Set(dependencies.flatMap(({ from, to }) => [from, to.path]));
    const files = new Map<string, Graph['files'][number]['state']>();
    for (const { from, fault } of dependencies) {
      if (!this.#index.at(from)) files.set(from, fault ?? files.get(from) ?? 'current');
    }
    const edges = dependencies.map(({ from, to, fault, retraction }) => ({
      from,
      to: to.path,
      stale: !!fault || !!retraction || stale.has(from),
    }));
    return {
      version: 1,
      records: trusts.filter(({ path }) => joined.has(path) || stale.has(path)),
      files: [...files].map(([path, state]) => ({ path, state })),
      edges: [...new Map(edges.map((edge) => [`${edge.from}\0${edge.to}`, edge])).values()],
    };
  }

  async #findDependencies(record: ParsedRecord): Promise<RecordDependency[]> {
    if (record.type === 'Confirmation') return [];
    const found = citedById(this.#index, record).map(({ path }): RecordDependency => ({ from: path, to: record }));
    for (const source of sourcesOf(this.pinHolder(record))) {
      const deleted = source.places.find((path) => this.#changed?.has(path));
      const { path, fault, lines, movedFrom } = (await this.locator.find(record, source)) ?? {};
      const from = fault === 'missing' ? (deleted ?? path) : (path ?? deleted);
      if (from !== undefined) found.push({ from, to: record, pin: source.pin, fault, lines, movedFrom });
    }
    const retractions = await this.retractions();
    return found.flatMap((dependency) => {
      const source = this.#index.at(dependency.from);
      const retraction = source && retractions.get(source);
      if (!source || !retraction) return dependency;
      // What replaces or refutes a record cites it without resting on it.
      const isAnswer = retraction.by === record.path || namedIn(this.#index, record, 'contradicts').includes(source);
      if (isAnswer) return [];
      return this.#allowsFor(record, source, retraction) ? dependency : { ...dependency, retraction };
    });
  }

  /** `confirm` notes the retired records that its author knew of. A handoff is archived when it has been taken up. */
  #allowsFor(record: ParsedRecord, source: ParsedRecord, retraction: Retraction): boolean {
    if (isUntrusted(retraction)) return false;
    const events = listOf(this.pinHolder(record).fields.verified).filter(isMapping);
    return source.type === 'Handoff' || events.some(({ despite }) => textsOf(despite).includes(source.id));
  }

  #stale(
    records: readonly ParsedRecord[],
    dependencies: readonly RecordDependency[],
    now: number,
  ): Map<string, Staleness> {
    const direct = new Map<string, Staleness>();
    for (const record of records) {
      if (this.expiryOf(record) <= now) direct.set(record.path, { cause: 'expired', origin: record.path, hops: 1 });
    }
    for (const { from, to, fault } of dependencies) {
      if (fault) direct.set(to.path, { cause: fault, origin: from, hops: 1 });
    }
    for (const { from, to, retraction } of dependencies) {
      if (retraction) direct.set(to.path, { cause: 'retracted', reason: retraction.reason, origin: from, hops: 1 });
    }
    return propagateStaleness(direct, dependencies);
  }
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
