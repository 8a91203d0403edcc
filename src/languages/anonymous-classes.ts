import { block, classNode, name, wrap } from '../syntax/build.ts';
import type { Node } from '../syntax/tree.ts';

const NAME = '(anonymous class)';

/** A class that stands where a value does, as a block that declares it and gives it. Its methods are then walked through. */
export function classAsValue(definition: Node): Node {
  if (definition.kind !== 'class') return definition;
  return block([classNode(NAME, definition.bases, definition.body, definition.decorators), wrap('return', name(NAME))]);
}
