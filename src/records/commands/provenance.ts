// `knowledge stale`, `graph`, `prune` and `confirm`.

import { isMapping } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import type { Graph, Pruning, WorkEntry } from '../../model/knowledge.ts';
import { listOf } from '../../model/schema.ts';
import { type Fields, type ParsedRecord, textOf } from '../parsing/record.ts';
import { hasExpired, parseTime } from '../parsing/time.ts';
import { Provenance } from '../provenance/provenance.ts';
import { suggestPruning } from '../provenance/prune.ts';
import { currentHash, locate, sourcesOf } from '../provenance/sources.ts';
import { APPEND_ONLY_TYPES } from '../record-types.ts';
import { entriesOf } from '../worklog/entries.ts';
import { editRecords, type PreparedRecord, prepareRecord, saveRecord } from '../writing/writer.ts';
import { openRecords, type ProjectRecords, requireRecord, withLockedRecords } from './project-records.ts';

export interface ConfirmRequest {
  readonly records: readonly string[];
  /** An OKF actor. */
  readonly by?: string;
  /** The new `stale_after`. */
  readonly until?: string;
}

const ACTOR = /^((human|process):\S+|[^\s/]+\/\S+)$/;

/** The worklog, oldest first, and the provenance graph. */
export async function knowledgeView(cwd: string): Promise<{ worklog: WorkEntry[]; graph: Graph }> {
  const { index } = await openRecords(cwd);
  return { worklog: entriesOf(index.records), graph: await new Provenance(index).graph(Date.now()) };
}

export async function prune(cwd: string): Promise<Pruning> {
  return suggestPruning((await openRecords(cwd)).index, Date.now());
}

/** By their place in `sources`. */
async function newPins(
  { index }: ProjectRecords,
  record: ParsedRecord,
): Promise<Map<number, { place: string; sha256: string }>> {
  const pins = new Map<number, { place: string; sha256: string }>();
  for (const source of sourcesOf(record)) {
    const place = await locate(index, source);
    const sha256 = place === undefined ? undefined : await currentHash(index, place);
    if (place !== undefined && sha256) pins.set(source.index, { place, sha256 });
    else if (source.sha256 && !APPEND_ONLY_TYPES.includes(record.type)) {
      const line = record.lineOf(['sources', source.index]);
      throw new GateError(
        `${record.path}:${line}: The source ${source.places[0]} is gone. Correct or remove that entry, then confirm again.`,
      );
    }
  }
  return pins;
}

function confirmed(
  { fields }: ParsedRecord,
  pins: ReadonlyMap<number, { sha256: string }>,
  event: Fields,
  until?: string,
): Fields {
  const sources = listOf(fields.sources).map((source, index) => {
    const sha256 = pins.get(index)?.sha256;
    return sha256 ? { ...(isMapping(source) ? source : { resource: source }), sha256 } : source;
  });
  const others = listOf(fields.verified ?? []).filter(
    (earlier) => !isMapping(earlier) || textOf(earlier.by) !== event.by,
  );
  return { ...(pins.size > 0 && { sources }), verified: [...others, event], ...(until && { stale_after: until }) };
}

/** Says that records still hold, and pins their sources as they are now. Returns the files that it wrote. */
export function confirm(cwd: string, request: ConfirmRequest): Promise<string[]> {
  return withLockedRecords(cwd, (project) => confirmOn(project, request));
}

async function confirmOn(
  project: ProjectRecords,
  { records, by = 'process:agent-gate', until }: ConfirmRequest,
): Promise<string[]> {
  const now = new Date();
  if (!ACTOR.test(by)) throw new GateError(`"${by}" is not an actor. Write human:NAME, process:NAME or TOOL/VERSION.`);
  if (until !== undefined && (parseTime(until) ?? 0) <= +now) {
    throw new GateError(`"${until}" is not a day in the future. Write it as YYYY-MM-DD.`);
  }
  const event = { by, at: now.toISOString() };
  const [edits, additions]: [[ParsedRecord, Fields][], PreparedRecord[]] = [[], []];
  for (const record of new Set(records.map((typed) => requireRecord(project, typed)))) {
    if (until === undefined && hasExpired(record, +now)) {
      throw new GateError(
        `${record.path} expired on ${record.fields.stale_after}. Give it a new day with \`--until\`.`,
      );
    }
    const pins = await newPins(project, record);
    if (APPEND_ONLY_TYPES.includes(record.type)) {
      const fields = { confirms: record.id, verified: [event], stale_after: until };
      additions.push(
        await prepareRecord(project, {
          type: 'Confirmation',
          title: `Still holds: ${record.title}`,
          fields,
          sources: [...pins.values()],
        }),
      );
    } else edits.push([record, confirmed(record, pins, event, until)]);
  }
  await editRecords(project, edits);
  return [...edits.map(([{ path }]) => path), ...additions.map((prepared) => saveRecord(project, prepared).path)];
}
