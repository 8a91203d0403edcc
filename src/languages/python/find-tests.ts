// Tests as pytest and unittest declare them.

import { block, FALSE, not, skip, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING, node, typeOf, withSpan } from '../../syntax/create.ts';
import { argumentsOf, isKind } from '../../syntax/parts.ts';
import { dottedName, isNothing, lastName, option, someNode } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame, lookUp, membersAsHelpers, variableAsHelper } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyMark } from './markers.ts';

const HOOK = /^(async)?(set_?up|tear_?down)(_?(class|method|function|module))?$/i;
/** Marks, runner settings and attributes, which are judged elsewhere. */
const NOT_DATA = /^(pytestmark|pytest_plugins|collect_ignore(_glob)?|__\w+__)$|\./;

/** A statement, and the conditions under which it runs. */
interface Conditional {
  readonly statement: Node;
  readonly conditions: readonly Node[];
}

function yields({ kind, children }: Node): boolean {
  return kind === 'yield' || (kind !== 'fn' && children.some(yields));
}

/** Calling a generator runs none of it, and neither does a plain `TestCase` calling a coroutine. */
function neverStarts({ decorators, body }: FunctionNode, isInPlainTestCase: boolean): boolean {
  if (decorators.length === 0) return yields(body);
  return decorators.length === 1 && decorators[0]?.text === 'async' && isInPlainTestCase;
}

function isTestCase(definition: ClassNode, own: Frame, seen = new Set<Node>()): boolean {
  seen.add(definition);
  return definition.bases.some((base) => {
    const local = lookUp(own, base.text);
    if (local?.kind === 'class') return !seen.has(local) && isTestCase(local, own, seen);
    return base.text.includes('Test') || base.text.includes('Case');
  });
}

/** A class's statements, after those that it inherits from classes of the same file. */
function withInherited(definition: ClassNode, own: Frame, seen = new Set<Node>([definition])): Node[] {
  const bases = definition.bases.map((base) => lookUp(own, base.text));
  const local = bases.filter((base) => base?.kind === 'class').filter((base) => !seen.has(base));
  const inherited = local.toReversed().flatMap((base) => withInherited(base, own, seen.add(base)));
  return [...inherited, ...definition.body.children];
}

function readClass(definition: ClassNode, outer: Frame): TestDeclaration[] {
  const body = block(withInherited(definition, outer));
  // pytest leaves out a class that has a constructor.
  const hasConstructor = body.items.some((item) => item.kind === 'fn' && item.name === '__init__');
  const isCollected = isTestCase(definition, outer) || (definition.name.startsWith('Test') && !hasConstructor);
  if (!isCollected) return membersAsHelpers(outer, definition);

  const own = frame(outer, definition.name);
  const isKnown = ({ text }: Node): boolean =>
    text === 'TestCase' || text === 'object' || lookUp(outer, text)?.kind === 'class';
  const unknownBases = definition.bases.filter((base) => !isKnown(base));
  own.steps.push(...unknownBases.map((base) => wrap('mark', base, base.at)));
  for (const mark of definition.decorators) applyMark(own, mark);
  return readBody(body, own, unknownBases.length === 0 && isTestCase(definition, outer));
}

function holdsDefinitions(statement: Node): boolean {
  return someNode(statement, (item) => isKind(item, 'fn', 'class', 'import') && item.text !== '');
}

/** Lifts definitions out of `if` and `try`. Later ones win, so the branch that usually runs comes last. */
function flattened(statement: Node, conditions: readonly Node[] = []): Conditional[] {
  if (isNothing(statement)) return [];
  if (statement.kind === 'block') return statement.items.flatMap((item) => flattened(item, conditions));
  if (statement.kind === 'try' && holdsDefinitions(statement)) {
    const handlerBodies = statement.handlers.flatMap((handler) => (handler.kind === 'catch' ? handler.body : []));
    return [...handlerBodies, statement.body].flatMap((part) => flattened(part, conditions));
  }
  if (statement.kind === 'if') {
    const { condition, consequence, alternative } = statement;
    if (someNode(condition, ({ text }) => text === '__name__' || text === 'TYPE_CHECKING')) return [];
    if (holdsDefinitions(statement)) {
      const otherwise = flattened(alternative, [...conditions, not(condition)]);
      return [...otherwise, ...flattened(consequence, [...conditions, condition])];
    }
  }
  return [{ statement, conditions }];
}

