import { call, member } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { argumentsOf, dottedName, kid } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish } from '../../syntax/values.ts';
import { type Assertion, EXAMINED, makeAssertion } from './assertion.ts';
import type { Framework } from './framework.ts';

/** One word of `a.b(c).d`. */
export interface Link {
  readonly word: string;
  /** Nothing if the word is not called. */
  readonly args: readonly Node[] | undefined;
  /** The dotted name up to here. */
  readonly path: string;
  /** What the word is looked up on. */
  readonly receiver: Node;
}

export function linksOf(value: Node): Link[] {
  const [head, word] = [kid(value, 0), value.text];
  if (value.kind === 'member') {
    const links = linksOf(head);
    links.push({ word, args: undefined, path: `${links.at(-1)?.path}.${word}`, receiver: head });
    return links;
  }
  if (value.kind !== 'call')
    return [{ word: value.kind === 'name' ? word : '', args: undefined, path: dottedName(value), receiver: NOTHING }];
  const links = linksOf(head);
  const last = links.pop() as Link;
  // In `a(b)(c)`, the second call has no word of its own.
  links.push({ word: last.args ? '' : last.word, args: argumentsOf(value), path: last.path, receiver: last.receiver });
  return links;
}

/** The part of the subject that a word is about, such as an error's message. */
export function facetOf({ facets }: Framework, word: string, subject: Node): Node {
  return facets && Object.hasOwn(facets, word) ? call(member(subject, facets[word] ?? ''), []) : subject;
}

const withoutAwait = (value: Node): Node => (value.kind === 'await' ? kid(value, 0) : value);

/** What is expected to throw, as the steps that it takes. It may be given as a callback, a function or a promise. */
export function actionOf(thrower: Node, args: readonly Node[] = []): Node {
  if (thrower.kind === 'action') return node('action', thrower.children.map(withoutAwait));
  const callee = kid(thrower, 0);
  if (thrower.kind === 'call' && callee.kind === 'member' && callee.text === 'bind')
    return node('action', [call(kid(callee, 0), argumentsOf(thrower).slice(1))]);
  const isFunction = thrower.kind === 'name' || thrower.kind === 'member' || args.length > 0;
  return node('action', [isFunction ? call(thrower, args) : thrower]);
}

/** A function that validates the error says nothing here: its own assertions are recorded where they stand. */
export function throwing(action: Node, expected: readonly Node[], negated = false): Assertion {
  const isValidator = ({ kind, children }: Node): boolean =>
    kind === 'action' && children.every((step) => step.children.length === 0);
  // pytest took `None` for any warning.
  const demands = expected.filter((item) => !isValidator(item) && !isNullish(item));
  return makeAssertion('throws', action, demands, negated, expected.some(isValidator) ? EXAMINED : undefined);
}
