// Tests as `go test` and testify's suites declare them.
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm?path';
import { block, fn, name, skip } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { kid, lastName, someNode } from '../../syntax/query.ts';
import type { Node, SourceFile } from '../../syntax/tree.ts';
import { GO_TEXT } from '../../test-diff/lexical.ts';
import { declared, define, type Frame, frame, type TestDeclaration } from '../../test-diff/suite.ts';
import type { FoundTests, TestReader } from '../../test-diff/test-reader.ts';
import { GO_TESTING, GOMEGA, TESTIFY } from './frameworks.ts';
import { GO } from './syntax.ts';

const PLATFORM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)_test\.go$/;

/** Build constraints, as one marker for each term that must hold. */
function constraints(source: SourceFile): Node[] {
  const header = source.text.slice(0, Math.max(0, source.text.search(/(?<=^|\n)package\s/)));
  const line = /^\/\/go:build (.+)/m.exec(header) ?? /^\/\/ ?\+build (.+)/m.exec(header);
  const start = line?.index ?? header.length;
  const at = { source, start, end: source.text.indexOf('\n', start) };
  const terms = [...(line?.[1]?.split(/&&|,/) ?? []), PLATFORM.exec(source.path)?.[1] ?? ''];
  return terms
    .filter(Boolean)
    .map((term) => skip('skipped', node('not', [name(term.replace(/[\s|()]+/g, ' ').trim())]), at));
}

function isTest(title: string, item: Node): boolean {
  if (title.startsWith('Example')) return someNode(item, ({ text }) => text === 'assertOutput');
  return /^(Test|Fuzz)($|[^a-z])/.test(title) && title !== 'TestMain';
}

/** An example's output is compared however the function returns. */
function example(root: Frame, item: Node): TestDeclaration[] {
  const own = frame(root);
  const statements = kid(item, 1).children;
  const isOutput = (statement: Node): boolean => lastName(statement) === 'assertOutput';
  own.after.push(fn('', [], block(statements.filter(isOutput))));
  return declared(own, item.text, fn('', [], block(statements.filter((one) => !isOutput(one)))), 'test', item.at);
}

function find(tree: Node, source: SourceFile): FoundTests {
  const root = frame();
  const suites = new Map<string, Frame>();
  root.steps.push(...constraints(source));
  const found = tree.children.flatMap((item): TestDeclaration[] => {
    if (item.kind !== 'fn') {
      define(root, item);
      return item.kind === 'let' ? declared(frame(root), kid(item, 0).text, kid(item, 1), 'helper', item.at) : [];
    }
    const [type = '', method] = item.text.split('.');
    if (method === undefined) {
      if (type === 'init') root.before.push(item);
      else define(root, item);
      if (type.startsWith('Example') && isTest(type, item)) return example(root, item);
      return type.startsWith('Benchmark')
        ? []
        : declared(frame(root), type, item, isTest(type, item) ? 'test' : 'helper');
    }
    const suite = suites.get(type) ?? frame(root, type);
    const receiver = kid(kid(item, 2), 0).text;
    suites.set(type, suite);
    suite.names.set(`${receiver}.${method}`, item).set(receiver, node('parameter', [], 'receiver'));
    if (/^(Setup|TearDown)(Test|Suite)$/.test(method))
      (method.startsWith('Setup') ? suite.before : suite.after).push(item);
    return declared(frame(suite), method, item, isTest(method, item) ? 'test' : 'helper');
  });
  return { root, declared: found };
}

export const GO_TESTS: TestReader = {
  lexical: GO_TEXT,
  async parse(source) {
    const types = source.text.match(/^type .*(\n+[ \t].*)*/gm)?.join();
    const { root, damaged, tooDeep } = (await grammarAt(grammar)).file(source, { context: types });
    return { tree: GO.one(root), damaged, tooDeep };
  },
  find,
  collected: ({ path }) => (path.endsWith('_test.go') && !/(^|\/)([._]|(testdata|vendor)\/)/.test(path) ? 2 : 0),
  frameworks: [GO_TESTING, TESTIFY, GOMEGA],
  typed: true,
};
