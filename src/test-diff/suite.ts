// What a language's reader makes of a file: tests, each inside a chain of frames that set it up.

import { binding, name } from '../syntax/build.ts';
import { NOTHING, withSpan } from '../syntax/create.ts';
import { isKind } from '../syntax/parts.ts';
import { destructure } from '../syntax/patterns.ts';
import { isNothing } from '../syntax/query.ts';
import type { BindingNode, ClassNode, Node, Span } from '../syntax/tree.ts';

/** The condition on which the tests of an abstract class are skipped: that no class inherits them. */
export const IS_ABSTRACT = name('abstract');

/** The rows of a loop or of a parameterised test. */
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
  /** Its title is only known at run time. */
  readonly computed?: boolean;
  /** It is the top-level code of a file that asserts without any framework. */
  readonly isScript?: boolean;
}

export function frame(parent?: Frame, title?: string): Frame {
  return { parent, title, names: new Map(), steps: [], before: [], after: [], tables: [] };
}

/** From the file down to `inner`. */
export function framesOf(inner: Frame): Frame[] {
  return inner.parent ? [...framesOf(inner.parent), inner] : [inner];
}

export function titlesOf(test: TestDeclaration): string[] {
  return [...framesOf(test.frame).flatMap((outer) => outer.title ?? []), test.title];
}

/** Returns a list of one declaration, or an empty list for code that has no place in the file. */
export function declaration(
  own: Frame,
  title: string,
  body: Node,
  role: TestDeclaration['role'],
  at = body.at,
): TestDeclaration[] {
  return at ? [{ frame: own, title, body, at, role }] : [];
}

/** A variable outside any test, as a helper. Any other statement gives an empty list. */
export function variableAsHelper(outer: Frame, statement: Node): TestDeclaration[] {
  if (statement.kind !== 'let' && statement.kind !== 'assign') return [];
  return declaration(frame(outer), statement.target.text, statement.value, 'helper', statement.at);
}

/** The members of a class that holds no tests, as helpers. */
export function membersAsHelpers(outer: Frame, owner: ClassNode): TestDeclaration[] {
  const own = frame(outer, owner.name);
  return owner.body.children.flatMap((item) => {
    if (item.kind === 'class') return membersAsHelpers(own, item);
    const title = item.kind === 'fn' ? item.name : (item.children[0]?.text ?? '');
    return declaration(frame(own), title, item, 'helper');
  });
}

export function lookUp(own: Frame | undefined, key: string): Node | undefined {
  return own && (own.names.get(key) ?? lookUp(own.parent, key));
}

function declaresNames(own: Frame, statement: Node): statement is BindingNode {
  if (statement.kind === 'let') return true;
  return statement.kind === 'assign' && statement.target.kind === 'name' && !lookUp(own, statement.target.text);
}

/** Puts a statement of a file or a suite where it belongs: among its names, or among its steps. */
export function define(own: Frame, statement: Node): void {
  if (statement.kind === 'export') return;
  if (isKind(statement, 'fn', 'class', 'import')) {
    own.names.set(statement.text, statement);
  } else if (declaresNames(own, statement)) {
    const { target, value, at } = statement;
    for (const [key, part] of destructure(target, value)) {
      own.names.set(key, isNothing(part) ? NOTHING : withSpan(part, at));
    }
    // Nothing reads some values, and they are made for their effect.
    own.steps.push(binding('definition', target, value, at));
  } else {
    own.steps.push(statement);
  }
}
