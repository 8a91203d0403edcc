// `status --day` and `status --score`.

import { GateError } from '../../model/error.ts';
import type { DaySummary, Score, WorkEntry } from '../../model/knowledge.ts';
import { localDay, parseTime } from '../parsing/time.ts';
import { withoutUntrustedEntries } from '../provenance/retractions.ts';
import { entriesOf } from '../worklog/entries.ts';
import { scoreOf, summaryOf } from '../worklog/score.ts';
import { openRecords } from './project-records.ts';

async function worklogOf(cwd: string): Promise<WorkEntry[]> {
  return entriesOf(await withoutUntrustedEntries((await openRecords(cwd)).index));
}

/** Today, if `day` is left out. */
export async function daySummary(cwd: string, day = localDay(Date.now())): Promise<DaySummary> {
  const time = /^[\d/-]+$/.test(day) ? parseTime(day) : undefined;
  if (time === undefined) throw new GateError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  return summaryOf(await worklogOf(cwd), new Date(time).toISOString().slice(0, 10));
}

export async function score(cwd: string): Promise<Score> {
  return scoreOf(await worklogOf(cwd), localDay(Date.now()));
}
