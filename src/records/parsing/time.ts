import { isMapping } from '../../model/digest.ts';
import { type ParsedRecord, textOf } from './record.ts';

export const DAY_MS = 86_400_000;
const ISO = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?)?$/i;
const TIME_FIELDS = ['timestamp', 'created_at', 'observed_at', 'finished_at', 'started_at'];

const twoDigits = (part: string | number): string => `${part}`.padStart(2, '0');

/** A date or a time, year first. Without an offset it is UTC, so that every machine reads the same. */
export function parseTime(value: unknown): number | undefined {
  const [, year, month = '', day = '', clock = '00:00', zone = 'Z'] = ISO.exec(textOf(value) ?? '') ?? [];
  if (!year || Number(day) > new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate()) return undefined;
  const offset = /^[+-]/.test(zone) ? `${zone.slice(0, 3)}:${zone.length > 3 ? zone.slice(-2) : '00'}` : 'Z';
  const time = Date.parse(`${year}-${twoDigits(month)}-${twoDigits(day)}T${clock.replace(',', '.')}${offset}`);
  return Number.isNaN(time) ? undefined : time;
}

/** When a record was made. One that does not say is older than any that does. */
export function timeOf({ fields }: ParsedRecord): number {
  for (const name of TIME_FIELDS) {
    const time = parseTime(fields[name]);
    if (time !== undefined) return time;
  }
  return (isMapping(fields.generated) && parseTime(fields.generated.at)) || 0;
}

export function hasExpired({ fields }: ParsedRecord, now: number): boolean {
  return (parseTime(fields.stale_after) ?? Infinity) <= now;
}

export function oldestFirst(records: readonly ParsedRecord[]): ParsedRecord[] {
  const timed = records.map((record) => ({ record, time: timeOf(record) }));
  return timed.sort((a, b) => a.time - b.time).map(({ record }) => record);
}

/** The day in this machine's time zone, which is the day that its user worked. */
export function localDay(time: number | string): string {
  const date = new Date(time);
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}
