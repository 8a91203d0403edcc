import { block, list, wrap } from '../syntax/build.ts';
import { withSpan } from '../syntax/create.ts';
import { statementsOf } from '../syntax/parts.ts';
import { someNode } from '../syntax/query.ts';
import type { Node } from '../syntax/tree.ts';

/** The body of a function that yields one value after another, as one that returns their list. Any other stays as it is. */
export function withListedYields(body: Node): Node {
  const statements = statementsOf(body);
  const values = statements.flatMap((item) => (item.kind === 'yield' ? withSpan(item.value, item.at) : []));
  const others = statements.filter(({ kind }) => kind !== 'yield');
  const decidesWhatIsYielded = ({ kind }: Node): boolean => kind === 'yield' || kind === 'return';
  if (values.length === 0 || others.some((item) => item.kind !== 'let' && someNode(item, decidesWhatIsYielded)))
    return body;
  // A variable that is assigned twice has another value at each yield.
  const targets = others.flatMap((item) => (item.kind === 'assign' ? item.target.hash : []));
  return new Set(targets).size < targets.length ? body : block([...others, wrap('return', list(values))]);
}
