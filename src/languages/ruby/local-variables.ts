// In Ruby a bare name is a variable if an assignment to it stands before it, and a call of a method otherwise.

import { binding, call, member } from '../../syntax/build.ts';
import { NOTHING, withChildren } from '../../syntax/create.ts';
import { firstArgumentOf } from '../../syntax/parts.ts';
import { destructure } from '../../syntax/patterns.ts';
import { descendants, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { symbolName } from './literals.ts';

export const DEFINES_VALUE = new Set(['let', 'let!', 'let_it_be', 'subject', 'subject!']);
const NAME_OF_METHOD = /^[a-z_]/;

/** The names that `let` and `subject` define. They are methods, but are worked out once for a test, as a variable is. */
function definedValues(tree: Node): Set<string> {
  const definitions = [...descendants(tree)].filter(
    (item) => item.kind === 'call' && DEFINES_VALUE.has(lastName(item)),
  );
  const names = definitions.flatMap((definition) => symbolName(firstArgumentOf(definition)) ?? []);
  return new Set(['this', 'subject', 'described_class', ...names]);
}

function declare(pattern: Node, variables: Set<string>): void {
  for (const [key] of destructure(pattern, NOTHING)) variables.add(key);
}

/** Makes calls of the names that are no variables, and a declaration of each variable's first assignment. */
export function withResolvedNames(tree: Node): Node {
  const values = definedValues(tree);
  const hashes = new Set<string>();

  function resolved(item: Node, variables: Set<string>): Node {
    const inChildren = (scope: Set<string>): Node[] => item.children.map((child) => resolved(child, scope));
    switch (item.kind) {
      case 'name': {
        const isValue = !NAME_OF_METHOD.test(item.text) || variables.has(item.text) || values.has(item.text);
        return isValue ? item : call(item, [], item.at);
      }
      case 'call': {
        const callee = item.callee.kind === 'name' ? item.callee : resolved(item.callee, variables);
        const isDefinedValue = item.args.length === 0 && callee.kind === 'name' && values.has(callee.text);
        return isDefinedValue
          ? callee
          : withChildren(item, [callee, ...item.args.map((arg) => resolved(arg, variables))]);
      }
      case 'fn': {
        // A block sees the variables around it, and a method does not.
        const own = new Set(item.name === '' ? variables : []);
        for (const parameter of item.parameters) declare(parameter, own);
        return withChildren(item, inChildren(own));
      }
      case 'assign': {
        const { target, at } = item;
        const isNew = target.kind === 'list' || (target.kind === 'name' && !variables.has(target.text));
        if (!isNew || target.text.startsWith('$')) return withChildren(item, inChildren(variables));
        const value = resolved(item.value, variables);
        declare(target, variables);
        if (value.kind === 'map') hashes.add(target.text);
        return binding('let', target, value, at);
      }
      case 'loop':
      case 'catch': {
        const own = new Set(variables);
        declare(item.pattern, own);
        const [pattern = NOTHING, rows = NOTHING, body = NOTHING] = inChildren(own);
        // A loop over a hash gets its entries.
        const isOverHash = item.kind === 'loop' && rows.kind === 'name' && hashes.has(rows.text);
        return withChildren(item, [pattern, isOverHash ? call(member(rows, 'entries'), []) : rows, body]);
      }
      default:
        return item.children.length > 0 ? withChildren(item, inChildren(variables)) : item;
    }
  }

  return resolved(tree, new Set());
}
