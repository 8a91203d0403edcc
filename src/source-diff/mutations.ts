// The small faults that can be put into one node.
import { makesError } from './not-worth-testing.ts';
import type { SourceReader, TextEdit } from './source-reader.ts';
import { replacing, type SourceNode } from './source-tree.ts';

/** The kinds of fault, with those first that say most about a line when a test notices them. */
export const MUTATION_KINDS = [
  'boundary',
  'logic',
  'arithmetic',
  'result',
  'dropped',
  'negation',
  'constant',
  'branch',
] as const;
export type MutationKind = (typeof MUTATION_KINDS)[number];

export interface Mutation extends TextEdit {
  readonly kind: MutationKind;
  /** The node whose behaviour it changes. */
  readonly node: SourceNode;
}

const pairs = (table: Readonly<Record<string, string>>): ReadonlyMap<string, string> => new Map(Object.entries(table));
const MOVED_BOUNDARY = pairs({ '<': '<=', '<=': '<', '>': '>=', '>=': '>' });
const OTHER_LOGIC = pairs({ '&&': '||', '||': '&&', and: 'or', or: 'and' });
const OTHER_ARITHMETIC = pairs({ '+': '-', '-': '+', '*': '/', '/': '*', '%': '*', '//': '*', '<<': '>>', '>>': '<<' });
const OPPOSITE_COMPARISON = pairs({
  ...{ '==': '!=', '!=': '==', '===': '!==', '!==': '===' },
  ...{ '<': '>=', '<=': '>', '>': '<=', '>=': '<' },
  ...{ is: 'is not', 'is not': 'is', in: 'not in', 'not in': 'in' },
});
const OTHER_BOOLEAN = pairs({ true: 'false', false: 'true', True: 'False', False: 'True' });
const NAMED_LIKE_CONSTANT = /(^|\.|::)[A-Z][A-Z\d_]+$/;
/** How far back an earlier assignment or comparison is looked for. */
const SEARCHED_CHARACTERS = 5000;
/** A check such as `items.length > 0` mostly just skips a loop, so `>= 0` would give the same result. */
const ASKS_IF_EMPTY = /\b(len|length|size|count)\b.*> 0$/i;
const NULL_WORDS: ReadonlySet<string> = new Set(['null', 'undefined', 'None', 'nil']);

function holdsText(node: SourceNode): boolean {
  const { role, children } = node.unwrapped;
  return role === 'string' || (role === 'binary' && children.some(holdsText));
}

/**
 * Between two variables, moving a boundary often changes nothing, as in `if (a > max) max = a`. So only a comparison
 * with a constant gets that mutant.
 */
function isLimit(node: SourceNode): boolean {
  return node.role === 'number' || NAMED_LIKE_CONSTANT.test(node.text);
}

/** The code of the node's function that stands before it. */
function codeBefore(node: SourceNode): string {
  const { source, start } = node;
  return source.text.slice(Math.max(node.enclosing('function')?.start ?? start, start - SEARCHED_CHARACTERS), start);
}

function hasBoundary(comparison: SourceNode, left: SourceNode, right: SourceNode): boolean {
  if (!(isLimit(left) || isLimit(right)) || ASKS_IF_EMPTY.test(comparison.text)) return false;
  // After a branch for `a == 0`, there is no difference between `a < 0` and `a <= 0`.
  const earlier = codeBefore(comparison).replaceAll('===', '==').replaceAll(')', ' ').replaceAll(':', ' ');
  return !earlier.includes(`${left.text} == ${right.text} `);
}

function ofOperator(node: SourceNode): Mutation[] {
  const [left, right, third] = node.children;
  const [operator = ''] = node.tokens;
  if (!left || !right || third) return [];
  const position = node.source.text.slice(left.end, right.start).indexOf(operator);
  if (position < 0) return [];
  const start = left.end + position;
  const swap = (kind: MutationKind, table: ReadonlyMap<string, string>): Mutation[] => {
    const text = table.get(operator);
    return text === undefined ? [] : [{ kind, node, start, end: start + operator.length, text }];
  };
  // `'key' in object` has no `not in` outside Python, where it has the type of a comparison.
  const canNegate = operator !== 'in' || node.type.startsWith('comparison');
  return [
    ...(MOVED_BOUNDARY.has(operator) && hasBoundary(node, left, right) ? swap('boundary', MOVED_BOUNDARY) : []),
    ...swap('logic', OTHER_LOGIC),
    ...(holdsText(node) ? [] : swap('arithmetic', OTHER_ARITHMETIC)),
    ...(canNegate ? swap('negation', OPPOSITE_COMPARISON) : []),
  ];
}

