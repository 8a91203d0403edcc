// `knowledge confirm`.
import { isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { listOf } from '../../model/schema.ts';
import { type Fields, type ParsedRecord, textOf } from '../parsing/record.ts';
import { hasExpired, parseTime } from '../parsing/time.ts';
import type { FoundSource } from '../provenance/locator.ts';
import { closestLines, formatRange, linesIn, type Pin, pinLines } from '../provenance/pins.ts';
import { Provenance } from '../provenance/provenance.ts';
import { isUntrusted } from '../provenance/retractions.ts';
import { type CitedSource, currentHash, pinFields, resourceFor, sourcesOf } from '../provenance/sources.ts';
import { APPEND_ONLY_TYPES } from '../record-types.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { editRecords, type PreparedRecord, prepareRecord, saveRecord } from '../writing/writer.ts';
import { type ProjectRecords, requireRecord, withLockedRecords } from './project-records.ts';

export interface ConfirmRequest {
  readonly records: readonly string[];
  /** An OKF actor. */
  readonly by?: string;
  /** The new `stale_after`. */
  readonly until?: string;
}

export interface Confirmed {
  /** The files that were written. */
  readonly paths: readonly string[];
  /** Each source that is now pinned in another place. */
  readonly notes: readonly string[];
}

interface NewPin extends Pin {
  readonly place: string;
  readonly isInOtherFile: boolean;
}

const ACTOR = /^((human|process):\S+|[^\s/]+\/\S+)$/;

async function pinAgain(index: RecordIndex, found: FoundSource, { pin, lines }: CitedSource): Promise<Pin | undefined> {
  if (!lines) {
    const sha256 = await currentHash(index, found.path);
    return sha256 === undefined ? undefined : { sha256 };
  }
  const bytes = await index.store.bytes(found.path);
  if (!bytes) return undefined;
  const file = linesIn(bytes);
  return pinLines(file, found.lines ?? closestLines(file, lines, pin?.checksums));
}

/** By their place in `sources`. What is worth telling is added to `notes`. */
async function newPins(index: RecordIndex, provenance: Provenance, record: ParsedRecord, notes: string[]) {
  const pins = new Map<number, NewPin>();
  const isHistory = APPEND_ONLY_TYPES.includes(record.type);
  for (const source of sourcesOf(isHistory ? provenance.pinHolder(record) : record)) {
    const found = await provenance.locator.find(record, source);
    const pin = found && (await pinAgain(index, found, source));
    if (found && pin) {
      pins.set(source.index, { ...pin, place: found.path, isInOtherFile: found.movedFrom !== undefined });
      const place = pin.lines ? `${found.path}:${formatRange(pin.lines)}` : found.path;
      if (found.movedFrom) notes.push(`The source ${found.movedFrom} has moved, and is pinned as ${place}.`);
      else if (pin.lines && found.fault)
        notes.push(`The pinned text has changed, and ${place} is pinned in its place.`);
    } else if (source.pin && !isHistory) {
      const line = record.lineOf(['sources', source.index]);
      throw new GateError(
        `${record.path}:${line}: The source ${source.places[0]} is gone. Correct or remove that entry, then confirm again.`,
      );
    }
  }
  return pins;
}

/** The ids of the retired records that `record` rests on. Nothing can be confirmed on the word of an untrusted one. */
async function retiredGrounds(index: RecordIndex, provenance: Provenance, record: ParsedRecord): Promise<string[]> {
  const retractions = await provenance.retractions();
  const ids = new Set<string>();
  for (const { from } of await provenance.dependenciesOf(record)) {
    const source = index.at(from);
    const retraction = source && retractions.get(source);
    if (!source || !retraction) continue;
    if (isUntrusted(retraction)) {
      const way = retraction.reason === 'quarantined' ? 'undo that quarantine' : "restore that file from git's history";
      throw new GateError(
        `${record.path} rests on ${from}, which is ${retraction.reason}. Give it another source or ${way}, then confirm again.`,
      );
    }
    ids.add(source.id);
  }
  return [...ids];
}

function confirmed(record: ParsedRecord, pins: ReadonlyMap<number, NewPin>, event: Fields, until?: string): Fields {
  const { fields } = record;
  const sources = listOf(fields.sources).map((source, index) => {
    const pin = pins.get(index);
    if (!pin) return source;
    const moved = pin.isInOtherFile && { resource: resourceFor(record, pin.place) };
    return { ...(isMapping(source) ? source : { resource: source }), ...moved, ...pinFields(pin) };
  });
  const others = listOf(fields.verified ?? []).filter(
    (earlier) => !isMapping(earlier) || textOf(earlier.by) !== event.by,
  );
  return { ...(pins.size > 0 && { sources }), verified: [...others, event], ...(until && { stale_after: until }) };
}

/** Says that records still hold, and pins their sources as they are now. */
export function confirm(cwd: string, request: ConfirmRequest): Promise<Confirmed> {
  return withLockedRecords(cwd, (project) => confirmOn(project, request));
}

async function confirmOn(
  project: ProjectRecords,
  { records, by = 'process:agent-gate', until }: ConfirmRequest,
): Promise<Confirmed> {
  const now = new Date();
  if (!ACTOR.test(by)) throw new GateError(`"${by}" is not an actor. Write human:NAME, process:NAME or TOOL/VERSION.`);
  if (until !== undefined && (parseTime(until) ?? 0) <= +now) {
    throw new GateError(`"${until}" is not a day in the future. Write it as YYYY-MM-DD.`);
  }
  const provenance = new Provenance(project.index);
  const edits: [ParsedRecord, Fields][] = [];
  const additions: PreparedRecord[] = [];
  const notes: string[] = [];
  for (const record of new Set(records.map((typed) => requireRecord(project, typed)))) {
    if (until === undefined && hasExpired(record, +now)) {
      throw new GateError(
        `${record.path} expired on ${record.fields.stale_after}. Give it a new day with \`--until\`.`,
      );
    }
    const despite = await retiredGrounds(project.index, provenance, record);
    const event = { by, at: now.toISOString(), ...(despite.length > 0 && { despite }) };
    const pins = await newPins(project.index, provenance, record, notes);
    const retraction = (await provenance.retractions()).get(record);
    if (retraction) notes.push(`${record.path} is still ${retraction.reason}: confirming it does not bring it back.`);
    if (APPEND_ONLY_TYPES.includes(record.type)) {
      const fields = { confirms: record.id, verified: [event], stale_after: until };
      const title = `Still holds: ${record.title}`;
      additions.push(
        await prepareRecord(project, { type: 'Confirmation', title, fields, sources: [...pins.values()] }),
      );
    } else edits.push([record, confirmed(record, pins, event, until)]);
  }
  await editRecords(project, edits);
  const added = additions.map((prepared) => saveRecord(project, prepared).path);
  return { paths: [...edits.map(([{ path }]) => path), ...added], notes };
}
