// `status --day` and `status --score`.

import { GateError } from '../../model/error.ts';
import type { DaySummary, Score } from '../../model/knowledge.ts';
import { localDay, parseTime } from '../parsing/time.ts';
import { entriesOf } from '../worklog/entries.ts';
import { scoreOf, summaryOf } from '../worklog/score.ts';
import { openRecords } from './project-records.ts';

/** Today, if `day` is left out. */
export async function daySummary(cwd: string, day = localDay(Date.now())): Promise<DaySummary> {
  const time = /^[\d/-]+$/.test(day) ? parseTime(day) : undefined;
  if (time === undefined) throw new GateError(`"${day}" is not a day. Write it as YYYY-MM-DD.`);
  return summaryOf(entriesOf((await openRecords(cwd)).index.records), new Date(time).toISOString().slice(0, 10));
}

export async function score(cwd: string): Promise<Score> {
  return scoreOf(entriesOf((await openRecords(cwd)).index.records), localDay(Date.now()));
}
