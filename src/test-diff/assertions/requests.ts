// Expectations that are attached to an HTTP request: `request(app).get('/').expect(200).end(done)`.

import { node } from '../../syntax/create.ts';
import { isDone, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Assertion } from './assertion.ts';
import type { Link } from './links.ts';
import { assertionsOf } from './meanings.ts';

/** The text of a callback that never looks at its first parameter, which is where an error would be. */
export const IGNORES_ERROR = 'ignores error';

export interface Request {
  readonly assertions: readonly Assertion[];
  /** The function that gets the outcome. Without one, the request is sent only when it is awaited. */
  readonly callback?: Node;
}

const isCallback = (value: Node): boolean =>
  value.kind === 'action' || value.kind === 'parameter' || someNode(value, isDone);

function assertionsOfExpectation(request: Node, args: readonly Node[]): Assertion[] {
  const about = (facet: string, value: Node): Assertion[] =>
    assertionsOf({ meaning: 'text', negated: false, subject: node('member', [request], facet), expected: [value] }, {});
  const [first, second] = args;
  if (first?.kind === 'string' && second) return about(`header ${first.text.toLowerCase()}`, second);
  return args.flatMap((value) => about(value.kind === 'number' ? 'status' : 'body', value));
}

/** `method` adds an expectation. */
export function requestOf(method: string, links: readonly Link[]): Request | undefined {
  const expectations = links.filter(({ word, args, receiver }) => word === method && args && receiver.kind === 'call');
  const [, first] = links;
  if (expectations.length === 0 || !first) return undefined;
  const sent = links.slice(1).filter(({ word }) => word !== method && word !== 'end');
  const request = node('request', [first.receiver, ...sent.map(({ word, args = [] }) => node('call', args, word))]);
  const assertions = expectations.flatMap(({ args = [] }) =>
    assertionsOfExpectation(
      request,
      args.filter((arg) => !isCallback(arg)),
    ),
  );
  const { word, args = [] } = links.at(-1) as Link;
  const last = args.at(-1);
  // A function that is the only argument of an expectation checks the response, and ends nothing.
  const checksResponse = word === method && args.length === 1 && last?.kind === 'action';
  return { assertions, callback: last && isCallback(last) && !checksResponse ? last : undefined };
}
