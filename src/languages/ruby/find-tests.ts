// Tests as RSpec, minitest, test-unit and Rails declare them.

import { block, call, FALSE, fn, name, not, skip, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { withoutLastReturn } from '../../syntax/last-value.ts';
import { argumentsOf, isKind, receiverOf, statementsOf } from '../../syntax/parts.ts';
import { dottedName, lastName, someNode } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { CallNode, ClassNode, FunctionNode, LoopNode, Node } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyFocus, frameIf, membersOf, withRemainingCode } from '../declarations.ts';
import { asHelperBody, isFollowable } from '../trailing-blocks.ts';
import { RUBY_TEXT } from './lexical.ts';
import { symbolName } from './literals.ts';
import { DEFINES_VALUE } from './local-variables.ts';
import { type Declaring, declaringWord, hasFocus, metadataIn, stepsOf } from './metadata.ts';

const BEFORE_HOOKS = new Set(['before', 'prepend_before', 'append_before', 'background', 'setup', 'around']);
const AFTER_HOOKS = new Set(['after', 'prepend_after', 'append_after', 'teardown']);
const RUNS_SHARED_EXAMPLES = new Set(['it_behaves_like', 'it_should_behave_like', 'include_examples']);
/** Calls outside any test that have no bearing on what a test does. */
const HARMLESS = new Set(['require', 'require_relative', 'public', 'private', 'protected', 'parallelize_me!']);
const STANDARD_BASES = new Set(['Test', 'TestCase', 'Spec']);
const PLAIN_TEST: Declaring = { isGroup: false, isSkipped: false, isFocused: false };
/** Only the title is cut to this length. The whole test is compared. */
const TITLE_LENGTH = 80;

/** A class or a `describe`, with what it defines for the tests inside. */
interface Group {
  readonly parent?: Group;
  readonly methods: Map<string, Node>;
  readonly before: Node[];
  readonly after: Node[];
  readonly isFocused: boolean;
  /** Its methods that are named `test_…` are run. */
  readonly runsMethods: boolean;
}

function group(parent: Group | undefined, isFocused: boolean, runsMethods: boolean): Group {
  return { parent, methods: new Map(), before: [], after: [], isFocused, runsMethods };
}

/** A hook or a `let` of an outer group sees the methods of the test's own group, so all of them go to the test's frame. */
function inherit(own: Frame, from: Group): void {
  if (from.parent) inherit(own, from.parent);
  for (const [key, value] of from.methods) own.names.set(key, value);
  own.before.push(...from.before);
  own.after.unshift(...from.after);
}

function blockOf(value: Node): FunctionNode | undefined {
  const last = argumentsOf(value).at(-1);
  return last?.kind === 'fn' ? last : undefined;
}

function isOwnCall(value: Node): value is CallNode {
  return value.kind === 'call' && ['', 'RSpec'].includes(dottedName(receiverOf(value)));
}

function hasTitleAndBlock(value: CallNode): boolean {
  const [heading] = value.args;
  const sharesSetUp = lastName(value).endsWith('_context');
  return isText(heading) && symbolName(heading) === undefined && blockOf(value) !== undefined && !sharesSetUp;
}

