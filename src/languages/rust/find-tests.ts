// Tests as cargo, rstest and test-case declare them, in files of their own or beside the source.
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm?path';
import { call, fn, list, name, not, skip, TRUE } from '../../syntax/build.ts';
import { node, withSpan } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf, dottedName, isNothing, kid, lastName, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { RUST_TEXT } from '../../test-diff/lexical.ts';
import { declared, define, type Frame, frame, members, type TestDeclaration } from '../../test-diff/suite.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { RUST_MACROS } from './frameworks.ts';
import { parsable } from './macros.ts';
import { RUST_MODULE_LINKS } from './modules.ts';
import { rustLowering } from './syntax.ts';

const TEST = /^(test|rstest|test_case|quickcheck|\w+_test)$/;

const isForTests = (mark: Node): boolean =>
  lastName(mark) === 'cfg' && someNode(mark, ({ kind, text }) => kind === 'name' && text === 'test');

/** What must hold for `cfg(predicate)`, apart from compiling tests at all. */
function terms(predicate: Node): Node[] {
  if (predicate.kind === 'op') return predicate.children.flatMap(terms);
  if (predicate.kind === 'call' && /^(cfg|all)$/.test(lastName(predicate)))
    return argumentsOf(predicate).flatMap(terms);
  // As a name, so that `feature = "x"` is not run as an assignment.
  return predicate.text === 'test' ? [] : [name(`cfg ${predicate.hash}`)];
}

function applyMark(own: Frame, mark: Node, condition = TRUE): void {
  const [word, args] = [lastName(mark), argumentsOf(mark)];
  if (word === 'ignore') own.steps.push(skip('skipped', condition, mark.at));
  else if (word === 'cfg' || mark.kind === 'op')
    own.steps.push(...terms(mark).map((term) => skip('skipped', not(term), mark.at)));
  else if (word === 'cfg_attr')
    for (const inner of args.slice(1)) applyMark(own, withSpan(inner, mark.at), name(`cfg ${args[0]?.hash}`));
  else if (TEST.test(word) && condition !== TRUE) own.steps.push(skip('skipped', not(condition), mark.at));
  else if (word === 'should_panic')
    own.steps.push(
      node(
        'expects',
        args.map((arg) => (arg.kind === 'assign' ? kid(arg, 1) : arg)),
        '',
        mark.at,
      ),
    );
}

function readFunction(item: Node, outer: Frame, inside: boolean): TestDeclaration[] {
  const marks = kid(item, 2).children;
  const isTest = marks.some(
    (mark) =>
      TEST.test(lastName(mark)) ||
      (lastName(mark) === 'cfg_attr' && argumentsOf(mark).some((arg) => TEST.test(lastName(arg)))),
  );
  if (!isTest && !inside) return [];
  const own = frame(outer);
  for (const mark of marks) applyMark(own, mark);
  const rows = marks
    .filter((mark) => /^(case|test_case)\b/.test(dottedName(mark)))
    .map((mark) => withSpan(list(argumentsOf(mark)), mark.at));
  if (rows.length > 0) own.tables.push({ pattern: kid(item, 0), rows: list(rows) });
  if (!isTest) define(outer, item);
  return declared(own, item.text, item, isTest ? 'test' : 'helper');
}

/** Projects declare tests with macros of their own, which take the test's name first. */
function readMacro(item: Node, outer: Frame): TestDeclaration[] {
  const [first, ...rest] = argumentsOf(item);
  if (first?.kind === 'block') return read(first, outer, true);
  if (first?.kind !== 'name' || rest.length === 0)
    return declared(frame(outer), lastName(item), fn('', [], item), 'helper', item.at);
  const only = rest.length === 1 && rest[0]?.kind === 'fn' ? rest[0] : undefined;
  const body = only ?? fn('', [], withSpan(call(name(`check_${lastName(item)}`), rest), item.at));
  return declared(frame(outer), first.text, body, 'test', item.at);
}

function read(body: Node, own: Frame, inside: boolean): TestDeclaration[] {
  return body.children.flatMap((item): TestDeclaration[] => {
    const marked = inside || kid(item, 2).children.some(isForTests);
    if (item.kind === 'fn') return readFunction(item, own, marked);
    if (item.kind === 'class' && kid(item, 0).text === 'impl') return marked ? members(own, item) : [];
    if (item.kind === 'class') {
      const linked = isNothing(kid(item, 1));
      const inner = frame(own, linked ? undefined : item.text);
      for (const mark of kid(item, 2).children) applyMark(inner, mark);
      if (!linked) return read(kid(item, 1), inner, marked || /^tests?$/.test(item.text));
      return marked || /^tests?$/.test(item.text)
        ? declared(inner, item.text, fn('', [], kid(item, 1)), 'link', item.at)
        : [];
    }
    if (item.kind === 'attribute') applyMark(own, kid(item, 0));
    if (!inside || item.kind === 'attribute') return [];
    if (item.kind === 'if' && kid(item, 1).kind === 'call') {
      const guarded = frame(own);
      applyMark(guarded, kid(item, 0));
      return readMacro(kid(item, 1), guarded);
    }
    if (item.kind === 'call') return readMacro(item, own);
    for (const part of item.kind !== 'if'
      ? [item]
      : kid(item, 1).kind === 'block'
        ? kid(item, 1).children
        : [kid(item, 1)])
      define(own, part);
    return item.kind === 'let' ? declared(frame(own), kid(item, 0).text, kid(item, 1), 'helper', item.at) : [];
  });
}

export const RUST_TESTS: TestReader = {
  lexical: RUST_TEXT,
  async parse(source) {
    const rust = await grammarAt(grammar);
    const { root, damaged, tooDeep } = rust.file(source, { text: parsable(source.text) });
    return { tree: rustLowering(rust).one(root), damaged, tooDeep };
  },
  find(tree, _, whole) {
    const root = frame();
    return { root, declared: read(tree, root, whole) };
  },
  collected: ({ path }) => (/(^|\/)(testdata|fixtures|examples|benches)\//.test(path) ? 0 : 2),
  moduleLinks: RUST_MODULE_LINKS,
  frameworks: [RUST_MACROS],
  typed: true,
};
