import { name, not, skip, TRUE } from '../../syntax/build.ts';
import { argumentsOf, lastName, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';

/** The marker that a decorator, or a row's `marks`, stands for. */
export function marker(mark: Node, at = mark.at): Node | undefined {
  const args = argumentsOf(mark);
  const condition = option(args, 'condition') ?? positional(args)[0] ?? TRUE;
  const word = lastName(mark).toLowerCase();
  if (word === 'skipif') return skip('skipped', condition.kind === 'string' ? name(condition.text) : condition, at);
  if (word === 'skipunless') return skip('skipped', not(condition), at);
  if (word === 'xfail' || word === 'expectedfailure') return skip('inverted', condition, at);
  if (word === 'skip') return skip('skipped', TRUE, at);
  return /^_?(skip|xfail)/.test(word) ? skip('skipped', mark, at) : undefined;
}