/** `test_#{size}` for `define_method(:"test_#{size}") do … end`, with which minitest's users make a test for each row. */
function definedMethodOf(value: CallNode): string | undefined {
  const [heading = NOTHING] = value.args;
  if (lastName(value) !== 'define_method' || !blockOf(value)) return undefined;
  return /^(?::?["']|:)([^"']+)/.exec(sourceOf(heading))?.[1];
}

/** A loop that makes a method for each row. Its methods may be tests that have lost the prefix `test_`. */
function definesMethods({ body }: LoopNode): boolean {
  return statementsOf(withoutLastReturn(body)).some((item) => isOwnCall(item) && definedMethodOf(item) !== undefined);
}

function declaresTests(code: Node): boolean {
  return someNode(code, (item) => {
    if (item.kind === 'fn') return item.name.startsWith('test_');
    if (!isOwnCall(item)) return false;
    if (definedMethodOf(item)?.startsWith('test_')) return true;
    return RUNS_SHARED_EXAMPLES.has(lastName(item)) || (!!declaringWord(lastName(item)) && !!blockOf(item));
  });
}

function sourceOf({ at, text }: Node): string {
  return at ? textOf(at).replace(/\s+/g, ' ').slice(0, TITLE_LENGTH) : text;
}

function titleOf(heading: Node): string {
  return heading.kind === 'string' ? heading.text : sourceOf(heading).replace(/^:?"|"$/g, '');
}

/** A block of one expression is that expression. */
function valueOfBlock({ body, at }: FunctionNode): Node {
  const [first = NOTHING, ...rest] = statementsOf(body);
  return withSpan(first.kind === 'return' && rest.length === 0 ? first.value : body, at);
}

class TestFinder {
  readonly found: TestDeclaration[] = [];
  readonly groups = new Map<Frame, Group>();

  readBlock(body: Node, outer: Frame, owner: Group): void {
    let own = outer;
    let isPrivate = false;
    for (const item of membersOf(withoutLastReturn(body))) {
      const isBareWord = item.kind === 'call' && item.args.length === 0;
      if (isBareWord && ['private', 'protected', 'public'].includes(lastName(item)))
        isPrivate = lastName(item) !== 'public';
      const branch = item.kind === 'if' ? item.consequence : item;
      const leaves = statementsOf(branch).some((one) => isKind(one, 'return', 'jump') || dottedName(one) === 'exit');
      if (item.kind === 'fn') this.#readMethod(item, own, owner, isPrivate);
      else if (item.kind === 'class') this.#readClass(item, own, owner);
      else if (leaves) own = frameIf(own, item.kind === 'if' ? not(item.condition) : FALSE, item);
      else this.#readStatement(item, own, owner);
    }
  }

  #add(own: Frame, owner: Group, found: readonly TestDeclaration[]): void {
    this.groups.set(own, owner);
    this.found.push(...found);
  }

  #readMethod(method: FunctionNode, outer: Frame, owner: Group, isPrivate: boolean): void {
    const own = frame(outer);
    const isTest = owner.runsMethods && method.name.startsWith('test_') && method.decorators.length === 0 && !isPrivate;
    if (isTest) {
      // A later method replaces an earlier one of its name.
      const earlier = this.found.findIndex((test) => test.frame.parent === outer && test.title === method.name);
      if (earlier >= 0) this.found.splice(earlier, 1);
      this.#add(own, owner, declaration(own, method.name, method, 'test'));
    } else if (method.name === 'setup' || method.name === 'teardown') {
      (method.name === 'setup' ? owner.before : owner.after).push(method);
    } else if (declaresTests(method.body)) {
      this.readBlock(method.body, own, owner);
    } else {
      if (isFollowable(method)) for (const names of [owner.methods, outer.names]) names.set(method.name, method);
      this.found.push(...declaration(own, method.name, asHelperBody(method), 'helper'));
    }
  }

  #readClass(definition: ClassNode, outer: Frame, owner: Group): void {
    const isModule = definition.decorators.length > 0;
    // A module around a class or a group only gives it a namespace.
    const isNamespace = isModule && !definition.body.children.some(({ kind }) => kind === 'fn');
    const own = frame(outer, isNamespace ? undefined : definition.name);
    for (const base of definition.bases) {
      if (!STANDARD_BASES.has(base.text)) own.steps.push(node('mark', [base], 'base', base.at));
    }
    const inner = group(undefined, owner.isFocused, isModule || definition.bases.length > 0);
    this.readBlock(definition.body, own, inner);
  }

  #readStatement(statement: Node, own: Frame, owner: Group): void {
    if (isOwnCall(statement) && this.#readCall(statement, own, owner)) return;
    if (statement.kind === 'if' && declaresTests(statement)) {
      this.readBlock(statement.consequence, frameIf(own, statement.condition, statement), owner);
      this.readBlock(statement.alternative, frameIf(own, not(statement.condition), statement), owner);
    } else if (statement.kind === 'loop' && (declaresTests(statement) || definesMethods(statement))) {
      const inLoop = frame(own);
      inLoop.tables.push({ pattern: statement.pattern, rows: statement.rows });
      this.readBlock(statement.body, inLoop, owner);
    } else if (declaresTests(statement)) {
      this.#readNested(statement, own, owner);
    } else if (owner.runsMethods && isOwnCall(statement) && hasTitleAndBlock(statement)) {
      // A method of the project's that declares a test, such as `deprecated "adds" do`.
      const marked = frame(own);
      marked.steps.push(wrap('mark', statement.callee, statement.at));
      this.#readDeclaration(statement, PLAIN_TEST, marked, owner);
    } else {
      define(own, statement);
    }
  }

  /** Tests in the block of a method that is not known. It may never run the block, unless it is a `begin`. */
  #readNested(statement: Node, outer: Frame, owner: Group): void {
    const attached = blockOf(statement);
    if (attached && statement.kind === 'call') {
      const own = frameIf(outer, call(statement.callee, statement.args.slice(0, -1)), statement);
      this.readBlock(attached.body, own, owner);
      return;
    }
    for (const part of statement.children) if (declaresTests(part)) this.readBlock(part, frame(outer), owner);
  }

  /** Returns whether the call is one of the frameworks' own. */
  #readCall(value: CallNode, own: Frame, owner: Group): boolean {
    const word = lastName(value);
    const attached = blockOf(value);
    const method = definedMethodOf(value);
    const declaring = method?.startsWith('test_') ? PLAIN_TEST : declaringWord(word);
    if (declaring && value.args.length > 0) this.#readDeclaration(value, declaring, own, owner);
    else if (attached && method) this.found.push(...declaration(frame(own), method, attached, 'helper'));
    else if (RUNS_SHARED_EXAMPLES.has(word)) this.#readSharedExamples(value, own, owner);
    else if (attached && DEFINES_VALUE.has(word)) this.#readValue(value, attached, owner);
    else if (attached && BEFORE_HOOKS.has(word)) owner.before.push(word === 'around' ? aroundHook(attached) : attached);
    else if (attached && AFTER_HOOKS.has(word)) owner.after.push(attached);
    else
      return (
        HARMLESS.has(word) &&
        !attached &&
        value.args.every(({ kind }) => kind !== 'fn') &&
        symbolName(value.args[0]) === undefined
      );
    return true;
  }

  #readValue(value: CallNode, attached: FunctionNode, owner: Group): void {
    const word = lastName(value);
    const key = symbolName(value.args[0]) ?? 'subject';
    owner.methods.set(key, valueOfBlock(attached));
    if (word.startsWith('subject') && key !== 'subject') owner.methods.set('subject', name(key));
    if (word.endsWith('!')) owner.before.push(fn('', [], withSpan(name(key), value.at)));
  }

  /** The examples may stand in another file, so the call is compared as a test of its own. */
  #readSharedExamples(value: CallNode, outer: Frame, owner: Group): void {
    const own = frame(outer);
    const [heading = NOTHING] = value.args;
    const check = call(name('check'), [...value.args, name('subject')], value.at);
    const tests = declaration(own, `behaves like ${titleOf(heading)}`, fn('', [], check), 'test', value.at);
    this.#add(
      own,
      owner,
      tests.map((test) => ({ ...test, computed: true, focused: owner.isFocused })),
    );
  }

  #readDeclaration(value: CallNode, { isGroup, isSkipped, isFocused }: Declaring, outer: Frame, owner: Group): void {
    const attached = blockOf(value);
    const [heading, ...rest] = attached ? value.args.slice(0, -1) : value.args;
    const metadata = metadataIn(heading?.kind === 'map' ? [heading] : rest);
    const title = heading ? titleOf(heading) : sourceOf(attached ?? value);
    const own = frame(outer, isGroup ? title : undefined);
    own.steps.push(...stepsOf(metadata, value.at));
    if (isSkipped || (!attached && !rest.some(({ kind }) => kind === 'name')))
      own.steps.push(skip('skipped', TRUE, value.at));
    const focused = owner.isFocused || isFocused || hasFocus(metadata);
    if (isGroup) {
      const inner = group(owner, focused, true);
      if (heading && isKind(heading, 'name', 'member')) inner.methods.set('described_class', heading);
      this.readBlock(attached?.body ?? NOTHING, own, inner);
      return;
    }
    const body = attached
      ? withSpan(fn('', attached.parameters, withoutLastReturn(attached.body)), attached.at)
      : value;
    const tests = declaration(own, title, attached ? body : fn('', [], block(rest)), 'test', value.at);
    this.#add(
      own,
      owner,
      tests.map((test) => ({ ...test, focused, computed: heading?.kind !== 'string' })),
    );
  }
}

/** A hook that never uses the test which it is given does not run it. */
function aroundHook(hook: FunctionNode): Node {
  const [example] = hook.parameters;
  const runsTest = example && someNode(hook.body, ({ kind, text }) => kind === 'name' && text === example.text);
  return runsTest ? hook : fn('', [], skip('skipped', TRUE, hook.at));
}

export function findTests(tree: Node): FoundTests {
  const root = frame();
  const finder = new TestFinder();
  finder.readBlock(tree, root, group(undefined, false, false));
  for (const [own, owner] of finder.groups) inherit(own, owner);
  applyFocus(finder.found);
  return withRemainingCode(tree, { root, declarations: finder.found }, RUBY_TEXT.test);
}
