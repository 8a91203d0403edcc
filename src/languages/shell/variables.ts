// A variable of the shell is global unless it is declared `local`. Functions get their arguments as `$1` and so on.

import { member, name, wrap } from '../../syntax/build.ts';
import { withChildren, withSpan } from '../../syntax/create.ts';
import { descendants, namesUsedIn } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { variable } from './words.ts';

const ARGUMENT = /^\$[\d@*]$/;

/** `$1` to `$9`, as far as the body uses them. `$@` has the rest. */
export function parametersIn(body: Node): Node[] {
  const used = new Set(namesUsedIn(body));
  const count = Math.max(0, ...[...used].flatMap((key) => (/^\$[1-9]$/.test(key) ? Number(key.slice(1)) : [])));
  const numbered = Array.from({ length: count }, (_, at) => variable(String(at + 1)));
  const rest = ['$@', '$*'].find((key) => used.has(key));
  return rest ? [...numbered, wrap('spread', name(rest))] : numbered;
}

function declaredBy(item: Node): string[] {
  if (item.kind === 'let') return [item.target.text];
  return item.kind === 'loop' ? [item.pattern.text] : [];
}

/** Makes each global variable a property of `this`, which is what hooks, helpers and tests share. */
export function withSharedGlobals(code: Node): Node {
  const locals = new Set([...descendants(code)].flatMap(declaredBy));
  const rewritten = (item: Node): Node => {
    const isGlobal =
      item.kind === 'name' && item.text.startsWith('$') && !ARGUMENT.test(item.text) && !locals.has(item.text);
    if (isGlobal) return withSpan(member(name('this'), item.text), item.at);
    const isOtherFunction = item.kind === 'fn' && item.name !== '';
    return isOtherFunction || item.children.length === 0 ? item : withChildren(item, item.children.map(rewritten));
  };
  return rewritten(code);
}
