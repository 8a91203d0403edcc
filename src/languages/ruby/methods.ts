// Well-known methods, under the names by which the comparison knows them in every language.

import { call, member, NULL, number, op } from '../../syntax/build.ts';
import type { Node } from '../../syntax/tree.ts';

const COMMON_NAMES: ReadonlyMap<string, string> = new Map([
  ['include?', 'contains'],
  ['key?', 'contains'],
  ['has_key?', 'contains'],
  ['start_with?', 'startsWith'],
  ['end_with?', 'endsWith'],
  ['empty?', 'isEmpty'],
  ['length', 'size'],
  ['downcase', 'toLowerCase'],
]);
const ASKS_FOR_TYPE = new Set(['is_a?', 'kind_of?']);

export function methodCall(receiver: Node, method: string, args: readonly Node[]): Node {
  const [first] = args;
  if (method === 'nil?') return op('==', receiver, NULL);
  if (method === 'zero?') return op('==', receiver, number(0));
  if (first && ASKS_FOR_TYPE.has(method)) return op('instanceof', receiver, first);
  if (first && method === 'equal?') return op('===', receiver, first);
  if (method === 'call' && receiver.kind === 'name') return call(receiver, args);
  if (method === 'count' && !first) return call(member(receiver, 'size'), []);
  return call(member(receiver, COMMON_NAMES.get(method) ?? method), args);
}
