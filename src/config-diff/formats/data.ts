// Looks into parsed settings, whose shape is not known and may be wrong.
import { isMapping } from '../../model/digest.ts';

/** Returns `data` if it is a mapping, and otherwise an empty one. */
export function mapping(data: unknown): Record<string, unknown> {
  return isMapping(data) ? data : {};
}

/**
 * Returns every value that `keys` lead to. Lists on the way are looked into, so `dig({ a: [{ b: 1 }, { b: [2] }] },
 * 'a', 'b')` is `[1, 2]`.
 */
export function dig(data: unknown, ...keys: readonly string[]): unknown[] {
  const items = [data].flat(Number.POSITIVE_INFINITY).filter((item) => item !== undefined && item !== null);
  const [key, ...laterKeys] = keys;
  if (key === undefined) return items;
  return items.flatMap((item) => dig(mapping(item)[key], ...laterKeys));
}

/** Returns the first mapping that `keys` lead to, or an empty one. */
export function tableAt(data: unknown, ...keys: readonly string[]): Record<string, unknown> {
  return mapping(dig(data, ...keys)[0]);
}

/** Returns the scalars that `keys` lead to, as text. */
export function texts(data: unknown, ...keys: readonly string[]): string[] {
  const scalars = dig(data, ...keys).filter((item) => typeof item !== 'object');
  return scalars.map(String);
}

/** Yields every value at any depth, each with the keys that lead to it. */
export function* entriesOf(data: unknown, keys: readonly string[] = []): Generator<[string[], unknown]> {
  for (const item of dig(data)) {
    for (const [key, value] of Object.entries(mapping(item))) {
      yield [[...keys, key], value];
      yield* entriesOf(value, [...keys, key]);
    }
  }
}
