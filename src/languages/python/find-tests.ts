// Tests as pytest and unittest declare them.
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm?path';
import { block, FALSE, list, name, not, skip, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, typeOf, withSpan } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf, dottedName, isNothing, kid, lastName, option, positional, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { PYTHON_TEXT } from '../../test-diff/lexical.ts';
import { declared, define, type Frame, frame, lookUp, members, type TestDeclaration } from '../../test-diff/suite.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { PYTEST, UNITTEST } from './frameworks.ts';
import { marker } from './markers.ts';
import { PYTHON } from './syntax.ts';

const HOOK = /^(async)?(set_?up|tear_?down)(_?(class|method|function|module))?$/i;
/** Marks, runner settings and attributes, which are judged elsewhere. */
const NOT_DATA = /^(pytestmark|pytest_plugins|collect_ignore(_glob)?|__\w+__)$|\./;

/** A decorator that catches a failed assertion, and does nothing about it. */
function swallows(decorator: Node | undefined): boolean {
  const isIdle = (handler: Node): boolean =>
    kid(handler, 0).children.every(({ text }) => /^(AssertionError|(Base)?Exception)$/.test(text)) &&
    kid(handler, 2).children.every(({ kind }) => kind === 'return');
  return (
    decorator?.kind === 'fn' &&
    someNode(decorator, (item) => item.kind === 'catch' && isIdle(item)) &&
    !someNode(decorator, ({ kind }) => kind === 'throw' || kind === 'loop')
  );
}

const yields = ({ kind, children }: Node): boolean => kind === 'yield' || (kind !== 'fn' && children.some(yields));

/** Calling a generator runs none of it, and neither does a plain `TestCase` calling a coroutine. */
function neverStarts(test: Node, isPlainCase: boolean): boolean {
  const [first, ...others] = kid(test, 2).children;
  return others.length === 0 && (first ? first.text === 'async' && isPlainCase : yields(kid(test, 1)));
}

function applyMark(own: Frame, written: Node): void {
  const bound = written.kind === 'name' ? lookUp(own, written.text) : undefined;
  const mark = bound && /^(call|member|list)$/.test(bound.kind) ? bound : written;
  const args = argumentsOf(mark);
  const [first = option(args, 'argnames') ?? NOTHING, rows = option(args, 'argvalues') ?? NOTHING] = positional(args);
  const skipping = marker(mark, written.at);
  if (mark.kind === 'list') for (const item of mark.children) applyMark(own, withSpan(item, written.at));
  else if (skipping) own.steps.push(skipping);
  else if (swallows(lookUp(own, lastName(mark)))) own.steps.push(node('swallow', [], '', written.at));
  else if (lastName(mark) === 'parametrize') {
    const names = (first.kind === 'string' ? first.text.split(',') : first.children.map(({ text }) => text))
      .map((text) => text.trim())
      .filter(Boolean);
    own.tables.push({
      pattern: names.length === 1 && first.kind === 'string' ? name(names[0] ?? '') : list(names.map(name)),
      rows,
    });
  } else if (!/^(async|asyncio|anyio|override|timeout)$/.test(lastName(mark)))
    own.steps.push(node('mark', [mark], '', written.at));
}

function isTestClass(definition: Node, own: Frame, seen = new Set<Node>()): boolean {
  seen.add(definition);
  return kid(definition, 0).children.some((base) => {
    const local = lookUp(own, base.text);
    if (local?.kind === 'class') return !seen.has(local) && isTestClass(local, own, seen);
    return /Test|Case/.test(base.text);
  });
}

/** A class's statements, after those that it inherits from classes of the same file. */
function inherited(definition: Node, own: Frame, seen = new Set([definition])): Node[] {
  const bases = kid(definition, 0)
    .children.flatMap((base) => lookUp(own, base.text) ?? [])
    .filter((base) => base.kind === 'class' && !seen.has(base));
  return [...bases.reverse().flatMap((base) => inherited(base, own, seen.add(base))), ...kid(definition, 1).children];
}

function readClass(definition: Node, outer: Frame): TestDeclaration[] {
  const body = block(inherited(definition, outer));
  const constructed = body.children.some(({ kind, text }) => kind === 'fn' && text === '__init__');
  const collected = isTestClass(definition, outer) || (definition.text.startsWith('Test') && !constructed);
  if (!collected) return members(outer, definition);
  const own = frame(outer, definition.text);
  const foreign = kid(definition, 0).children.filter(
    (base) => lookUp(outer, base.text)?.kind !== 'class' && !/^(TestCase|object)$/.test(base.text),
  );
  own.steps.push(...foreign.map((base) => node('mark', [base], '', base.at)));
  for (const mark of kid(definition, 2).children) applyMark(own, mark);
  return read(body, own, foreign.length === 0 && isTestClass(definition, outer));
}

