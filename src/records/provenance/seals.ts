// Seals form a graph, as commits do: each names the seals that were newest when it was made, so branches merge.

import { toText, undecodableLine } from '../../model/decode.ts';
import { digestOf, sha256 } from '../../model/digest.ts';
import type { SealCheck } from '../../model/knowledge.ts';
import { isUnder } from '../../model/layout.ts';
import { count } from '../../model/text.ts';
import { inFolder } from '../bundles.ts';
import { resolveIn } from '../parsing/paths.ts';
import { type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { readBounded } from '../storage/file-store.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import type { Draft } from '../writing/draft.ts';

/** Keeps a seal well within the size of a record. */
export const MAX_SEAL_MEMBERS = 1000;

const lineFor = ({ text, path }: ParsedRecord): string => `${sha256(text)}  ${path}`;

function listed(value: unknown): { hash: string; path: string }[] {
  return textsOf(value).map((line) => ({ hash: line.slice(0, 64), path: line.slice(66) }));
}

/** The paths of the records and the earlier seals that a seal covers. */
export function sealedPaths({ fields }: ParsedRecord): string[] {
  return [...listed(fields.members), ...listed(fields.seals)].map(({ path }) => path);
}

function notListed(records: readonly ParsedRecord[], index: RecordIndex, field: string): ParsedRecord[] {
  const lines = index.ofType('Seal').flatMap(({ fields }) => listed(fields[field]));
  const [paths, hashes] = [new Set(lines.map(({ path }) => path)), new Set(lines.map(({ hash }) => hash))];
  return records.filter(({ path, text }) => !paths.has(path) && !hashes.has(sha256(text)));
}

export function unsealed(index: RecordIndex): ParsedRecord[] {
  return notListed(index.ofType('Worklog', 'Experience'), index, 'members');
}

export function newestSeals(index: RecordIndex): ParsedRecord[] {
  return notListed(index.ofType('Seal'), index, 'seals');
}

export function sealDraft(records: readonly ParsedRecord[], earlier: readonly ParsedRecord[]): Draft {
  const [members, seals] = [records.map(lineFor), earlier.map(lineFor)];
  const fields = { digest: digestOf({ members, seals }), seals, members };
  return { type: 'Seal', title: `Seal of ${count(members.length, 'record')}`, fields };
}

/** Only a record that could be decoded is ever sealed, and different undecodable bytes give the same text. */
function hasHash(bytes: Buffer, hash: string): boolean {
  const isExact = undecodableLine(bytes) === undefined;
  return isExact && sha256(toText(bytes)) === hash;
}

/** Each sealed record or seal that has changed or is missing. */
export async function sealFaults(index: RecordIndex): Promise<SealCheck['faults']> {
  const seals = index.ofType('Seal');
  const faults = new Map<string, SealCheck['faults'][number]>();
  let present: Set<string> | undefined;
  const hasMoved = (hash: string): boolean => {
    present ??= new Set(index.records.map(({ text }) => sha256(text)));
    return present.has(hash);
  };
  for (const { path, bundle } of index.unreadable) {
    if (isUnder(inFolder(bundle, 'seals'), path)) faults.set(path, { path, fault: 'changed', seal: path });
  }
  for (const { path: seal, fields } of seals) {
    if (textOf(fields.digest) !== digestOf({ members: textsOf(fields.members), seals: textsOf(fields.seals) })) {
      faults.set(seal, { path: seal, fault: 'changed', seal });
    }
    for (const { hash, path } of [...listed(fields.members), ...listed(fields.seals)]) {
      const record = index.at(path);
      if (record && sha256(record.text) === hash) continue;
      const bytes = resolveIn('', path) === path ? (await readBounded(index.store, path))?.bytes : undefined;
      if (bytes ? hasHash(bytes, hash) : hasMoved(hash)) continue;
      faults.set(path, { path, fault: bytes ? 'changed' : 'missing', seal });
    }
  }
  return [...faults.values()];
}

export async function checkSeals(index: RecordIndex): Promise<SealCheck> {
  const seals = index.ofType('Seal');
  const faults = await sealFaults(index);
  return {
    version: 1,
    verdict: faults.length > 0 ? 'fail' : 'pass',
    seals: seals.length,
    members: new Set(seals.flatMap(({ fields }) => listed(fields.members).map(({ path }) => path))).size,
    unsealed: unsealed(index).length,
    faults,
  };
}
