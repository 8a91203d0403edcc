// Tests as `go test` and testify's suites declare them.
import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm?path';
import { GO_TESTING, GOMEGA, TESTIFY } from '../frameworks/go.ts';
import { type Declared, declared, define, type Frame, frame } from '../suite.ts';
import { block, fn, holds, kid, lastName, type Node, name, node, type Source, skip } from '../syntax/node.ts';
import { grammarAt } from '../syntax/parser.ts';
import { GO } from './go-syntax.ts';
import type { Found, Language } from './language.ts';
import { GO_TEXT } from './lexical.ts';

const PLATFORM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)_test\.go$/;

/** Build constraints, as one marker for each term that must hold. */
function constraints(source: Source): Node[] {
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
  if (title.startsWith('Example')) return holds(item, ({ text }) => text === 'assertOutput');
  return /^(Test|Fuzz)($|[^a-z])/.test(title) && title !== 'TestMain';
}

/** An example's output is compared however the function returns. */
function example(root: Frame, item: Node): Declared[] {
  const own = frame(root);
  const statements = kid(item, 1).kids;
  const isOutput = (statement: Node): boolean => lastName(statement) === 'assertOutput';
  own.after.push(fn('', [], block(statements.filter(isOutput))));
  return declared(own, item.text, fn('', [], block(statements.filter((one) => !isOutput(one)))), 'test', item.at);
}

function find(tree: Node, source: Source): Found {
  const root = frame();
  const suites = new Map<string, Frame>();
  root.steps.push(...constraints(source));
  const found = tree.kids.flatMap((item): Declared[] => {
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

export const GO_TESTS: Language = {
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
