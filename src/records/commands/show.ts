// `knowledge show`.
import { groupBy } from '../../model/collections.ts';
import { isMapping } from '../../model/digest.ts';
import type { RecordDetail } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { outcomesOf } from '../learning/outcomes.ts';
import { isUrl } from '../parsing/paths.ts';
import { type ParsedRecord, textOf } from '../parsing/record.ts';
import { formatRange } from '../provenance/pins.ts';
import { Provenance, type RecordDependency } from '../provenance/provenance.ts';
import { proseOf, searchableFields } from '../search/words.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { openRecords, requireRecord } from './project-records.ts';

type Source = RecordDetail['sources'][number];

function urlsOf({ fields }: ParsedRecord): Source[] {
  const resources = listOf(fields.sources).flatMap(
    (source) => textOf(isMapping(source) ? source.resource : source) ?? [],
  );
  return resources.filter(isUrl).map((path) => ({ path, state: 'unpinned' }));
}

async function sourcesOfRecord(index: RecordIndex, provenance: Provenance, record: ParsedRecord, now: number) {
  const dependencies = await provenance.dependenciesOf(record);
  const cited = dependencies.flatMap(({ from }) => index.at(from) ?? []);
  const trusts = new Map((await provenance.trustOf(cited, now)).map((trust) => [trust.path, trust]));
  const sources = dependencies.map(({ from, pin, fault, lines = pin?.lines, movedFrom }): Source => {
    const state = fault ?? (pin ? 'current' : 'unpinned');
    return { path: from, state, lines: lines && formatRange(lines), movedFrom, record: trusts.get(from) };
  });
  return [...sources, ...urlsOf(record)];
}

/** Each record that rests on `record`, with the length of its shortest chain of citations. */
function distancesFrom(record: ParsedRecord, dependencies: readonly RecordDependency[]): Map<ParsedRecord, number> {
  const bySource = groupBy(dependencies, ({ from }) => from);
  const distances = new Map([[record, 0]]);
  for (const [{ path }, hops] of distances) {
    for (const { to } of bySource.get(path) ?? []) if (!distances.has(to)) distances.set(to, hops + 1);
  }
  distances.delete(record);
  return distances;
}

export async function show(cwd: string, typed: string): Promise<RecordDetail> {
  const project = await openRecords(cwd);
  const { index } = project;
  const record = requireRecord(project, typed);
  const now = Date.now();
  const provenance = new Provenance(index);
  const retractions = await provenance.retractions();
  const distances = distancesFrom(record, (await provenance.trace(index.records)).dependencies);
  const dependants = await provenance.trustOf([...distances.keys()], now);
  const hops = [...distances.values()];
  const [trust] = await provenance.trustOf([record], now);
  if (!trust) throw new Error(`No standing was worked out for ${record.path}.`);
  const isWithheld = trust.retracted?.reason === 'quarantined';
  return {
    version: 1,
    record: trust,
    fields: isWithheld ? {} : Object.fromEntries(searchableFields(record)),
    text: isWithheld ? undefined : proseOf(record),
    sources: await sourcesOfRecord(index, provenance, record, now),
    dependants: dependants.map((dependant, at) => ({ ...dependant, hops: hops[at] ?? 1 })),
    outcomes: record.type === 'AgentSkill' ? outcomesOf(index, retractions, record) : undefined,
  };
}
