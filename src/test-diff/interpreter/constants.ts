// Decides a condition that asks about values which the test spells out, as a row of a table does.

import { FALSE, NULL, number, string, TRUE } from '../../syntax/build.ts';
import { withChildren, withSpan } from '../../syntax/create.ts';
import { entryKey, isKind, receiverOf } from '../../syntax/parts.ts';
import { dottedName, lastName } from '../../syntax/query.ts';
import type { BinaryNode, CallNode, Node } from '../../syntax/tree.ts';
import { isContainer, isNullish, isScalar, isSpread, valueWhoseSize } from '../../syntax/values.ts';
import { KINDS_OF_TYPES } from '../known-names.ts';

const constant = (truth: boolean): Node => (truth ? TRUE : FALSE);
const isSpeltOut = (value: Node): boolean => isScalar(value) || (isContainer(value) && !value.children.some(isSpread));

/** `list`, `map`, `string`, `number`, `boolean`, `null` or `undefined`. */
function kindOf({ kind, text }: Node): string {
  if (kind !== 'constant') return kind;
  return text === 'true' || text === 'false' ? 'boolean' : text;
}

function hasType(value: Node, type: Node): Node | undefined {
  const kinds = (type.kind === 'list' ? type.items : [type]).map((one) => KINDS_OF_TYPES.get(lastName(one)));
  if (!isSpeltOut(value) || kinds.includes(undefined)) return undefined;
  return constant(kinds.includes(kindOf(value)));
}

function holds(whole: Node, part: Node): Node | undefined {
  if (whole.kind === 'string') return part.kind === 'string' ? constant(whole.text.includes(part.text)) : undefined;
  const items = whole.kind === 'map' ? whole.items.map(entryKey) : whole.children;
  if (!isContainer(whole) || !isScalar(part) || !items.every(isScalar)) return undefined;
  return constant(items.some(({ hash }) => hash === part.hash));
}

function valueOfCall(written: CallNode): Node | undefined {
  const [[first, second], receiver] = [written.args, receiverOf(written)];
  const method = lastName(written).replaceAll('_', '').toLowerCase();
  if (!first) return undefined;
  if (dottedName(written) === 'Array.isArray') return isSpeltOut(first) ? constant(first.kind === 'list') : undefined;
  if (method === 'isinstance' && second) return hasType(first, second);
  if (second) return undefined;
  if (method === 'includes' || method === 'contains') return holds(receiver, first);
  if (receiver.kind !== 'string' || first.kind !== 'string') return undefined;
  if (method === 'startswith') return constant(receiver.text.startsWith(first.text));
  return method === 'endswith' ? constant(receiver.text.endsWith(first.text)) : undefined;
}

function valueOfOperation({ operator, left, right }: BinaryNode): Node | undefined {
  // In JavaScript, `in` asks a list for an index.
  if (operator === 'in') return right.kind === 'list' && left.kind === 'number' ? undefined : holds(right, left);
  if (operator === 'instanceof') return isContainer(left) ? hasType(left, right) : undefined;
  const comparesWithNothing = [left, right].some(isNullish) && [left, right].some(isContainer);
  return comparesWithNothing && /^[=!]==?$/.test(operator) ? constant(operator.startsWith('!')) : undefined;
}

function knownValue(value: Node): Node | undefined {
  const measured = valueWhoseSize(value);
  if (measured?.kind === 'list' && isSpeltOut(measured)) return number(measured.items.length);
  if (value.kind === 'call') return valueOfCall(value);
  if (value.kind === 'op') return valueOfOperation(value);
  if (value.kind !== 'unary' || value.operator !== 'typeof' || !isSpeltOut(value.operand)) return undefined;
  return string(isContainer(value.operand) || value.operand.hash === NULL.hash ? 'object' : kindOf(value.operand));
}

/** The condition, with each such question replaced by its answer. */
export function withKnownParts(condition: Node): Node {
  const parts = isKind(condition, 'not', 'op') ? condition.children.map(withKnownParts) : condition.children;
  const rebuilt = parts.some((part, index) => part !== condition.children[index])
    ? withChildren(condition, parts)
    : condition;
  const known = knownValue(rebuilt);
  return known ? withSpan(known, condition.at) : rebuilt;
}
