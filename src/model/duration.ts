const UNITS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
/** An amount with its unit, such as `1.5m` or `10 minutes`. */
const PART = /(\d+(?:\.\d+)?) *(ms|s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:rs?|ours?)?|d(?:ays?)?)? */gy;
/** Node's timers overflow a little later. */
const LONGEST = 24 * 86_400_000;

/** Milliseconds in `90`, `90s`, `1.5m`, `10 min` or `1h30m`; a bare number counts seconds. */
export function parseDuration(written: string | number): number | undefined {
  const text = String(written).trim().toLowerCase();
  const parts = [...text.matchAll(PART)];
  if (parts.map(([part]) => part).join('') !== text) return undefined;
  if (parts.length > 1 && parts.some(([, , unit]) => !unit)) return undefined;
  let total = 0;
  for (const [, amount, unit = 's'] of parts) {
    total += Number(amount) * (UNITS[unit] ?? UNITS[unit.charAt(0)] ?? 0);
  }
  return total > 0 && total <= LONGEST ? total : undefined;
}

export function formatDuration(ms: number): string {
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))}s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)}m${seconds % 60 ? `${seconds % 60}s` : ''}`;
}
