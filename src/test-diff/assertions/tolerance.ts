// Every framework has its own way to say how close is close enough.

import { number } from '../../syntax/build.ts';
import { isNothing, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';

const TOLERANCE_KEYWORDS = ['delta', 'abs', 'rel', 'abs_tol', 'rel_tol', 'atol', 'rtol', 'epsilon', 'max_relative'];
const DEFAULT_TOLERANCE = 1e-6;

/** `within(0.1)` and `epsilon = 0.1` as their number. */
function amountOf(value: Node): Node {
  if (value.kind === 'call') return value.args[0] ?? value;
  return value.kind === 'pair' ? value.value : value;
}

/**
 * Returns the arguments of a matcher for "near" as the value and how far off it may be. `defaultPlaces` is set for a
 * matcher that counts decimal places.
 */
export function withTolerance(args: readonly Node[], defaultPlaces?: number): Node[] {
  const [value, given] = positional(args);
  if (!value || isNothing(value)) return [];
  const named = TOLERANCE_KEYWORDS.flatMap((key) => option(args, key) ?? []);
  if (named.length > 0) return [value, ...named];
  if (defaultPlaces === undefined) return [value, given ? amountOf(given) : number(DEFAULT_TOLERANCE)];
  const places = option(args, 'places') ?? option(args, 'decimal') ?? given ?? number(defaultPlaces);
  return [value, places.kind === 'number' ? number(Number(`1e${-Number(places.text)}`)) : places];
}

/** How far from the expected value the subject of a `near` may be. Not a number if that is computed. */
export function toleranceOf({ expected }: Assertion): number {
  return Math.max(...expected.slice(1).map(({ kind, text }) => (kind === 'number' ? Number(text) : Number.NaN)));
}
