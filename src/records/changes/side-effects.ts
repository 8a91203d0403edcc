// What a change does to the records that it does not edit: it can break their links, and make them stale.
import { posix } from 'node:path';
import type { Change } from '../../git/change.ts';
import type { Staleness } from '../../model/knowledge.ts';
import { isReserved } from '../bundles.ts';
import { parsePage } from '../parsing/record.ts';
import { Provenance, propagateStaleness, type RecordDependency } from '../provenance/provenance.ts';
import { recordHash } from '../provenance/sources.ts';
import { type BundleFile, namesOf, type RecordIndex } from '../storage/record-index.ts';
import { brokenLinks, danglingReferences } from '../validation/links.ts';
import { problemsIn, type RecordProblem } from '../validation/problem.ts';
import type { RecordEdit } from './edits.ts';

export interface StaleRecord {
  readonly path: string;
  readonly staleness: Staleness;
}

function withParentFolders(paths: readonly string[]): Set<string> {
  const all = new Set(paths);
  // The loop also visits what it adds, so it reaches every level.
  for (const path of all) all.add(posix.dirname(path));
  return all;
}

export async function linksBrokenBy(
  change: Change,
  edits: readonly RecordEdit[],
  files: readonly BundleFile[],
  index: RecordIndex,
): Promise<RecordProblem[]> {
  const maybeDeleted = withParentFolders(change.files.filter(({ after }) => !after).map(({ path }) => path));
  const formerNames = edits.flatMap(({ before }) => (before ? namesOf(before) : []));
  const lostNames = new Set(formerNames.filter((name) => !index.find(name)));
  if (maybeDeleted.size === 0 && lostNames.size === 0) return [];

  const isDeleted = async (path: string): Promise<boolean> => maybeDeleted.has(path) && !(await index.store.has(path));
  const edited = new Set(edits.map(({ path }) => path));
  const problems: RecordProblem[] = [];
  for (const { path, bundle, bytes } of files) {
    if (edited.has(path)) continue;
    const record = index.at(path);
    const page = isReserved(path) ? parsePage(path, bundle, bytes).value : record;
    const links = page ? await brokenLinks(page, isDeleted) : [];
    const references = record ? await danglingReferences(record, (name) => lostNames.has(name)) : [];
    problems.push(...problemsIn(path, 'link', [...links, ...references]));
  }
  return problems;
}

function keepsMeaning({ before, after }: RecordEdit): boolean {
  return before !== undefined && after !== undefined && recordHash(before) === recordHash(after);
}

/** Returns the records in use that depend, directly or through other records, on something that the change alters. */
export async function recordsMadeStale(
  change: Change,
  edits: readonly RecordEdit[],
  index: RecordIndex,
): Promise<StaleRecord[]> {
  const changedFiles = new Map(change.files.map((file) => [file.path, file]));
  const sameMeaning = new Set(edits.filter(keepsMeaning).map(({ path }) => path));
  const isAltered = ({ from, movedFrom = from, to, pin, fault }: RecordDependency): boolean => {
    if (!changedFiles.has(from)) return false;
    const before = changedFiles.get(from)?.before ?? changedFiles.get(movedFrom)?.before;
    if (before?.id === changedFiles.get(from)?.after?.id || sameMeaning.has(from)) return false;
    if (pin) return fault !== undefined;
    // Without a pin, an edit to the record in the same change is the only sign that someone looked at it.
    return before !== undefined && !changedFiles.has(to.path);
  };

  const provenance = new Provenance(index, new Set(changedFiles.keys()));
  const { dependencies } = await provenance.trace(index.records);
  const direct = new Map<string, Staleness>();
  for (const { from, to } of dependencies.filter(isAltered)) {
    direct.set(to.path, { cause: changedFiles.get(from)?.after ? 'changed' : 'missing', origin: from, hops: 1 });
  }
  for (const { from, to, retraction } of dependencies) {
    // A record that is retired by its own status has no `by`.
    if (!retraction || !changedFiles.has(retraction.by ?? from)) continue;
    direct.set(to.path, { cause: 'retracted', reason: retraction.reason, origin: from, hops: 1 });
  }

  const retractions = await provenance.retractions();
  const stale: StaleRecord[] = [];
  for (const [path, staleness] of propagateStaleness(direct, dependencies)) {
    const record = index.at(path);
    if (record && !retractions.has(record)) stale.push({ path, staleness });
  }
  return stale;
}
