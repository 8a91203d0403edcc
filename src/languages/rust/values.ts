// Different spellings of one value in Rust.

import { call, list, member, name, op, pair, string } from '../../syntax/build.ts';
import { typeOf } from '../../syntax/create.ts';
import { argumentsOf, calleeOf, objectOf } from '../../syntax/parts.ts';
import { dottedName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';

const BORROWS_OR_COPIES = new Set(['to_owned', 'to_string', 'into', 'clone', 'cloned', 'to_vec', 'as_str', 'as_ref']);

export const unwrapped = (value: Node): Node => call(member(value, 'unwrap'), []);

/** A call without what only borrows, copies or labels a failure. */
export function simplifiedCall(value: Node): Node {
  const callee = calleeOf(value);
  const args = argumentsOf(value);
  const receiver = objectOf(callee);
  if (callee.kind !== 'member') return value;
  if (dottedName(callee) === 'String.from') return args[0] ?? value;
  if (args.length === 0 && BORROWS_OR_COPIES.has(callee.property)) return receiver;
  const isLabelled = /^expect(_err)?$/.test(callee.text) && args.length === 1 && args[0]?.kind === 'string';
  return isLabelled ? call(member(receiver, callee.text.replace('expect', 'unwrap')), []) : value;
}

function formatting([format, ...args]: readonly Node[]): Node | undefined {
  if (format?.kind !== 'string') return undefined;
  const waiting = [...args];
  const pieces = format.text.split(/\{([a-z_]\w*)?(:[^{}]*)?\}/).flatMap((piece: string | undefined, index) => {
    if (index % 3 === 1) return piece ? name(piece) : (waiting.shift() ?? []);
    return string(piece ?? '');
  });
  return template([...pieces, ...waiting]);
}

/** A pattern that fits only one value is a comparison. */
function matching(subject: Node, pattern: Node): Node {
  const isOpen = someNode(
    pattern,
    (item) => /^(op|token|\w+_\w+)$/.test(typeOf(item)) || /^[a-z_]/.test(item.kind === 'name' ? item.text : ''),
  );
  return op(isOpen ? 'case' : '==', subject, pattern);
}

export function macroCall(title: string, written: readonly Node[]): Node {
  const args = written.map((arg) => (arg.kind === 'assign' ? pair(string(arg.target.text), arg.value) : arg));
  const [first, second] = args;
  if (title === 'vec') return list(args);
  if (title === 'matches' && first && second) return matching(first, second);
  if (title === 'assert_matches' && first && second) return call(name('assert!'), [matching(first, second)]);
  return (title === 'format' ? formatting(args) : undefined) ?? call(name(`${title}!`), args);
}
