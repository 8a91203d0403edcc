// A record's `sources`, and the hashes that pin them.
import { posix } from 'node:path';
import { digestOf, isMapping } from '../../model/digest.ts';
import { isUnder } from '../../model/layout.ts';
import { listOf } from '../../model/schema.ts';
import { withinFolder } from '../bundles.ts';
import { isUrl, resolveFrom, resolveIn } from '../parsing/paths.ts';
import { type Fields, isRetired, normalisedBody, type Page, type ParsedRecord, textOf } from '../parsing/record.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { fileHash, formatRange, type LineRange, type Pin, parseRange } from './pins.ts';

const IN_USE = /^(draft|proposed|evaluating|experimental|accepted|active|stable)$/i;

export interface CitedSource {
  /** Its place in the record's `sources`. */
  readonly index: number;
  /** The paths that it may mean, the specification's reading first. */
  readonly places: readonly string[];
  readonly pin?: Pin;
  /** The lines that it names, pinned or not. */
  readonly lines?: LineRange;
}

/** The hash is of `lines` only if there are `checksums`. Lines that were typed beside a file's hash leave it that. */
function pinOf(source: unknown): Pick<CitedSource, 'pin' | 'lines'> {
  if (!isMapping(source)) return {};
  const sha256 = textOf(source.sha256)?.toLowerCase();
  const lines = parseRange(textOf(source.lines) ?? '');
  const checksums = textOf(source.checksums);
  if (sha256 === undefined) return { lines };
  return { lines, pin: lines && checksums ? { sha256, lines, checksums } : { sha256 } };
}

/** A pin as it is written in an entry of `sources`. */
export function pinFields({ sha256, lines, checksums }: Partial<Pin>): Fields {
  return lines ? { lines: formatRange(lines), sha256, checksums } : { sha256 };
}

/** The sources that may be files of the project. Bundles in use also write paths from their own root, or the project's. */
export function sourcesOf(record: ParsedRecord): CitedSource[] {
  return listOf(record.fields.sources).flatMap((source, index) => {
    const resource = textOf(isMapping(source) ? source.resource : source);
    if (resource === undefined || isUrl(resource)) return [];
    const others = /^[./]{1,2}\/|^\//.test(resource)
      ? []
      : [resolveIn(record.bundle, resource), resolveIn('', resource)];
    const places = [resolveFrom(record, resource), ...others].filter((place) => place !== undefined);
    return places.length > 0 ? [{ index, places, ...pinOf(source) }] : [];
  });
}

/** How `page` names the file at `path`. */
export function resourceFor(page: Pick<Page, 'path' | 'bundle'>, path: string): string {
  if (page.bundle === '' || isUnder(page.bundle, path)) return `/${withinFolder(page.bundle, path)}`;
  return posix.relative(posix.dirname(`/${page.path}`), `/${path}`);
}

/** Of what a record says. Confirming it, or taking it into use, does not upset those that rest on it. */
export function recordHash(record: ParsedRecord): string {
  const { sources, verified, stale_after, status, decided_at, ...rest } = record.fields;
  const isInUse = IN_USE.test(textOf(status) ?? 'stable') || (record.type === 'Hypothesis' && !isRetired(record));
  return digestOf([rest, isInUse ? null : status, normalisedBody(record)]);
}

/** What a pin of `path` would be now; nothing if the file is gone. */
export async function currentHash(index: Pick<RecordIndex, 'at' | 'store'>, path: string): Promise<string | undefined> {
  const record = index.at(path);
  // Stored pins of UTF-16 records are of their bytes, as for any other file.
  if (record && !record.utf16) return recordHash(record);
  const bytes = await index.store.bytes(path);
  return bytes && fileHash(bytes);
}

export async function locate(
  { store }: Pick<RecordIndex, 'store'>,
  { places }: CitedSource,
): Promise<string | undefined> {
  for (const place of places) if (await store.has(place)) return place;
  return undefined;
}
