// What a change does to the records that it leaves alone: links that it breaks, and lessons that it makes stale.
import { posix } from 'node:path';
import type { CheckContext } from '../../gate/judge/context.ts';
import type { Change } from '../../git/change.ts';
import { permitting, tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import type { Staleness } from '../../model/knowledge.ts';
import { knowledgeStale } from '../../rules/records.ts';
import { isReserved } from '../bundles.ts';
import { parsePage } from '../parsing/record.ts';
import { Provenance, propagateStaleness, type RecordDependency } from '../provenance/provenance.ts';
import { quarantined } from '../provenance/quarantine.ts';
import { recordHash } from '../provenance/sources.ts';
import { type BundleFile, namesOf, type RecordIndex } from '../storage/record-index.ts';
import { observe } from '../validation/fields.ts';
import { brokenLinks, danglingReferences } from '../validation/links.ts';
import { isRetired } from '../worklog/entries.ts';
import type { RecordEdit } from './edits.ts';

function withFolders(paths: readonly string[]): Set<string> {
  const all = new Set(paths);
  for (const path of all) all.add(posix.dirname(path));
  return all;
}

async function linksBroken(
  change: Change,
  edits: readonly RecordEdit[],
  files: readonly BundleFile[],
  library: RecordIndex,
): Promise<Observation[]> {
  const deleted = withFolders(change.files.filter(({ after }) => !after).map(({ path }) => path));
  const lostNames = new Set(
    edits.flatMap(({ before }) => (before ? namesOf(before) : [])).filter((name) => !library.find(name)),
  );
  if (deleted.size + lostNames.size === 0) return [];
  const edited = new Set(edits.map(({ path }) => path));
  const found: Observation[] = [];
  for (const { path, bundle, bytes } of files.filter((file) => !edited.has(file.path))) {
    const record = library.at(path);
    const page = isReserved(path) ? parsePage(path, bundle, bytes).value : record;
    const links = page
      ? await brokenLinks(page, async (target) => deleted.has(target) && !(await library.store.has(target)))
      : [];
    const references = record ? await danglingReferences(record, (name) => lostNames.has(name)) : [];
    found.push(...observe('knowledge.link', path, [...links, ...references]));
  }
  return found;
}

async function lessonsStaled(
  { change, contracts }: CheckContext,
  edits: readonly RecordEdit[],
  library: RecordIndex,
): Promise<Observation[]> {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const sameMeaning = new Set(
    edits
      .filter(({ before, after }) => before && after && recordHash(before) === recordHash(after))
      .map(({ path }) => path),
  );
  const isHit = ({ from, to, pinned, fault }: RecordDependency): boolean => {
    const { before, after } = changed.get(from) ?? {};
    if (before?.id === after?.id || sameMeaning.has(from)) return false;
    // Without a pin, an edit to the record in the same change is the only sign that someone looked at it.
    return pinned ? fault !== undefined : before !== undefined && !changed.has(to.path);
  };
  const { dependencies } = await new Provenance(library, new Set(changed.keys())).trace(library.records);
  const hits = new Map(dependencies.filter(isHit).map((hit) => [hit.to.path, hit]));
  const direct = [...hits].map(([path, { from }]): [string, Staleness] => [
    path,
    { cause: changed.get(from)?.after ? 'changed' : 'missing', origin: from, hops: 1 },
  ]);
  const held = quarantined(library);
  return [...propagateStaleness(new Map(direct), dependencies)].flatMap(([path, staleness]) => {
    const record = library.at(path);
    const mayEdit = contracts.length === 0 || tasksOf(permitting(contracts)).some((task) => task.inScope(path));
    return !record || held.has(record) || isRetired(record) ? [] : [knowledgeStale(path, staleness, mayEdit)];
  });
}

export async function fallout(
  trial: CheckContext,
  edits: readonly RecordEdit[],
  files: readonly BundleFile[],
  library: RecordIndex,
): Promise<Observation[]> {
  return [...(await linksBroken(trial.change, edits, files, library)), ...(await lessonsStaled(trial, edits, library))];
}
