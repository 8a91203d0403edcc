// Arguments that are given by name, as in `total(prices = [3, 4])`.

import { pair, string } from '../syntax/build.ts';
import { node } from '../syntax/create.ts';
import type { Node } from '../syntax/tree.ts';

const FAILURE_MESSAGE = /^(message|userMessage|because|customMessage)$/;

/** It keeps its place among the other arguments, so that a helper's parameter gets it. */
export function namedArgument(key: string, value: Node): Node {
  return node('map', [pair(string(key), value)], 'named');
}

export function nameOfArgument(arg: Node): string | undefined {
  const [entry] = arg.children;
  return arg.kind === 'map' && arg.text === 'named' && entry?.kind === 'pair' ? entry.key.text : undefined;
}

export function valueOfArgument(arg: Node): Node {
  const [entry] = arg.children;
  return nameOfArgument(arg) !== undefined && entry?.kind === 'pair' ? entry.value : arg;
}

/** The arguments of an annotation or an attribute, with those that have a name as pairs. */
export function asOptions(args: readonly Node[]): Node[] {
  return args.map((arg) => (nameOfArgument(arg) === undefined ? arg : (arg.children[0] ?? arg)));
}

/** The arguments of an assertion without their names and without a message. The expected value comes first. */
export function inAssertionOrder(args: readonly Node[]): Node[] {
  const isExpected = (arg: Node): boolean => nameOfArgument(arg)?.startsWith('expected') === true;
  const kept = args.filter((arg) => !FAILURE_MESSAGE.test(nameOfArgument(arg) ?? ''));
  const isAllNamed = kept.every((arg) => nameOfArgument(arg) !== undefined);
  const ordered = isAllNamed ? [...kept.filter(isExpected), ...kept.filter((arg) => !isExpected(arg))] : kept;
  return ordered.map(valueOfArgument);
}
