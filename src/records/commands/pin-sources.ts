// Turns what `--source` was given into the sources of a new record.
import { resolve } from 'node:path';
import { toText } from '../../model/decode.ts';
import { GateError } from '../../model/error.ts';
import { count } from '../../model/text.ts';
import { pathWithin } from '../../system/files.ts';
import { isUrl } from '../parsing/paths.ts';
import { linesIn, type Pin, parseRange, pinLines } from '../provenance/pins.ts';
import { currentHash } from '../provenance/sources.ts';
import { MAX_READ_MEBIBYTES, readBounded } from '../storage/file-store.ts';
import type { DraftSource } from '../writing/draft.ts';
import { findRecord, type ProjectRecords, projectPath } from './project-records.ts';

/** `:10-30` and `#L10-L30` are ranges. `:12` and `:12:5` point into a file, and pin all of it. */
const POSITION = /(?::|#L)(\d[\d:L-]*)$/;

async function pinRange({ index }: ProjectRecords, place: string, written: string): Promise<Pin> {
  const refuse = (problem: string): GateError => new GateError(`Nothing was written: ${place}:${written} ${problem}`);
  const range = parseRange(written);
  if (!range) throw refuse('is not a range of lines. Count from 1, and give the first line first, as in 10-30.');
  const content = await readBounded(index.store, place);
  if (!content || content.unread || toText(content.bytes).includes('\0')) {
    throw refuse(`is not in a text file of up to ${MAX_READ_MEBIBYTES} MiB. Leave out the lines to pin all of it.`);
  }
  const file = linesIn(content.bytes);
  if (range.last > file.length) throw refuse(`goes past the end of the file, which has ${count(file.length, 'line')}.`);
  if (file.slice(range.first - 1, range.last).every((line) => line.trim() === '')) {
    throw refuse('holds only blank lines. Name the lines that the record is about.');
  }
  return pinLines(file, range);
}

async function pinSource(project: ProjectRecords, typed: string): Promise<DraftSource> {
  if (isUrl(typed) && typed.includes('//')) return { place: typed };
  const file = typed.replace(POSITION, '');
  const asTyped =
    projectPath(project, typed) ?? (projectPath(project, file) ? undefined : findRecord(project, typed)?.path);
  // The last is for a file that a sparse checkout leaves out.
  const place = asTyped ?? projectPath(project, file) ?? pathWithin(project.root, resolve(project.cwd, file));
  const sha256 = place === undefined || place.startsWith('.git/') ? undefined : await currentHash(project.index, place);
  if (place === undefined || !sha256) {
    throw new GateError(
      `The source "${typed}" is neither a file in this project, a record nor a URL. Name each file itself.`,
    );
  }
  const [, position = ''] = asTyped === undefined ? (POSITION.exec(typed) ?? []) : [];
  const isRange = position.includes('-') && !position.includes(':');
  return { place, ...(isRange ? await pinRange(project, place, position) : { sha256 }) };
}

export async function pinSources(project: ProjectRecords, typed: readonly string[]): Promise<DraftSource[]> {
  const found = await Promise.all(typed.map((one) => pinSource(project, one)));
  return [...new Map(found.map((source) => [`${source.place} ${source.sha256}`, source])).values()];
}