/** Definitions under `if`, `try` and `with` are there only on a condition. */
function unfolded(statement: Node, conditions: readonly Node[] = []): [Node, readonly Node[]][] {
  const { kind, children } = statement;
  if (kind === 'if' && someNode(kid(statement, 0), ({ text }) => text === '__name__' || text === 'TYPE_CHECKING'))
    return [];
  const defines = (): boolean =>
    someNode(statement, (item) => /^(fn|class|import)$/.test(item.kind) && item.text !== '');
  if (kind === 'block') return children.flatMap((item) => unfolded(item, conditions));
  if (kind === 'try' && defines())
    return [...children.slice(2).map((handler) => kid(handler, 2)), kid(statement, 0)].flatMap((part) =>
      unfolded(part, conditions),
    );
  if (kind !== 'if' || !defines()) return isNothing(statement) ? [] : [[statement, conditions]];
  const condition = kid(statement, 0);
  return [
    ...unfolded(kid(statement, 2), [...conditions, not(condition)]),
    ...unfolded(kid(statement, 1), [...conditions, condition]),
  ];
}

function read(body: Node, own: Frame, isPlainCase = false): TestDeclaration[] {
  const latest = new Map<string, [Node, readonly Node[]]>();
  const methods = own.title !== undefined;
  for (const [item, conditions] of unfolded(body)) {
    const target =
      item.kind === 'assign' || typeOf(item) === 'delete_statement'
        ? dottedName(item.children[item.kind === 'assign' ? 0 : 1] ?? NOTHING)
        : '';
    // A later definition, an assignment or a `del` takes the place of a test of that name.
    if (latest.delete(target.replace(/\.__test__$/, ''))) continue;
    if (target === 'pytestmark') applyMark(own, withSpan(kid(item, 1), item.at));
    else if (target === '__test__' && kid(item, 1).hash === FALSE.hash) own.steps.push(skip('skipped', TRUE, item.at));
    else if (item.kind === 'fn' || item.kind === 'class') {
      const both = latest.get(item.text)?.[1].length === conditions.length;
      latest.set(item.text, [item, both ? [] : conditions]);
      own.names.set(methods ? `self.${item.text}` : item.text, item);
    } else if (methods && target)
      own.names.set(`self.${target}`, withSpan(kid(item, 1), item.at)).set(target, withSpan(kid(item, 1), item.at));
    else define(own, item);
    if (target && !own.parent && !NOT_DATA.test(target)) latest.set(`${target} `, [item, []]);
  }
  return [...latest.values()].flatMap(([item, conditions]) => {
    if (item.kind === 'assign') return declared(frame(own), kid(item, 0).text, kid(item, 1), 'helper', item.at);
    const guarded = frame(own);
    guarded.steps.push(...conditions.map((condition) => skip('skipped', not(condition), condition.at)));
    if (item.kind === 'class') return readClass(item, guarded);
    const marks = kid(item, 2).children;
    const fixture = marks.find((mark) => lastName(mark) === 'fixture');
    if (fixture) own.names.set(option(argumentsOf(fixture), 'name')?.text ?? item.text, item);
    if (fixture ? option(argumentsOf(fixture), 'autouse')?.hash === TRUE.hash : HOOK.test(item.text))
      (/down/i.test(item.text) && !fixture ? own.after : own.before).push(item);
    if (!fixture) for (const mark of marks) applyMark(guarded, mark);
    const rows = fixture && option(argumentsOf(fixture), 'params');
    if (rows) guarded.steps.push(node('mark', [rows], '', fixture.at));
    // Hooks that steer pytest are runner settings.
    if (item.text.startsWith('pytest_')) return [];
    const isTest = item.text.startsWith('test') && !fixture;
    if (isTest && neverStarts(item, isPlainCase)) guarded.steps.push(node('return', [], '', item.at));
    return declared(guarded, item.text, item, isTest ? 'test' : 'helper');
  });
}

export const PYTHON_TESTS: TestReader = {
  lexical: PYTHON_TEXT,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    return { tree: PYTHON.one(root), damaged, tooDeep };
  },
  find(tree) {
    const root = frame();
    return { root, declared: read(tree, root) };
  },
  collected: ({ path }) =>
    /(^|\/)(\.[^/]+|build|dist|venv|node_modules)\//.test(path)
      ? 0
      : /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/.test(path)
        ? 2
        : 1,
  frameworks: [PYTEST, UNITTEST],
  fixtures: true,
  assignsLocally: true,
  importsNames: true,
  libraries: { pytest: 'pytest', unittest: 'unittest' },
};
