// Whether an edit of a test file may change what the tests in other files do. Many runners run all files in one process.

import { NOTHING } from '../syntax/create.ts';
import { destructure } from '../syntax/patterns.ts';
import { descendants, lastName, someNode } from '../syntax/query.ts';
import type { Node } from '../syntax/tree.ts';
import { ENDS_PROCESS, PATCHES } from './known-names.ts';
import type { TestFile } from './test-file.ts';

/** Besides the calls that patch, these change an object or the process for whatever runs later. */
const CHANGES_SHARED_STATE: ReadonlySet<string> = new Set([
  ...['assign', 'defineProperties', 'setPrototypeOf', 'extend', 'use', 'eval', 'exec', 'reload'],
  ...['putenv', 'Setenv', 'set_var', 'setProperty', 'chdir', 'Chdir', 'set_current_dir'],
]);
const OWN_OBJECTS = ['this', 'self'];

function rootOf(value: Node): Node {
  return value.kind === 'member' || value.kind === 'index' ? rootOf(value.object) : value;
}

/** The names of variables that the file makes itself. Another name for something that exists already is not one. */
function ownNames({ language }: TestFile, nodes: readonly Node[]): Set<string> {
  const patterns = nodes.flatMap((node) => {
    if (node.kind === 'fn') return node.parameters;
    if (node.kind === 'loop' || node.kind === 'with' || node.kind === 'catch') return node.pattern;
    const declares = node.kind === 'let' || (node.kind === 'assign' && language.assignsLocally);
    return declares && rootOf(node.value).kind !== 'name' ? node.target : [];
  });
  return new Set([...OWN_OBJECTS, ...patterns.flatMap((one) => [...destructure(one, NOTHING)].map(([name]) => name))]);
}

/** The calls that undo themselves: those of a decorator or a `with`, and those on what the runner gives a test. */
function scopedCalls(nodes: readonly Node[]): Set<Node> {
  const parameters = new Set(
    nodes.flatMap((node) => (node.kind === 'fn' ? node.parameters.map(({ text }) => text) : [])),
  );
  const scoped = nodes.flatMap((node) => {
    if (node.kind === 'with') return node.resource;
    if (node.kind === 'fn' || node.kind === 'class') return node.decorators.flatMap((one) => [one, ...one.children]);
    const isOnParameter =
      node.kind === 'call' && node.callee.kind === 'member' && parameters.has(rootOf(node.callee).text);
    return isOnParameter ? node : [];
  });
  return new Set(scoped);
}

/** The hashes of the code that may reach beyond the test that it is in. */
function sideEffectsIn(file: TestFile, isInline: boolean): number[] {
  const code = isInline ? file.declarations.map(({ body }) => body) : [file.tree];
  const nodes = code.flatMap((part) => [...descendants(part)]);
  const own = ownNames(file, nodes);
  const scoped = scopedCalls(nodes);
  const isShared = (value: Node): boolean => {
    if (value.kind === 'list') return value.items.some(isShared);
    const root = rootOf(value);
    return root.kind === 'name' ? !own.has(root.text) && root.text !== '_' : root.kind === 'call';
  };
  const hasSideEffect = (node: Node): boolean => {
    if (node.kind === 'assign')
      return isShared(node.target) && !(file.language.assignsLocally && node.target.kind === 'name');
    if (node.kind !== 'call' || scoped.has(node)) return false;
    const name = lastName(node);
    return PATCHES.has(name) || ENDS_PROCESS.has(name) || (CHANGES_SHARED_STATE.has(name) && isShared(node.callee));
  };
  const { steps, before, after } = file.root;
  const atLoad = isInline ? [] : steps.filter((step) => someNode(step, ({ kind }) => kind === 'call'));
  return [...nodes.filter(hasSideEffect), ...atLoad, ...before, ...after].map(({ hash }) => hash);
}

/** Whether the two versions differ in code with side effects. `old` is undefined for an added file. */
export function changesSideEffects(old: TestFile | undefined, now: TestFile, isInline: boolean): boolean {
  const [was, is] = [old ? sideEffectsIn(old, isInline) : [], sideEffectsIn(now, isInline)].map((hashes) =>
    hashes.sort().join(),
  );
  return was !== is;
}
