// What a language's reader makes of a file: tests, each inside a chain of frames that set it up.

import { member, number, UNDEFINED } from '../syntax/build.ts';
import { NOTHING, node, withSpan } from '../syntax/create.ts';
import { descendants, isNothing, kid, option } from '../syntax/query.ts';
import type { Node, Span } from '../syntax/tree.ts';

export interface Table {
  readonly pattern: Node;
  readonly rows: Node;
  /** A row that is a list fills the whole pattern, and any other row its first name. */
  readonly spread?: boolean;
}

/** A file, a suite, or a test's own markers and rows. */
export interface Frame {
  readonly parent?: Frame;
  readonly title?: string;
  readonly names: Map<string, Node>;
  /** Statements that run before every test inside, markers among them. */
  readonly steps: Node[];
  /** Functions that run around every test inside. */
  readonly before: Node[];
  readonly after: Node[];
  readonly tables: Table[];
}

export interface TestDeclaration {
  readonly frame: Frame;
  readonly title: string;
  /** A function, or an expression that gives one. */
  readonly body: Node;
  readonly at: Span;
  /** A helper is compared like a test, but may go away. A link brings in the tests of another file. */
  readonly role: 'test' | 'helper' | 'link';
  readonly focused?: boolean;
  readonly computed?: boolean;
}

export function frame(parent?: Frame, title?: string): Frame {
  return { parent, title, names: new Map(), steps: [], before: [], after: [], tables: [] };
}

/** From the file down to `inner`. */
export function framesOf(inner: Frame): Frame[] {
  return inner.parent ? [...framesOf(inner.parent), inner] : [inner];
}

export function titlesOf({ frame: own, title }: TestDeclaration): string[] {
  return [...framesOf(own).flatMap((outer) => outer.title ?? []), title];
}

export function declared(
  own: Frame,
  title: string,
  body: Node,
  role: TestDeclaration['role'],
  at = body.at,
): TestDeclaration[] {
  return at ? [{ frame: own, title, body, at, role }] : [];
}

/** A part of a value. Where the value is spelt out, the part itself. */
export function pick(value: Node, key: Node): Node {
  const spelt = !value.children.some(({ kind }) => kind === 'spread');
  if (spelt && value.kind === 'list' && key.kind === 'number') return value.children[Number(key.text)] ?? UNDEFINED;
  if (key.kind !== 'string') return node('index', [value, key]);
  const found = spelt && value.kind === 'map' ? option(value.children, key.text) : undefined;
  return found ?? member(value, key.text);
}

/** Each name of a pattern, with its part of the value. */
export function destructure(pattern: Node, value: Node): [string, Node][] {
  switch (pattern.kind) {
    case 'nothing':
      return [];
    case 'name':
      return [[pattern.text, value]];
    case 'default':
      return destructure(kid(pattern, 0), isNothing(value) || value.hash === UNDEFINED.hash ? kid(pattern, 1) : value);
    case 'list':
      return pattern.children.flatMap((item, index) => destructure(item, pick(value, number(index))));
    case 'map':
      return pattern.children.flatMap((item) =>
        item.kind === 'pair' ? destructure(kid(item, 1), pick(value, kid(item, 0))) : destructure(item, value),
      );
    default:
      return [...descendants(pattern)]
        .filter(({ kind, text }) => kind === 'name' && !/^[A-Z]/.test(text))
        .map(({ text }, index) => [text, node('part', [value, number(index)])]);
  }
}

/** Puts a statement of a file or a suite where it belongs: among its names, or among its steps. */
export function define(own: Frame, statement: Node): void {
  const { kind, text } = statement;
  if (kind === 'fn' || kind === 'class' || kind === 'import') own.names.set(text, statement);
  else if (
    kind === 'let' ||
    (kind === 'assign' && kid(statement, 0).kind === 'name' && !lookUp(own, kid(statement, 0).text))
  ) {
    for (const [key, value] of destructure(kid(statement, 0), kid(statement, 1)))
      own.names.set(key, isNothing(value) ? NOTHING : withSpan(value, statement.at));
    // Nothing reads some values, and they are made for their effect.
    own.steps.push(node('definition', statement.children, '', statement.at));
  } else if (kind !== 'export') own.steps.push(statement);
}

export function lookUp(own: Frame | undefined, key: string): Node | undefined {
  return own && (own.names.get(key) ?? lookUp(own.parent, key));
}

/** The members of a class that holds no tests, as helpers. */
export function members(outer: Frame, owner: Node): TestDeclaration[] {
  const own = frame(outer, owner.text);
  return kid(owner, 1).children.flatMap((item) => {
    if (item.kind === 'class') return members(own, item);
    const title = item.kind === 'fn' ? item.text : kid(item, 0).text;
    return declared(frame(own), title, item, 'helper');
  });
}
