// Every framework has its own way to say how close is close enough.

import { number } from '../../syntax/build.ts';
import { argumentsOf, isNothing, kid, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';

const AMOUNTS = ['delta', 'abs', 'rel', 'abs_tol', 'rel_tol', 'atol', 'rtol', 'epsilon', 'max_relative'];
/** Matchers that count decimal places, and how many they take by default. */
const PLACES: readonly (readonly [RegExp, number])[] = [
  [/^toBeCloseTo$/, 2],
  [/[aA]lmost/, 7],
];
const DEFAULT_TOLERANCE = 1e-6;

/** `within(0.1)` and `epsilon = 0.1` as their number. */
function amountOf(value: Node): Node {
  if (value.kind === 'call') return argumentsOf(value)[0] ?? value;
  return value.kind === 'pair' ? kid(value, 1) : value;
}

/** The arguments of a matcher for "near" as the value and how far off it may be. */
export function withTolerance(args: readonly Node[], word = ''): Node[] {
  const [value, given] = positional(args);
  if (!value || isNothing(value)) return [];
  const named = AMOUNTS.flatMap((key) => option(args, key) ?? []);
  if (named.length > 0) return [value, ...named];
  const defaultPlaces = PLACES.find(([pattern]) => pattern.test(word))?.[1];
  if (defaultPlaces === undefined) return [value, given ? amountOf(given) : number(DEFAULT_TOLERANCE)];
  const places = option(args, 'places') ?? option(args, 'decimal') ?? given ?? number(defaultPlaces);
  return [value, places.kind === 'number' ? number(Number(`1e${-Number(places.text)}`)) : places];
}

/** How far from the expected value the subject of a `near` may be. Not a number if that is computed. */
export function toleranceOf({ expected }: Assertion): number {
  return Math.max(...expected.slice(1).map(({ kind, text }) => (kind === 'number' ? Number(text) : Number.NaN)));
}
