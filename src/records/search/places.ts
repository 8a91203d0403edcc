// Finds records by the files that they are about. Hooks load this file, so it imports no parser.
import { posix } from 'node:path';
import { globProblem, globs, hasWildcard, isExclusion } from '../../model/glob.ts';

/** How closely a record is tied to a file. */
export const PLACE_WEIGHTS = { source: 1, evidence: 0.7, mention: 0.4 };

/** A file or folder, with the records that are equally closely tied to it, by their place in the list that is searched. */
type PlaceRow = readonly [place: string, weight: number, ids: readonly number[]];
export type PlaceTable = readonly PlaceRow[];

/** Such as `:12`, `:10-30`, `:12:5` and `#L10-L30`. */
const LINE_SUFFIX = /[:#]L?\d[\d:L-]*$/;
const PUNCTUATION_AROUND = /^[("'`<]+|[)"'`>,.;:!?]+$/g;
const FILE_NAME = /[\w*\]-]\.[a-z]\w{0,9}$/i;
const MAX_PATH_LENGTH = 300;

export function withoutLines(path: string): string {
  return path.replace(LINE_SUFFIX, '').replace(/^\.\//, '');
}

/** Returns the path or pattern that a piece of text without spaces seems to be, as in "(src/cart/total.js:12)". */
export function pathIn(token: string): string | undefined {
  if (token.length > MAX_PATH_LENGTH || token.includes('://')) return undefined;
  const path = withoutLines(token.replace(PUNCTUATION_AROUND, '').replaceAll('\\', '/'));
  const isPath = (path.includes('/') && /\w/.test(path)) || FILE_NAME.test(path);
  return isPath && !isExclusion(path) && globProblem(path) === undefined ? path : undefined;
}

/** The words of a path that say what it is about: its name and its folder's. */
export function nameOfPlace(place: string): string {
  const { dir, name } = posix.parse(place);
  return `${dir.includes('/') ? posix.basename(dir) : ''} ${name}`;
}

/** `places` has one item for each record. Their ids count up from `firstId`. */
export function placeTable(
  places: readonly Iterable<readonly [place: string, weight: number]>[],
  firstId = 0,
): PlaceTable {
  const rows = new Map<string, [string, number, number[]]>();
  for (const [at, ofRecord] of places.entries()) {
    for (const [place, weight] of ofRecord) {
      const key = `${weight} ${place}`;
      const row = rows.get(key) ?? [place, weight, []];
      row[2].push(firstId + at);
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

function matchTable(table: PlaceTable, weigh: (place: string) => ((weight: number) => number) | false) {
  const matches = new Map<number, number>();
  for (const [place, givenWeight, ids] of table) {
    const adjust = weigh(place);
    const weight = adjust ? adjust(givenWeight) : 0;
    if (weight === 0) continue;
    for (const id of ids) if (weight > (matches.get(id) ?? 0)) matches.set(id, weight);
  }
  return matches;
}

const unchanged = (weight: number): number => weight;
const unlessMention = (weight: number): number => (weight > PLACE_WEIGHTS.mention ? weight : 0);
const onlyMention = (weight: number): number => (weight > PLACE_WEIGHTS.mention ? 0 : weight);

/** The records about files that `patterns` cover, or about a folder around one of them, each with its weight. */
export function matchPlaces(table: PlaceTable, patterns: readonly string[]): Map<number, number> {
  const covers = globs(patterns);
  const literals = patterns.filter((pattern) => !isExclusion(pattern) && !hasWildcard(pattern));
  const isNamed = globs(literals);
  return matchTable(table, (place) => {
    // Much that looks like a path in a text is none, so a mention has to be asked for by name.
    if (covers(place)) return isNamed(place) || place.includes('/') ? unchanged : unlessMention;
    if (patterns.some((pattern) => pattern.startsWith(`${place}/`))) return unchanged;
    return literals.some((path) => path.endsWith(`/${place}`)) && onlyMention;
  });
}

/** As `matchPlaces`, for a path among a query's words. It may start anywhere, as `total.js` and `*.sql` do. */
export function matchPartialPath(table: PlaceTable, path: string): Map<number, number> {
  const matches = matchPlaces(table, [path]);
  const endsSo = globs([`**/${path}`, `**/${path}/**`]);
  const isCandidate = (place: string): boolean => hasWildcard(path) || place.includes(path.replace(/\/$/, ''));
  // The path may also be absolute, as in a stack trace.
  const fits = (place: string): boolean =>
    (isCandidate(place) && endsSo(place)) || (path.startsWith('/') && path.endsWith(`/${place}`));
  for (const [id, weight] of matchTable(table, (place) => fits(place) && unchanged)) {
    if (weight > (matches.get(id) ?? 0)) matches.set(id, weight);
  }
  return matches;
}

export interface SplitQuery {
  /** What is left to search for as words. */
  readonly text: string;
  /** The records about the paths that the query names, each with its weight. */
  readonly byPath: ReadonlyMap<number, number>;
}

/** Takes the paths and patterns out of a query. One that no record is about stays as words, as `CI/CD` does. */
export function splitQuery(table: PlaceTable, query: string): SplitQuery {
  const byPath = new Map<number, number>();
  const rest: string[] = [];
  for (const token of new Set(query.split(/\s+/))) {
    const path = pathIn(token);
    const matches = path === undefined ? new Map<number, number>() : matchPartialPath(table, path);
    for (const [id, weight] of matches) byPath.set(id, Math.max(weight, byPath.get(id) ?? 0));
    if (matches.size > 0) continue;
    const isFile = path?.includes('/') && FILE_NAME.test(path);
    rest.push(path && isFile ? posix.parse(path).name : token);
  }
  return { text: rest.join(' '), byPath };
}
