// What a change does to each file of the bundles.
import type { Change } from '../../git/change.ts';
import { canonical, isMapping } from '../../model/digest.ts';
import type { WorkEntry } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { bundleOf, isReserved } from '../bundles.ts';
import { ignoredIn } from '../formats/okfignore.ts';
import { type Fields, hasFrontmatter, type ParsedRecord, parseRecord } from '../parsing/record.ts';
import { APPEND_ONLY_TYPES } from '../record-types.ts';
import { readBounded, treeStore } from '../storage/file-store.ts';
import type { BundleFile } from '../storage/record-index.ts';
import { entryOf, openHandoffs } from '../worklog/entries.ts';

export interface RecordEdit {
  readonly path: string;
  /** What head has at the path, unless that is no file or is ignored. */
  readonly file?: BundleFile;
  readonly before?: ParsedRecord;
  readonly after?: ParsedRecord;
  /** The base has nothing at this path, nor this record at another. */
  readonly isNew: boolean;
  /** What the base had here is, unchanged, at another path. */
  readonly moved: boolean;
}

function conceptIn(file?: BundleFile): ParsedRecord | undefined {
  return file && !isReserved(file.path) ? parseRecord(file.path, file.bundle, file.bytes).value : undefined;
}

async function editsIn(
  change: Change,
  bundles: readonly string[],
  bundle: string,
): Promise<Omit<RecordEdit, 'moved'>[]> {
  const files = change.files.filter(({ path }) => bundleOf(bundles, path) === bundle);
  if (files.length === 0) return [];
  const [fork, tip, head] = [treeStore(change.fork), treeStore(change.tip), treeStore(change.head)];
  const [wasIgnored, isIgnored] = await Promise.all([
    ignoredIn(treeStore(change.authority), bundle),
    ignoredIn(head, bundle),
  ]);
  return Promise.all(
    files.map(async ({ path, before }) => {
      // After a squash merge, the base has records that the merge base lacks.
      const [old, current] = await Promise.all([readBounded(before ? fork : tip, path), readBounded(head, path)]);
      // A change may ignore a README that it adds. It cannot hide its own records from their rules.
      const mayBeRecord = current && (current.unread || hasFrontmatter(current.bytes));
      const isLeftOut = isIgnored(path) && (wasIgnored(path) || !mayBeRecord);
      const file = current && !isLeftOut ? { path, bundle, ...current } : undefined;
      const earlier = old && !wasIgnored(path) ? { path, bundle, ...old } : undefined;
      return { path, file, before: conceptIn(earlier), after: conceptIn(file), isNew: !before && !old };
    }),
  );
}

export async function recordEdits(change: Change, bundles: readonly string[]): Promise<RecordEdit[]> {
  const edits = (await Promise.all(bundles.map((bundle) => editsIn(change, bundles, bundle)))).flat();
  const [old, current] = [
    new Set(edits.map(({ before }) => before?.text)),
    new Set(edits.map(({ after }) => after?.text)),
  ];
  return edits.map((edit) => ({
    ...edit,
    isNew: edit.isNew && !(edit.after && old.has(edit.after.text)),
    moved: !edit.file && edit.before !== undefined && current.has(edit.before.text),
  }));
}

export function newRecords(edits: readonly RecordEdit[]): ParsedRecord[] {
  return edits.flatMap(({ isNew, after }) => (isNew && after) || []);
}

/** A record without what `knowledge confirm` writes into it. */
function withoutConfirmation({ fields, body }: ParsedRecord): string {
  const { verified, stale_after, sources, ...rest } = fields;
  const unpinned = listOf(sources).map((source) => {
    const { resource, sha256, lines, checksums, ...others } = isMapping(source) ? source : ({} as Fields);
    return others;
  });
  return canonical([rest, unpinned, body]);
}

export function confirmedRecords(edits: readonly RecordEdit[]): ParsedRecord[] {
  return edits.flatMap(({ before, after }) => {
    if (!before || !after?.fields.verified || APPEND_ONLY_TYPES.includes(before.type)) return [];
    const isVerifiedAgain = canonical(before.fields.verified) !== canonical(after.fields.verified);
    return isVerifiedAgain && withoutConfirmation(before) === withoutConfirmation(after) ? after : [];
  });
}

export async function handoffsIn(change: Change, bundles: readonly string[]): Promise<WorkEntry[]> {
  return openHandoffs(newRecords(await recordEdits(change, bundles))).map(entryOf);
}
