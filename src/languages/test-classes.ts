// Finds the tests of a language in which they are the methods of a class.

import { not, skip } from '../syntax/build.ts';
import { node } from '../syntax/create.ts';
import { decoratorsOf } from '../syntax/parts.ts';
import { lastName } from '../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../test-diff/suite.ts';
import { declaration, define, frame, IS_ABSTRACT, membersAsHelpers, variableAsHelper } from '../test-diff/suite.ts';
import { frameIf, membersOf } from './declarations.ts';
import { asHelperBody, isFollowable } from './trailing-blocks.ts';

export type MethodRole = 'test' | 'before' | 'after' | 'helper';

export interface ClassRules {
  /** `owner` is undefined for a function outside any class. */
  roleOf(method: FunctionNode, owner: ClassNode | undefined): MethodRole;
  /** Adds the skips, rows and other steps that attributes or annotations stand for. */
  applyMarks(own: Frame, definition: FunctionNode | ClassNode): void;
  /** Matches the base classes and interfaces that have no bearing on what a test does. */
  readonly standardBases: RegExp;
  /** Reads a statement that declares tests by a call. Returns undefined for any other. */
  readonly readStatement?: (statement: Node, outer: Frame) => TestDeclaration[] | undefined;
}

export function hasMark(definition: Node, ...names: readonly string[]): boolean {
  return decoratorsOf(definition).some((mark) => names.includes(lastName(mark)));
}

class ClassReader {
  readonly #rules: ClassRules;
  readonly #classes: readonly ClassNode[];

  constructor(rules: ClassRules, tree: Node) {
    this.#rules = rules;
    this.#classes = membersOf(tree).filter((item) => item.kind === 'class');
  }

  #holdsTests(body: Node, owner: ClassNode | undefined): boolean {
    return membersOf(body).some((item) => {
      if (item.kind === 'fn') return this.#rules.roleOf(item, owner) === 'test';
      if (item.kind === 'class') return this.#holdsTests(item.body, item);
      if (item.kind === 'if' && item.children.some((branch) => this.#holdsTests(branch, owner))) return true;
      return this.#rules.readStatement?.(item, frame()) !== undefined;
    });
  }

  #addMethod(method: FunctionNode, suite: Frame, role: MethodRole): void {
    if (role === 'before') suite.before.push(method);
    if (role === 'after') suite.after.push(method);
    if (role !== 'helper' || !isFollowable(method)) return;
    // Overloads are told apart by the number of their parameters.
    if (!suite.names.has(method.name)) suite.names.set(method.name, method);
    suite.names.set(`${method.name}/${method.parameters.length}`, method);
  }

  /** A frame with the helpers of those base classes that stand in the same file. */
  #inherited(definition: ClassNode, outer: Frame): Frame {
    const own = frame(outer);
    const bases = this.#classes.filter((other) => definition.bases.some(({ text }) => text === other.name));
    for (const base of bases) {
      for (const item of membersOf(base.body)) {
        if (item.kind === 'fn' && this.#rules.roleOf(item, base) === 'helper') this.#addMethod(item, own, 'helper');
      }
    }
    return own;
  }

  #readClass(definition: ClassNode, outer: Frame, isInner: boolean): TestDeclaration[] {
    if (isInner && !this.#holdsTests(definition.body, definition)) return membersAsHelpers(outer, definition);
    const own = frame(this.#inherited(definition, outer), definition.name);
    this.#rules.applyMarks(own, definition);
    if (hasMark(definition, 'abstract')) own.steps.push(skip('skipped', IS_ABSTRACT, definition.at));
    for (const base of definition.bases) {
      if (!this.#rules.standardBases.test(base.text)) own.steps.push(node('mark', [base], 'base', base.at));
    }
    return this.readMembers(definition.body, own, own, definition);
  }

  /** Definitions go to `suite`. Tests go to `outer`, which lies inside it and has the conditions on them. */
  readMembers(body: Node, suite: Frame, outer: Frame, owner?: ClassNode): TestDeclaration[] {
    const hasTests = this.#holdsTests(owner?.body ?? body, owner);
    // A test's attributes may name a method that follows it.
    for (const item of membersOf(body)) {
      if (item.kind === 'fn') this.#addMethod(item, suite, this.#rules.roleOf(item, owner));
    }
    return membersOf(body).flatMap((item): TestDeclaration[] => {
      if (item.kind === 'class') return this.#readClass(item, outer, owner !== undefined);
      if (item.kind === 'fn') {
        const role = this.#rules.roleOf(item, owner);
        const own = frame(role === 'test' ? outer : suite);
        if (role === 'test') this.#rules.applyMarks(own, item);
        return role === 'test'
          ? declaration(own, item.name, item, role)
          : declaration(own, item.name, asHelperBody(item), 'helper');
      }
      if (item.kind === 'if' && this.#holdsDefinitions(item)) {
        const then = this.readMembers(item.consequence, suite, frameIf(outer, item.condition, item), owner);
        return [
          ...then,
          ...this.readMembers(item.alternative, suite, frameIf(outer, not(item.condition), item), owner),
        ];
      }
      const declared = this.#rules.readStatement?.(item, outer);
      if (declared) return declared;
      define(suite, item);
      return item.kind === 'let' && !hasTests ? variableAsHelper(suite, item) : [];
    });
  }

  #holdsDefinitions(item: Node): boolean {
    if (item.kind === 'if' || item.kind === 'block') return item.children.some((part) => this.#holdsDefinitions(part));
    const isDefinition = item.kind === 'fn' || item.kind === 'class' || item.kind === 'let' || item.kind === 'import';
    return isDefinition || this.#rules.readStatement?.(item, frame()) !== undefined;
  }
}

export function readClasses(tree: Node, root: Frame, rules: ClassRules): TestDeclaration[] {
  return new ClassReader(rules, tree).readMembers(tree, root, root);
}

/** The names of files that usually hold a base class, or helpers for many tests. */
const SERVES_MANY_TESTS = /TestCase|TestBase|Base\w*Test|Helper|Util|Assert|Support|Concerns|Traits|Pest\.php/;

/** A test may inherit a helper through several classes, and so use a file that it never names. */
export function isInheritedHelper(_from: string, path: string): true | undefined {
  return SERVES_MANY_TESTS.test(path) || undefined;
}
