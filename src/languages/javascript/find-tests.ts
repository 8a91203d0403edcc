// Tests as jest, vitest, mocha, jasmine, node:test, ava, tap and Playwright declare them.

import { call, FALSE, fn, name, not, skip, string, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import {
  argumentsOf,
  bodyOf,
  calleeOf,
  firstArgumentOf,
  isKind,
  receiverOf,
  statementsOf,
} from '../../syntax/parts.ts';
import { descendants, isNothing, option, someNode } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { BindingNode, CallNode, FunctionNode, Node, Span } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import type { Frame, Table, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame, lookUp, membersAsHelpers } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyFocus, frameIf, topLevelCode } from '../declarations.ts';
import { applyMarkers, chainOf, isDeclaringChain, isSuiteWord } from './markers.ts';

const HOOK = /^(before|after)(Each|All)?$|^(suite)?([sS]etup|[tT]eardown)$/;
/** Objects on which the functions for tests may be called, as in `Deno.test`. */
const RUNNER_OBJECTS = new Set(['Deno', 't', 'tap']);
/** Methods that mocha lets follow a test, as in `it(…).timeout(100)`. */
const TEST_SETTINGS = new Set(['timeout', 'retries', 'slow']);
const FOCUS_WORDS = new Set(['only', 'fit', 'fdescribe']);
/** The name of a function from another file that declares a test, such as `itOnLinux`. */
const WRAPPER_NAME = /^(it|test|should|describe)|(Test|It)$/;
/** Only the title is cut to this length. The whole call is compared. */
const TITLE_LENGTH = 80;

/** The call in `await it(…).timeout(100)`. */
function withoutWrapping(statement: Node): Node {
  let value = isKind(statement, 'await', 'return') ? statement.value : statement;
  while (TEST_SETTINGS.has(calleeOf(value).text) && receiverOf(value).kind === 'call') value = receiverOf(value);
  return value;
}

/** For a statement that may leave its block, returns the condition on which the rest of the block runs. */
function conditionToGoOn(statement: Node): Node | undefined {
  const branch = statement.kind === 'if' ? statement.consequence : statement;
  if (!statementsOf(branch).some((item) => isKind(item, 'return', 'jump'))) return undefined;
  return statement.kind === 'if' ? not(statement.condition) : FALSE;
}

/** Returns the words of the callee if `value` declares a test or a suite. */
function declaringWords(value: Node, own: Frame): readonly Node[] | undefined {
  const args = argumentsOf(value);
  const [first, second] = args;
  if (!first) return undefined;
  const all = chainOf(calleeOf(value), own);
  const words = RUNNER_OBJECTS.has(all[0]?.text ?? '') ? all.slice(1) : all;
  const hasTitleOrBody = isText(first) || args.some(({ kind }) => kind === 'fn');
  // `test.skip(({ browser }) => …, 'why')` marks the tests around it.
  const marksOthers = words.length > 1 && first.kind === 'fn' && second?.kind === 'string';
  return isDeclaringChain(words) && hasTitleOrBody && !marksOthers ? words : undefined;
}

function holdsDeclarations(code: Node, own: Frame): boolean {
  return someNode(code, (item) => declaringWords(item, own) !== undefined);
}

/** Returns whether `value` is a call such as `beforeEach(…)`. */
function addHook(value: Node, own: Frame): boolean {
  const hook = chainOf(calleeOf(value), own).find(({ text }) => HOOK.test(text))?.text;
  if (!hook) return false;
  // `setup(name)` is too common a call to be taken for a hook.
  const takesName = hook.startsWith('before') || hook.startsWith('after');
  const action = argumentsOf(value).find(({ kind }) => kind === 'fn' || (kind === 'name' && takesName));
  if (!action) return false;
  (/after|down/i.test(hook) ? own.after : own.before).push(action);
  return true;
}

/** ava hands a macro the test's context, and the arguments that follow the macro. */
function macroBody(macro: Node, args: readonly Node[], at: Span): Node {
  const context = name('t');
  return fn('', [context], wrap('return', call(macro, [context, ...args], at), at));
}

class TestFinder {
  readonly found: TestDeclaration[] = [];
  readonly #tree: Node;
  #isFocused = false;

  constructor(tree: Node) {
    this.#tree = tree;
  }

  readBlock(body: Node, outer: Frame): void {
    const statements = statementsOf(body);
    for (const item of statements) if (isKind(item, 'let', 'fn', 'class', 'import')) define(outer, item);
    let own = outer;
    for (const item of statements) {
      if (item.kind === 'class') {
        this.found.push(...membersAsHelpers(outer, item));
      } else if (item.kind === 'fn' || item.kind === 'let') {
        this.#readDefinition(item, own);
      } else if (item.kind !== 'import' && !this.#readStatement(item, own)) {
        const condition = conditionToGoOn(item);
        if (condition) own = frameIf(own, condition, item);
        else define(outer, item);
      }
    }
  }

