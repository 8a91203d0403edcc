// In Ruby and Kotlin, a block after a call goes to the last parameter, however many arguments are left out before it.
// The interpreter fills parameters in order. It would give such a block to the wrong one, and never run its assertions.

import { binding, name } from '../syntax/build.ts';
import type { FunctionNode, Node } from '../syntax/tree.ts';

/** Marks a function whose last parameter is a block. */
export const TAKES_BLOCK = name('(takes block)');

/** Whether a call of the function can be followed into it. If not, the block of the call is taken to run. */
export function isFollowable({ decorators, parameters }: FunctionNode): boolean {
  const takesBlock = decorators.some(({ hash }) => hash === TAKES_BLOCK.hash);
  return !takesBlock || parameters.slice(0, -1).every(({ kind }) => kind !== 'default' && kind !== 'spread');
}

/** A function that cannot be followed is declared as a variable, so that it is compared but no other file calls into it. */
export function asHelperBody(method: FunctionNode): Node {
  return isFollowable(method) ? method : binding('let', name(method.name), method, method.at);
}
