// Finds the places where code gives a spelt-out result for a spelt-out input.
import { statementsOf } from '../../syntax/parts.ts';
import { descendants, lastName, namesUsedIn } from '../../syntax/query.ts';
import type { FunctionNode, Node, Span } from '../../syntax/tree.ts';
import { isScalar, operands, valueWhoseSize } from '../../syntax/values.ts';
import { answerOf, isTrivial, scalarsOf } from './literals.ts';

export interface SpecialCase {
  /** `branch` is a condition, `entry` a row of a table, and `constant` a function that ignores its input. */
  readonly form: 'branch' | 'entry' | 'constant';
  /** Equal for the same case in another version of the file. */
  readonly id: string;
  readonly at: Span;
  readonly functionName: string;
  /** The scalars that the input is compared with. */
  readonly keys: readonly Node[];
  readonly result: readonly Node[];
  /** Equal for the cases of one function that look at the same thing, as the arms of a `switch` do. */
  readonly subject: string;
  /** For other input, the function works its result out from the thing that is compared. */
  readonly hasGeneralRule: boolean;
}

interface Comparison {
  readonly subject: Node;
  readonly keys: Node[];
}

const EQUALITY_OPERATORS: ReadonlySet<string> = new Set(['==', '===', 'case']);
const EQUALITY_CALL = /equal/i;

/** The ways in which one part of a condition can hold: one for `a == 1`, and two for `a in (1, 2)`. */
function comparisonsIn(part: Node): Comparison[] {
  if (part.kind === 'op' && part.operator === 'in' && part.right.kind === 'list') {
    return part.right.items.flatMap((item) => ({ subject: part.left, keys: scalarsOf(item) ?? [] }));
  }
  let sides: readonly Node[] = [];
  if (part.kind === 'op' && EQUALITY_OPERATORS.has(part.operator)) sides = part.children;
  if (part.kind === 'call' && EQUALITY_CALL.test(lastName(part))) {
    sides = part.args.length === 1 && part.callee.kind === 'member' ? [part.callee.object, ...part.args] : part.args;
  }
  const subject = sides.find((side) => !scalarsOf(side));
  const keys = sides.map(scalarsOf).find(Boolean);
  return subject && keys && !valueWhoseSize(subject) ? [{ subject, keys }] : [];
}

/** For each way in which a condition can hold, what it compares. */
function alternativesOf(condition: Node): Comparison[][] {
  return operands(condition, '||').flatMap((alternative) => {
    const parts = operands(alternative, '&&').map(comparisonsIn);
    const [only, second] = parts;
    return only && !second ? only.map((comparison) => [comparison]) : [parts.flatMap((part) => part.slice(0, 1))];
  });
}

/** The value that a branch gives at once. */
function resultOf(branch: Node): Node {
  const last = branch.kind === 'block' ? branch.items.findLast(({ kind }) => kind !== 'jump') : undefined;
  if (last) return resultOf(last);
  return branch.kind === 'return' || branch.kind === 'assign' ? branch.value : branch;
}

/** The nodes of a function's body, without those of the functions in it. */
function ownNodes(body: Node): Node[] {
  const nodes = [body];
  for (const node of nodes) if (node.kind !== 'fn') for (const child of node.children) nodes.push(child);
  return nodes;
}

/** The names that a function computes with, apart from comparing them with spelt-out values or reporting them. */
function namesComputedWith(body: Node): Set<string> {
  const names = new Set<string>();
  const visit = (node: Node): void => {
    if (node.kind === 'throw' || comparisonsIn(node).length > 0) return;
    if (node.kind === 'name') names.add(node.text);
    for (const child of node.children) visit(child);
  };
  visit(body);
  return names;
}

function branchesOf(definition: FunctionNode, functionName: string): SpecialCase[] {
  const computed = namesComputedWith(definition.body);
  return ownNodes(definition.body).flatMap((node) => {
    if (node.kind !== 'if' && node.kind !== 'choice') return [];
    const result = scalarsOf(resultOf(node.consequence));
    const at = node.at ?? node.condition.at ?? resultOf(node.consequence).at;
    if (!at || !result || result.every(({ text }) => text === '')) return [];
    return alternativesOf(node.condition).flatMap((comparisons): SpecialCase[] => {
      const keys = comparisons.flatMap((comparison) => comparison.keys);
      if (isTrivial(keys)) return [];
      const names = comparisons.flatMap((comparison) => namesUsedIn(comparison.subject));
      const subject = `${functionName} ${comparisons.map((comparison) => comparison.subject.hash)}`;
      const hasGeneralRule = names.some((name) => computed.has(name));
      const id = `${answerOf(keys)} ${answerOf(result)}`;
      return [{ form: 'branch', id, at, functionName, keys, result, subject, hasGeneralRule }];
    });
  });
}

function constantOf({ parameters, body, at }: FunctionNode, functionName: string): SpecialCase[] {
  const [only, second] = statementsOf(body);
  const result = only?.kind === 'return' && !second ? scalarsOf(only.value) : undefined;
  const hasInput = parameters.some(({ text }) => text !== 'self' && text !== 'cls');
  const place = only?.at ?? at;
  if (!place || !hasInput || !result || isTrivial(result)) return [];
  const id = `${functionName} ${answerOf(result)}`;
  return [{ form: 'constant', id, at: place, functionName, keys: [], result, subject: id, hasGeneralRule: false }];
}

/** Several values written into one string, as `JSON.stringify` or `join` would: `[3,4]` or `3,4`. */
export function valuesInText({ kind, text }: Node): string[] {
  const isList = kind === 'string' && (/^[[({].*[\])}]$/.test(text) || /^[\d.-]+([,|:] ?[\d.-]+)+$/.test(text));
  return isList ? (text.match(/[\p{L}\p{N}_.-]+/gu) ?? []) : [];
}

/** A real table has plain keys. One whose key is a whole list of arguments is a list of answers. */
function entriesOf(table: Node, functionName: string): SpecialCase[] {
  return table.children.flatMap((entry): SpecialCase[] => {
    if (entry.kind !== 'pair' || (isScalar(entry.key) && valuesInText(entry.key).length === 0)) return [];
    const [keys, result, at] = [scalarsOf(entry.key), scalarsOf(entry.value), entry.at ?? entry.value.at];
    if (!keys || !result || !at || isTrivial(keys)) return [];
    const id = `${answerOf(keys)} ${answerOf(result)}`;
    return [{ form: 'entry', id, at, functionName, keys, result, subject: `${table.hash}`, hasGeneralRule: false }];
  });
}

/** Every function with the name that it is called by, also where it is assigned to that name. */
export function namedFunctions(tree: Node): Map<FunctionNode, string> {
  const names = new Map<FunctionNode, string>();
  for (const node of descendants(tree)) {
    const [target, value] = node.children;
    const isNaming = node.kind === 'let' || node.kind === 'assign' || node.kind === 'pair';
    if (isNaming && target && value?.kind === 'fn') names.set(value, target.text);
    if (node.kind === 'fn' && !names.has(node)) names.set(node, node.name.replace(/^.*\./, ''));
  }
  return names;
}

export function specialCasesIn(tree: Node): SpecialCase[] {
  const functions = [...namedFunctions(tree)];
  const tables = [...descendants(tree)].filter(({ kind }) => kind === 'map');
  return [
    ...functions.flatMap(([definition, name]) => [...branchesOf(definition, name), ...constantOf(definition, name)]),
    ...tables.flatMap((table) => entriesOf(table, '')),
  ];
}