  /** A function that declares tests counts where something calls it. Any other definition is a helper. */
  #readDefinition(definition: FunctionNode | BindingNode, own: Frame): void {
    const title = definition.kind === 'fn' ? definition.name : definition.target.text;
    const value = definition.kind === 'fn' ? definition : definition.value;
    if (value.kind === 'fn' && holdsDeclarations(value, own)) {
      const mentions = [...descendants(this.#tree)].filter(({ kind, text }) => kind === 'name' && text === title);
      // A variable's declaration is a mention too.
      if (mentions.length > (definition.kind === 'let' ? 1 : 0)) this.readBlock(value.body, frame(own));
    } else if (!own.parent && title && !isNothing(value)) {
      this.found.push(...declaration(frame(own), title, value, 'helper', definition.at));
    }
  }

  /** Returns whether the statement declares tests or a hook. */
  #readStatement(statement: Node, own: Frame): boolean {
    const value = withoutWrapping(statement);
    const words = declaringWords(value, own);
    if (words) this.#readDeclaration(value, words, own);
    else if (addHook(value, own)) return true;
    else if (holdsDeclarations(value, own)) this.#readNested(value, own);
    else return value.kind === 'call' && this.#readSharedTests(value, own);
    return true;
  }

  /** For a call of a function that declares tests, what it is given is compared as a test of its own. */
  #readSharedTests({ callee, args, at }: CallNode, own: Frame): boolean {
    const definition = callee.kind === 'name' ? lookUp(own, callee.text) : undefined;
    const givenTitle = args[0]?.kind === 'string' ? args[0].text : undefined;
    const hasTitleAndBody = givenTitle !== undefined && args.at(-1)?.kind === 'fn';
    const declaresTests =
      definition?.kind === 'fn'
        ? holdsDeclarations(definition, own)
        : hasTitleAndBody && WRAPPER_NAME.test(callee.text);
    if (!at || !declaresTests) return false;
    const check = call(name('check'), hasTitleAndBody ? args.slice(1) : args, at);
    const title = givenTitle ?? textOf(at).replace(/\s+/g, ' ').slice(0, TITLE_LENGTH);
    this.found.push(...declaration(frame(own), title, fn('', [], check), 'test', at));
    return true;
  }

  #readLoop(table: Table, body: Node, outer: Frame): void {
    const own = frame(outer);
    own.tables.push(table);
    this.readBlock(body, own);
  }

  /** Tests inside a loop, a condition or a callback. */
  #readNested(value: Node, outer: Frame): void {
    const callback = firstArgumentOf(value);
    if (value.kind === 'if' || value.kind === 'choice') {
      this.readBlock(value.consequence, frameIf(outer, value.condition, value));
      this.readBlock(value.alternative, frameIf(outer, not(value.condition), value));
    } else if (value.kind === 'op') {
      this.readBlock(value.right, frameIf(outer, value.operator === '&&' ? value.left : not(value.left), value));
    } else if (value.kind === 'loop') {
      this.#readLoop({ pattern: value.pattern, rows: value.rows }, value.body, outer);
    } else if (callback.kind === 'fn' && ['forEach', 'map'].includes(calleeOf(value).text)) {
      this.#readLoop({ pattern: callback.parameters[0] ?? NOTHING, rows: receiverOf(value) }, callback.body, outer);
    } else if (value.kind === 'fn' || value.kind === 'block') {
      this.readBlock(value.kind === 'fn' ? value.body : value, frame(outer));
    } else {
      for (const part of value.children) if (holdsDeclarations(part, outer)) this.#readStatement(part, outer);
    }
  }

  /** A call such as `it(title, options, timeout, body)`, in which all but the body may be left out. */
  #readDeclaration(value: Node, words: readonly Node[], outer: Frame): void {
    const { at } = value;
    const args = [...argumentsOf(value)];
    const heading = args[0]?.kind === 'fn' ? string('') : (args.shift() ?? NOTHING);
    const options = args[0]?.kind === 'map' ? (args.shift()?.children ?? []) : [];
    if (args[0]?.kind === 'number') args.shift();
    const [body = NOTHING, ...further] = args;

    const title = heading.kind === 'string' || !heading.at ? heading.text : textOf(heading.at).replace(/^`|`$/g, '');
    const isSuite = words.some(isSuiteWord);
    const own = frame(outer, isSuite ? title : undefined);
    applyMarkers(own, words, options, body, at);
    if (isNothing(body)) own.steps.push(skip('skipped', TRUE, at));

    const wasFocused = this.#isFocused;
    const only = option(options, 'only') ?? FALSE;
    this.#isFocused ||= only.hash !== FALSE.hash || words.some(({ text }) => FOCUS_WORDS.has(text));
    if (isSuite) {
      // A function may be wrapped, as in `describe(title, withServer(() => …))`.
      this.readBlock(body.kind === 'call' ? firstArgumentOf(body) : bodyOf(body), own);
    } else if (at) {
      const test = body.kind !== 'fn' && further.length > 0 ? macroBody(body, further, at) : body;
      const computed = heading.kind !== 'string';
      this.found.push({ frame: own, title, body: test, at, role: 'test', focused: this.#isFocused, computed });
    }
    this.#isFocused = wasFocused;
  }
}

export function findTests(tree: Node): FoundTests {
  const root = frame();
  const finder = new TestFinder(tree);
  finder.readBlock(tree, root);
  applyFocus(finder.found);
  const found = { root, declarations: finder.found };
  // A script may assert by itself, without any framework.
  const asserts = root.steps.some(
    (step) => step.kind !== 'definition' && someNode(step, ({ text }) => text === 'assert'),
  );
  const script = asserts ? topLevelCode(found).map((code) => ({ ...code, isScript: true })) : [];
  return { root, declarations: [...finder.found, ...script] };
}
