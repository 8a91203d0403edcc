// `knowledge seal`, `verify`, `quarantine` and `import`.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { toExactText } from '../../model/decode.ts';
import { GateError } from '../../model/error.ts';
import type { SealCheck, Written } from '../../model/knowledge.ts';
import { describeProblems } from '../../model/problem.ts';
import { count } from '../../model/text.ts';
import { namesIn } from '../../system/files.ts';
import { parseAwareness } from '../formats/awareness.ts';
import type { ParsedRecord } from '../parsing/record.ts';
import { timeOf } from '../parsing/time.ts';
import { quarantined } from '../provenance/quarantine.ts';
import { checkSeals, MAX_SEAL_MEMBERS, newestSeals, sealDraft, unsealed } from '../provenance/seals.ts';
import { contentOf } from '../writing/draft.ts';
import { addUnlessDuplicate, type PreparedRecord, prepareRecord, saveRecord } from '../writing/writer.ts';
import { openRecords, requireRecord } from './project-records.ts';

const MAX_WORKLOG_BYTES = 8 << 20;

export async function seal(cwd: string): Promise<{ members: number; seals: string[] }> {
  const project = await openRecords(cwd);
  const members = unsealed(project.index);
  const seals: string[] = [];
  let earlier = newestSeals(project.index);
  for (let at = 0; at < members.length; at += MAX_SEAL_MEMBERS) {
    const prepared = await prepareRecord(project, sealDraft(members.slice(at, at + MAX_SEAL_MEMBERS), earlier));
    seals.push(saveRecord(project, prepared).path);
    earlier = [prepared.record];
  }
  return { members: members.length, seals };
}

export async function verifySeals(cwd: string): Promise<SealCheck> {
  return checkSeals((await openRecords(cwd)).index);
}

export async function quarantine(
  cwd: string,
  typed: readonly string[],
  { undo = false, reason }: { readonly undo?: boolean; readonly reason?: string },
): Promise<Written> {
  const project = await openRecords(cwd);
  const records = [...new Set(typed.map((one) => requireRecord(project, one)))];
  const inQuarantine = quarantined(project.index);
  const odd = records.find((record) => inQuarantine.has(record) !== undo);
  if (odd) throw new GateError(`Nothing was written: ${odd.path} is ${undo ? 'not' : 'already'} in quarantine.`);
  const lifts = undo
    ? [...new Set(records.flatMap((record) => inQuarantine.get(record) ?? []).map(({ id }) => id))]
    : undefined;
  const title = `${undo ? 'Release' : 'Quarantine'} of ${count(records.length, 'record')}`;
  return addUnlessDuplicate(
    project,
    { type: 'Quarantine', title, body: reason, fields: { records: records.map(({ id }) => id), lifts } },
    [],
  );
}

function worklogFiles(cwd: string, typed: string): string[] {
  const path = resolve(cwd, typed);
  if (!existsSync(path)) throw new GateError(`There is no file or folder ${typed}. Check the path.`);
  if (!statSync(path).isDirectory()) return [path];
  const folder = existsSync(join(path, 'worklog')) ? join(path, 'worklog') : path;
  const days = namesIn(folder).filter((name) => /^\d{4}-\d\d-\d\d\.md$/.test(name));
  if (days.length === 0)
    throw new GateError(`${typed} holds no worklog named like 2026-01-31.md. Name the file itself.`);
  return days.map((name) => join(folder, name));
}

/** Writes every entry or, if one is faulty, none. What an earlier import brought is left out. */
export async function importWorklogs(
  cwd: string,
  paths: readonly string[],
): Promise<{ written: Written[]; known: number; notes: string[] }> {
  const project = await openRecords(cwd);
  const keyOf = (record: ParsedRecord): string => `${Math.floor(timeOf(record) / 1000)} ${contentOf(record)}`;
  const seen = new Set(project.index.ofType('Worklog').map(keyOf));
  const [all, notes]: [PreparedRecord[], string[]] = [[], []];
  for (const file of paths.flatMap((typed) => worklogFiles(cwd, typed))) {
    if (statSync(file).size > MAX_WORKLOG_BYTES) throw new GateError(`${file} is larger than 8 MiB. Split it by day.`);
    const { value, problems } = parseAwareness(basename(file), toExactText(readFileSync(file), file));
    if (!value) throw new GateError(`Nothing was imported.\n${describeProblems(file, problems)}`);
    notes.push(...value.skipped.map((line) => `${file}:${line}: This section is not an entry, and was left out.`));
    for (const draft of value.drafts) all.push(await prepareRecord(project, draft));
  }
  const distinct = new Map(all.map((prepared) => [keyOf(prepared.record), prepared]));
  const fresh = [...distinct].flatMap(([key, prepared]) => (seen.has(key) ? [] : prepared));
  return { written: fresh.map((prepared) => saveRecord(project, prepared)), known: all.length - fresh.length, notes };
}
