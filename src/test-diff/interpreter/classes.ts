// Follows the constants and the checking methods of a class that the test file declares.

import { calleeOf, isKind } from '../../syntax/parts.ts';
import { someNode } from '../../syntax/query.ts';
import type { ClassNode, Node } from '../../syntax/tree.ts';
import { type Closure, closure, isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';

const CHECKS = /assert|expect|should|verify|raises/i;
const CONSTRUCTORS = ['__init__', 'constructor'];

interface DeclaredClass {
  /** With those that it inherits from classes of the same file. */
  readonly members: ReadonlyMap<string, Node>;
  readonly scope: Scope;
}

function membersOf(definition: ClassNode, scope: Scope, seen: Set<Node>): [string, Node][] {
  seen.add(definition);
  const inherited = definition.bases.flatMap(({ text }) => {
    const base = scope.find(text)?.written;
    return base?.kind === 'class' && !seen.has(base) ? membersOf(base, scope, seen) : [];
  });
  const own = definition.body.children.flatMap((item): [string, Node][] => {
    if (item.kind === 'fn') return [[item.name, item]];
    return isKind(item, 'let', 'assign') ? [[item.target.text, item.value]] : [];
  });
  return [...inherited, ...own];
}

/** `Scale` for `Scale`, `Scale()` and `new Scale()`. */
export function classNameOf(object: Node): string | undefined {
  const made = object.kind === 'another' ? (object.items[0] ?? object) : object;
  const callee = made.kind === 'call' ? calleeOf(made) : made;
  const type = callee.kind === 'new' ? callee.value : callee;
  return type.kind === 'name' ? type.text : undefined;
}

function classOf(object: Node, scope: Scope): DeclaredClass | undefined {
  const variable = scope.find(classNameOf(object) ?? '');
  if (variable?.written?.kind !== 'class') return undefined;
  const members = new Map(membersOf(variable.written, variable.scope, new Set()));
  // Its fields are looked up after those that a constructor has assigned.
  const methods = [...members].filter(([, value]) => value.kind === 'fn');
  const names = methods.flatMap(([key, value]) =>
    [`self.${key}`, `this.${key}`, key].map((name) => [name, value] as const),
  );
  return { members, scope: variable.scope.child(new Map(names)) };
}

/** The value of `Settings.EXACT`. */
export function classConstant(trace: TestTrace, object: Node, property: string, scope: Scope): Node | undefined {
  const declared = object.kind === 'name' ? classOf(object, scope) : undefined;
  const written = declared?.members.get(property);
  if (!declared || !written || written.kind === 'fn' || !isKind(written, 'constant', 'number', 'string', 'list'))
    return undefined;
  trace.visited.add(written);
  return trace.evaluate(written, declared.scope);
}

/** The method that `callee` stands for, after its object has been made. The methods of a mere stand-in are not followed. */
export function checkingMethod(trace: TestTrace, callee: Node, scope: Scope): Closure | undefined {
  if (callee.kind !== 'member' || isClosure(callee)) return undefined;
  const declared = classOf(callee.object, scope);
  const method = declared?.members.get(callee.property);
  const mayCheck = (member: Node): boolean => someNode(member, ({ text }) => CHECKS.test(text));
  if (!declared || method?.kind !== 'fn' || ![...declared.members.values()].some(mayCheck)) return undefined;
  const maker = CONSTRUCTORS.map((key) => declared.members.get(key)).find(Boolean);
  const { object } = callee;
  if (maker && object.kind === 'call' && !trace.computedObjects.has(object.hash)) {
    trace.computedObjects.add(object.hash);
    trace.invoke(closure(maker, declared.scope), object.args);
  }
  return closure(method, declared.scope);
}