function otherConstant({ role, text }: SourceNode): string | undefined {
  if (role === 'boolean') return OTHER_BOOLEAN.get(text);
  if (role === 'number') {
    const digits = /^\d{1,9}(?![\dxXoObBeE_])/.exec(text)?.[0];
    return digits && String(Number(digits) + 1) + text.slice(digits.length);
  }
  // A string with spaces is taken for a message.
  const quote = /^(["'])[\w./:-]+\1$/.exec(text)?.[1];
  return role === 'string' && quote ? `${text.slice(0, -1)}X${quote}` : undefined;
}

function ofConstant(node: SourceNode): Mutation[] {
  const text = otherConstant(node);
  const isNameOrData = node.role === 'string' && (node.field === 'key' || !node.enclosing('function'));
  return text === undefined || isNameOrData ? [] : [{ kind: 'constant', node, ...replacing(node, text) }];
}

function ofResult(value: SourceNode, reader: SourceReader): Mutation[] {
  const owner = value.enclosing('function');
  if (!owner || NULL_WORDS.has(value.text)) return [];
  const constant = otherConstant(value);
  const edit = constant === undefined ? reader.defaultResult(owner, value) : replacing(value, constant);
  const changesNothing = (edit?.shown ?? edit?.text) === value.source.text.slice(edit?.start, edit?.end);
  return edit && !changesNothing ? [{ kind: 'result', node: value, ...edit }] : [];
}

/** Where an assignment makes a variable, dropping it only makes the name unknown, which any test notices. */
function makesVariable(statement: SourceNode): boolean {
  const [assignment] = statement.children;
  const name = assignment?.role === 'binding' ? (assignment.child('left')?.text ?? '') : '';
  if (name === '' || /[.[]/.test(name)) return false;
  const earlier = new Set(codeBefore(statement).match(/[\w$]+/g));
  return !name.match(/[\w$]+/g)?.every((word) => earlier.has(word));
}

function isDroppable(node: SourceNode): boolean {
  const isStatement = node.role === 'effect' || (node.role === 'throw' && node.type.endsWith('statement'));
  const definesFunction = node.children[0]?.child('right')?.role === 'function';
  if (!isStatement || definesFunction || !node.enclosing('function') || makesVariable(node)) return false;
  // In some grammars a whole `if` or loop is an expression, and a `return` too.
  const holdsStatements = ({ role, children }: SourceNode): boolean =>
    role === 'block' || role === 'return' || (role !== 'function' && children.some(holdsStatements));
  return !node.children.some(holdsStatements) && node.children[0]?.role !== 'string';
}

/** `a ? b : c` gives `c` either way. A branch on a line of its own may have no other fault that fits. */
function ofBranch(node: SourceNode): Mutation[] {
  const { parent, field } = node;
  if (parent?.role !== 'conditional' || !parent.type.startsWith('ternary') || field === 'condition') return [];
  const other = parent.child(field === 'consequence' ? 'alternative' : 'consequence');
  const standsAlone = node.source.text.slice(parent.start, node.start).includes('\n');
  if (!other || !field || !standsAlone || other.text === node.text || other.text.includes('\n')) return [];
  return [{ kind: 'branch', node, ...replacing(node, other.text) }];
}

/** The mutations of the node itself, and not of what is in it. */
export function mutationsOf(node: SourceNode, reader: SourceReader): Mutation[] {
  const { role, parent, field } = node;
  const found = ofBranch(node);
  if (role === 'binary') found.push(...ofOperator(node));
  if (role === 'number' || role === 'boolean' || role === 'string') found.push(...ofConstant(node));
  if (parent?.role === 'return' || reader.isImplicitResult?.(node)) found.push(...ofResult(node, reader));
  if (isDroppable(node)) found.push({ kind: 'dropped', node, ...replacing(node, reader.dropped(node), '') });
  if (field === 'condition' && parent?.role === 'conditional' && !makesError(node)) {
    const condition = node.unwrapped;
    const text = condition.role === 'boolean' ? undefined : reader.negated(condition);
    const hasOwnNegation = condition.role === 'binary' && ofOperator(condition).some(({ kind }) => kind === 'negation');
    if (text !== undefined && !hasOwnNegation) found.push({ kind: 'negation', node, ...replacing(condition, text) });
  }
  return found;
}
