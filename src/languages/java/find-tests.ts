// Tests as JUnit 3, 4 and 5 and TestNG declare them.
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm?path';
import { call, FALSE, list, name, skip, string, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { argumentsOf, kid, lastName, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { JAVA_TEXT } from '../../test-diff/lexical.ts';
import { declared, define, type Frame, frame, members, type TestDeclaration } from '../../test-diff/suite.ts';
import type { TestReader } from '../../test-diff/test-reader.ts';
import { ASSERTJ, JUNIT, JUNIT_4 } from './frameworks.ts';
import { JAVA } from './syntax.ts';

const TEST = /^(Test|\w+Test|TestFactory|TestTemplate|Theory|Property)$/;
const HARMLESS =
  /^(Display\w+|SuppressWarnings|Override|Deprecated|Nested|Order|Timeout|SafeVarargs|Nullable|CanIgnoreReturnValue|private|static|abstract)$/;

const marksOf = (item: Node): readonly Node[] => kid(item, 2).children;
const marked = (item: Node, pattern: RegExp): boolean => marksOf(item).some((mark) => pattern.test(lastName(mark)));

function valuesOf(mark: Node): readonly Node[] {
  const args = argumentsOf(mark);
  const value = positional(args)[0] ?? option(args, 'value') ?? option(args, 'textBlock') ?? kid(args[0] ?? NOTHING, 1);
  return value.kind === 'list' ? value.children : value.kind === 'nothing' ? [] : [value];
}

/** The rows that a source annotation gives, if it is one. */
function rowsOf(mark: Node, test: string): readonly Node[] | undefined {
  const values = valuesOf(mark);
  switch (lastName(mark)) {
    case 'ValueSource':
      return values;
    case 'CsvSource':
      return values.flatMap(({ text, at }) =>
        text
          .split('\n')
          .filter((line) => line.trim())
          .map((line) => withSpan(list(line.split(/[,|]/).map((cell) => string(cell.trim()))), at)),
      );
    case 'MethodSource':
      return (values.length > 0 ? values : [string(test)]).map(({ text }) => node('spread', [call(name(text), [])]));
    default:
      return /^(Null|Empty|NullAndEmpty)Source$/.test(lastName(mark)) ? [mark] : undefined;
  }
}

/** Which constants an enum has is not known here, only that `names` picks among them. */
function constantsOf(mark: Node): Node {
  const names = option(argumentsOf(mark), 'names');
  return names ? call(name('filter'), argumentsOf(mark)) : call(name('values'), valuesOf(mark));
}

function applyMarks(own: Frame, item: Node): void {
  const rows: Node[] = [];
  for (const mark of marksOf(item)) {
    const [word, args] = [lastName(mark), argumentsOf(mark)];
    const [given, expected] = [rowsOf(mark, item.text), option(args, 'expected') ?? option(args, 'expectedExceptions')];
    const condition = call(
      name(word),
      args.filter((arg) => kid(arg, 0).text !== 'disabledReason'),
    );
    if (given) rows.push(...given);
    else if (word === 'EnumSource') own.tables.push({ pattern: kid(item, 0), rows: constantsOf(mark), spread: true });
    else if (/^(Disabled|Ignore)$/.test(word) || option(args, 'enabled')?.hash === FALSE.hash)
      own.steps.push(skip('skipped', TRUE, mark.at));
    else if (/^(Disabled|Enabled)/.test(word)) own.steps.push(skip('skipped', condition, mark.at));
    else if (expected) own.steps.push(node('expects', [expected], '', mark.at));
    else if (!TEST.test(word) && !HARMLESS.test(word)) own.steps.push(node('mark', [mark], '', mark.at));
  }
  if (marked(item, /^(Value|Csv|Method)Source$/))
    own.tables.push({ pattern: kid(item, 0), rows: list(rows), spread: true });
}

function readClass(definition: Node, outer: Frame, legacy: boolean): TestDeclaration[] {
  const body = kid(definition, 1).children;
  const own = frame(outer, definition.text);
  const isTest = (item: Node): boolean =>
    item.kind === 'fn' &&
    !marked(item, /^(private|static)$/) &&
    (marked(item, TEST) ||
      (legacy &&
        kid(definition, 0).children.length > 0 &&
        /^test/.test(item.text) &&
        kid(item, 0).children.length === 0));
  const holdsTests = (item: Node): boolean =>
    isTest(item) || (item.kind === 'class' && kid(item, 1).children.some(holdsTests));
  const nested = outer.title !== undefined;
  if (nested && !(holdsTests(definition) && marked(definition, /^(Nested|static)$/))) return members(outer, definition);
  applyMarks(own, definition);
  if (marked(definition, /^abstract$/)) own.steps.push(skip('skipped', name('abstract'), definition.at));
  for (const base of kid(definition, 0).children)
    if (base.text !== 'TestCase') own.steps.push(node('mark', [base], 'base', base.at));
  return body.flatMap((item): TestDeclaration[] => {
    if (item.kind === 'class') return readClass(item, own, legacy);
    if (item.kind !== 'fn') {
      define(own, item);
      return item.kind === 'let' && !holdsTests(definition)
        ? declared(frame(own), kid(item, 0).text, kid(item, 1), 'helper', item.at)
        : [];
    }
    const inner = frame(own);
    const arity = kid(item, 0).children.length;
    if (isTest(item)) applyMarks(inner, item);
    else if (marked(item, /^Before/) || item.text === 'setUp') own.before.push(item);
    else if (marked(item, /^After/) || item.text === 'tearDown') own.after.push(item);
    // Overloads are told apart by the number of their parameters.
    else own.names.set(item.text, own.names.get(item.text) ?? item).set(`${item.text}/${arity}`, item);
    return declared(inner, item.text, item, isTest(item) ? 'test' : 'helper');
  });
}

export const JAVA_TESTS: TestReader = {
  lexical: JAVA_TEXT,
  async parse(source) {
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source);
    return { tree: JAVA.one(root), damaged, tooDeep };
  },
  find(tree, { text }) {
    const root = frame();
    for (const item of tree.children) if (item.kind !== 'class') define(root, item);
    const legacy = !/\borg\.(junit|testng)\.(\*|Test\b|jupiter|annotations)/.test(text);
    return {
      root,
      declared: tree.children.flatMap((item) => (item.kind === 'class' ? readClass(item, root, legacy) : [])),
    };
  },
  collected: ({ path }) =>
    path.includes('/resources/') ? 0 : /(^|\/)Test[^/]*$|(Tests?|TestCase|IT)\.java$/.test(path) ? 2 : 1,
  frameworks: [JUNIT_4, JUNIT, ASSERTJ],
  typed: true,
};