/** The dotted name that an assignment or a `del` is about. Empty for any other statement. */
function targetOf(statement: Node): string {
  if (statement.kind === 'assign') return dottedName(statement.target);
  const [, deleted = NOTHING] = statement.children;
  return typeOf(statement) === 'delete_statement' ? dottedName(deleted) : '';
}

/** Fills the frame of a module or a class, and returns the definitions that are left when its body has run. */
function defineAll(body: Node, own: Frame): Conditional[] {
  const definitions = new Map<string, Conditional>();
  const isClass = own.title !== undefined;
  for (const { statement, conditions } of flattened(body)) {
    const target = targetOf(statement);
    const value = withSpan(statement.kind === 'assign' ? statement.value : NOTHING, statement.at);
    // A later definition, an assignment or a `del` takes the place of a test of that name.
    if (definitions.delete(target.replace(/\.__test__$/, ''))) continue;
    if (target === 'pytestmark') {
      applyMark(own, value);
    } else if (target === '__test__' && value.hash === FALSE.hash) {
      own.steps.push(skip('skipped', TRUE, statement.at));
    } else if (statement.kind === 'fn' || statement.kind === 'class') {
      const isInBothBranches = definitions.get(statement.name)?.conditions.length === conditions.length;
      definitions.set(statement.name, { statement, conditions: isInBothBranches ? [] : conditions });
      own.names.set(isClass ? `self.${statement.name}` : statement.name, statement);
    } else if (isClass && target) {
      own.names.set(`self.${target}`, value).set(target, value);
    } else {
      define(own, statement);
    }
    // The space keeps a later assignment from being taken for the end of a test.
    if (target && !own.parent && !NOT_DATA.test(target)) definitions.set(`${target} `, { statement, conditions: [] });
  }
  return [...definitions.values()];
}

function readFixture(definition: FunctionNode, decorator: Node, outer: Frame, own: Frame): void {
  const args = argumentsOf(decorator);
  outer.names.set(option(args, 'name')?.text ?? definition.name, definition);
  if (option(args, 'autouse')?.hash === TRUE.hash) outer.before.push(definition);
  const rows = option(args, 'params');
  if (rows) own.steps.push(wrap('mark', rows, decorator.at));
}

/** `own` is the function's own frame, inside `outer`. */
function readFunction(
  definition: FunctionNode,
  outer: Frame,
  own: Frame,
  isInPlainTestCase: boolean,
): TestDeclaration[] {
  const title = definition.name;
  const fixture = definition.decorators.find((mark) => lastName(mark) === 'fixture');
  if (fixture) {
    readFixture(definition, fixture, outer, own);
  } else {
    if (HOOK.test(title)) (/down/i.test(title) ? outer.after : outer.before).push(definition);
    for (const mark of definition.decorators) applyMark(own, mark);
  }
  // pytest's hooks are runner settings.
  if (title.startsWith('pytest_')) return [];
  const isTest = title.startsWith('test') && !fixture;
  if (isTest && neverStarts(definition, isInPlainTestCase)) own.steps.push(node('return', [], '', definition.at));
  return declaration(own, title, definition, isTest ? 'test' : 'helper');
}

function readBody(body: Node, outer: Frame, isPlainTestCase = false): TestDeclaration[] {
  return defineAll(body, outer).flatMap(({ statement, conditions }) => {
    const own = frame(outer);
    own.steps.push(...conditions.map((condition) => skip('skipped', not(condition), condition.at)));
    if (statement.kind === 'class') return readClass(statement, own);
    if (statement.kind === 'fn') return readFunction(statement, outer, own, isPlainTestCase);
    return variableAsHelper(outer, statement);
  });
}

export function findTests(tree: Node): FoundTests {
  const root = frame();
  return { root, declarations: readBody(tree, root) };
}
