// The grammar's own tree of a source file. Unlike the tree of syntax/, it keeps types and the exact place of every part,
// so that the text can be edited.
import { MAX_SOURCE_BYTES } from '../model/size.ts';
import { hashText, mix } from '../syntax/hash.ts';
import { type GrammarNode, TooComplex } from '../syntax/parser.ts';
import type { SourceFile } from '../syntax/tree.ts';
import type { Role, SourceReader, TextEdit } from './source-reader.ts';

/** A named node. Comments, and test code among the source, are left out. */
export class SourceNode {
  readonly type: string;
  readonly role?: Role;
  /** The name under which its parent holds it. */
  readonly field: string;
  readonly source: SourceFile;
  readonly start: number;
  readonly end: number;
  readonly parent?: SourceNode;
  /** The sibling before it. */
  previous?: SourceNode;
  readonly children: SourceNode[] = [];
  /** Its keywords and operators. */
  readonly tokens: string[] = [];

  constructor({ type, field, source, start, end }: GrammarNode, role: Role | undefined, parent?: SourceNode) {
    this.type = type;
    this.role = role;
    this.field = field;
    this.source = source;
    this.start = start;
    this.end = end;
    this.parent = parent;
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  /** The first child that has one of these field names. */
  child(...fields: readonly string[]): SourceNode | undefined {
    return this.children.find(({ field }) => fields.includes(field));
  }

  /** The nearest node above this one that has `role`. */
  enclosing(role: Role): SourceNode | undefined {
    return !this.parent || this.parent.role === role ? this.parent : this.parent.enclosing(role);
  }

  /** What stands inside any parentheses. */
  get unwrapped(): SourceNode {
    const [only, second] = this.children;
    return this.role === 'parentheses' && only && !second ? only.unwrapped : this;
  }

  /** This node and all below it, parents first. */
  descendants(): SourceNode[] {
    const all: SourceNode[] = [this];
    for (const node of all) for (const child of node.children) all.push(child);
    return all;
  }
}

export interface SourceTree {
  readonly root: SourceNode;
  readonly reader: SourceReader;
  /** The grammar met an error. */
  readonly damaged: boolean;
}

const rolesByReader = new WeakMap<SourceReader, Map<string, Role>>();

function rolesOf(reader: SourceReader): Map<string, Role> {
  const entries = (): [string, Role][] =>
    Object.entries(reader.roles).flatMap(([role, types]) =>
      types.split(/\s+/).map((type): [string, Role] => [type, role as Role]),
    );
  const roles = rolesByReader.get(reader) ?? new Map(entries());
  rolesByReader.set(reader, roles);
  return roles;
}

function convert(syntax: GrammarNode, reader: SourceReader, parent?: SourceNode): SourceNode {
  const node = new SourceNode(syntax, rolesOf(reader).get(syntax.type), parent);
  let isInTestItem = false;
  for (const item of syntax.children) {
    if (!item.named) node.tokens.push(item.type);
    if (!item.named || item.type.endsWith('comment')) continue;
    const child = convert(item, reader, node);
    if (child.role === 'attribute') isInTestItem ||= reader.testAttribute?.test(child.text) ?? false;
    if (!isInTestItem && !reader.isLayout?.(child)) {
      child.previous = node.children.at(-1);
      node.children.push(child);
    }
    if (child.role !== 'attribute') isInTestItem = false;
  }
  return node;
}

/** Throws `TooComplex`. */
export async function parseSource(reader: SourceReader, source: SourceFile): Promise<SourceTree> {
  if (source.text.length > MAX_SOURCE_BYTES) throw new TooComplex('is larger than 1 MB');
  const { root, damaged } = await reader.parse(source);
  return { root: convert(root, reader), reader, damaged };
}

/** Equal for code that differs only in comments, white space, quotes, and brackets that change nothing. */
export function hashOfCode(node: SourceNode): number {
  const { type, role, children, tokens, parent } = node;
  const [only, second] = children;
  if (only && !second && tokens.length === 0 && (role === 'parentheses' || role === 'block')) return hashOfCode(only);
  const start = hashText(`${type} ${tokens.join(' ')}`);
  if (only) return children.reduce((hash, child) => mix(hash, hashOfCode(child)), start);
  if (parent?.role === 'string') return mix(start, hashText(node.text.replaceAll('\r\n', '\n')));
  const isEmptyPair = role === 'block' || role === 'string' || /^[([{]/.test(node.text);
  return isEmptyPair || !parent ? start : mix(start, hashText(node.text.replaceAll('\r\n', '\n')));
}

/** The edits must not overlap. Those at one place keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const parts: string[] = [];
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(text.slice(position, edit.start), edit.text);
    position = edit.end;
  }
  return parts.join('') + text.slice(position);
}

export function replacing({ start, end }: SourceNode, text: string, shown?: string): TextEdit {
  return { start, end, text, shown };
}

export function inserting(position: number, text: string): TextEdit {
  return { start: position, end: position, text };
}
