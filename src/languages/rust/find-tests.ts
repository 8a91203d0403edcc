// Tests as cargo, rstest and test-case declare them, in files of their own or beside the source.

import { call, fn, list, name, not, skip, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, decoratorsOf, statementsOf } from '../../syntax/parts.ts';
import { dottedName, isNothing, lastName, someNode } from '../../syntax/query.ts';
import type { CallNode, ClassNode, FunctionNode, Node, SourceFile } from '../../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame, membersAsHelpers, variableAsHelper } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';

const TEST_ATTRIBUTE = /^(test|rstest|test_case|quickcheck|\w+_test)$/;
const ROW_ATTRIBUTE = /^(case|test_case)\b/;

function isCfgTest(attribute: Node): boolean {
  return lastName(attribute) === 'cfg' && someNode(attribute, ({ kind, text }) => kind === 'name' && text === 'test');
}

function marksTest(attribute: Node): boolean {
  const applied = lastName(attribute) === 'cfg_attr' ? argumentsOf(attribute) : [attribute];
  return applied.some((one) => TEST_ATTRIBUTE.test(lastName(one)));
}

/** What must hold for `cfg(predicate)`, apart from compiling tests at all. */
function termsOf(predicate: Node): Node[] {
  if (predicate.kind === 'op') return predicate.children.flatMap(termsOf);
  if (predicate.kind === 'call' && ['cfg', 'all'].includes(lastName(predicate))) return predicate.args.flatMap(termsOf);
  // As a name, so that `feature = "x"` is not run as an assignment.
  return predicate.text === 'test' ? [] : [name(`cfg ${predicate.hash}`)];
}

/** `condition` is that of the `cfg_attr` which applies the attribute. */
function applyAttribute(own: Frame, attribute: Node, condition = TRUE): void {
  const { at } = attribute;
  const word = lastName(attribute);
  const args = argumentsOf(attribute);
  if (word === 'ignore') {
    own.steps.push(skip('skipped', condition, at));
  } else if (word === 'cfg' || attribute.kind === 'op') {
    own.steps.push(...termsOf(attribute).map((term) => skip('skipped', not(term), at)));
  } else if (word === 'cfg_attr') {
    for (const inner of args.slice(1)) applyAttribute(own, withSpan(inner, at), name(`cfg ${args[0]?.hash}`));
  } else if (TEST_ATTRIBUTE.test(word) && condition !== TRUE) {
    own.steps.push(skip('skipped', not(condition), at));
  } else if (word === 'should_panic') {
    const messages = args.map((arg) => (arg.kind === 'assign' ? arg.value : arg));
    own.steps.push(node('expects', messages, '', at));
  }
}

function readFunction(definition: FunctionNode, outer: Frame, isTestCode: boolean): TestDeclaration[] {
  const { decorators: attributes } = definition;
  const isTest = attributes.some(marksTest);
  if (!isTest && !isTestCode) return [];
  const own = frame(outer);
  for (const attribute of attributes) applyAttribute(own, attribute);
  const rowAttributes = attributes.filter((attribute) => ROW_ATTRIBUTE.test(dottedName(attribute)));
  const rows = rowAttributes.map((attribute) => withSpan(list(argumentsOf(attribute)), attribute.at));
  if (rows.length > 0) own.tables.push({ pattern: list(definition.parameters), rows: list(rows) });
  if (!isTest) define(outer, definition);
  return declaration(own, definition.name, definition, isTest ? 'test' : 'helper');
}

/** Projects declare tests with macros of their own, which take the test's name first. */
function readMacro(macro: CallNode, outer: Frame): TestDeclaration[] {
  const [first, ...rest] = macro.args;
  if (first?.kind === 'block') return readItems(first, outer, true);
  if (first?.kind !== 'name' || rest.length === 0) {
    return declaration(frame(outer), lastName(macro), fn('', [], macro), 'helper', macro.at);
  }
  const closure = rest.length === 1 && rest[0]?.kind === 'fn' ? rest[0] : undefined;
  const body = closure ?? fn('', [], call(name(`check_${lastName(macro)}`), rest, macro.at));
  return declaration(frame(outer), first.text, body, 'test', macro.at);
}

/** The syntax tree has a module or an `impl` block as a class. */
function readModule(definition: ClassNode, outer: Frame, isMarkedForTests: boolean): TestDeclaration[] {
  // In place of the list of bases, an `impl` block has the word itself.
  if (definition.children[0]?.text === 'impl') return isMarkedForTests ? membersAsHelpers(outer, definition) : [];
  const isInOtherFile = isNothing(definition.body);
  const isTestCode = isMarkedForTests || definition.name === 'test' || definition.name === 'tests';
  const own = frame(outer, isInOtherFile ? undefined : definition.name);
  for (const attribute of definition.decorators) applyAttribute(own, attribute);
  if (!isInOtherFile) return readItems(definition.body, own, isTestCode);
  return isTestCode ? declaration(own, definition.name, fn('', [], NOTHING), 'link', definition.at) : [];
}

/** An item that is neither a function nor a module. The syntax tree has one with a `#[cfg]` as an `if`. */
function readOtherItem(item: Node, own: Frame): TestDeclaration[] {
  if (item.kind === 'call') return readMacro(item, own);
  if (item.kind === 'if' && item.consequence.kind === 'call') {
    const conditional = frame(own);
    applyAttribute(conditional, item.condition);
    return readMacro(item.consequence, conditional);
  }
  for (const part of item.kind === 'if' ? statementsOf(item.consequence) : [item]) define(own, part);
  return item.kind === 'let' ? variableAsHelper(own, item) : [];
}

/** Outside test code, only the tests themselves count. */
function readItems(body: Node, own: Frame, isTestCode: boolean): TestDeclaration[] {
  return body.children.flatMap((item) => {
    const isForTests = isTestCode || decoratorsOf(item).some(isCfgTest);
    if (item.kind === 'fn') return readFunction(item, own, isForTests);
    if (item.kind === 'class') return readModule(item, own, isForTests);
    if (item.kind !== 'attribute') return isTestCode ? readOtherItem(item, own) : [];
    applyAttribute(own, item.items[0] ?? NOTHING);
    return [];
  });
}

export function findTests(tree: Node, _: SourceFile, whole: boolean): FoundTests {
  const root = frame();
  return { root, declarations: readItems(tree, root, whole) };
}
