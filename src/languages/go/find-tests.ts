// Tests as `go test` and testify's suites declare them.

import { block, fn, leaf, name, skip, wrap } from '../../syntax/build.ts';
import { lastName, someNode } from '../../syntax/query.ts';
import type { FunctionNode, Node, SourceFile } from '../../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame, variableAsHelper } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';

/** The ending of a file that is built for one system or processor only, such as `_windows_test.go`. */
const PLATFORM =
  /_(aix|android|darwin|dragonfly|freebsd|illumos|ios|js|linux|netbsd|openbsd|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)_test\.go$/;
const PACKAGE_CLAUSE = /(?<=^|\n)package\s/;
const BUILD_CONSTRAINT = /^\/\/go:build (.+)/m;
const OLD_BUILD_CONSTRAINT = /^\/\/ ?\+build (.+)/m;
const TEST_NAME = /^(Test|Fuzz)($|[^a-z])/;
/** The call that the syntax tree has in place of an example's `// Output:` comment. */
const OUTPUT_CHECK = 'assertOutput';

/** Build constraints, as one marker for each term that must hold. */
function constraints(source: SourceFile): Node[] {
  const header = source.text.slice(0, Math.max(0, source.text.search(PACKAGE_CLAUSE)));
  const line = BUILD_CONSTRAINT.exec(header) ?? OLD_BUILD_CONSTRAINT.exec(header);
  const start = line?.index ?? header.length;
  const at = { source, start, end: source.text.indexOf('\n', start) };
  const terms = [...(line?.[1]?.split(/&&|,/) ?? []), PLATFORM.exec(source.path)?.[1] ?? ''].filter(Boolean);
  return terms.map((term) => skip('skipped', wrap('not', name(term.replace(/[\s|()]+/g, ' ').trim())), at));
}

function roleOf(title: string, definition: FunctionNode): 'test' | 'helper' {
  const isTest = title.startsWith('Example')
    ? someNode(definition, ({ text }) => text === OUTPUT_CHECK)
    : TEST_NAME.test(title) && title !== 'TestMain';
  return isTest ? 'test' : 'helper';
}

/** An example's output is compared however the function returns. */
function readExample(root: Frame, definition: FunctionNode): TestDeclaration[] {
  const own = frame(root);
  const statements = definition.body.children;
  const checksOutput = (statement: Node): boolean => lastName(statement) === OUTPUT_CHECK;
  own.after.push(fn('', [], block(statements.filter(checksOutput))));
  const body = fn('', [], block(statements.filter((statement) => !checksOutput(statement))));
  return declaration(own, definition.name, body, 'test', definition.at);
}

function readFunction(root: Frame, definition: FunctionNode): TestDeclaration[] {
  const title = definition.name;
  if (title === 'init') root.before.push(definition);
  else define(root, definition);
  if (title.startsWith('Benchmark')) return [];
  const role = roleOf(title, definition);
  if (role === 'test' && title.startsWith('Example')) return readExample(root, definition);
  return declaration(frame(root), title, definition, role);
}

function readMethod(suite: Frame, method: string, definition: FunctionNode): TestDeclaration[] {
  // The syntax tree keeps the receiver's name where other languages have decorators.
  const receiver = definition.decorators[0]?.text ?? '';
  suite.names.set(`${receiver}.${method}`, definition).set(receiver, leaf('parameter', 'receiver'));
  if (method === 'SetupTest' || method === 'SetupSuite') suite.before.push(definition);
  if (method === 'TearDownTest' || method === 'TearDownSuite') suite.after.push(definition);
  return declaration(frame(suite), method, definition, roleOf(method, definition));
}

export function findTests(tree: Node, source: SourceFile): FoundTests {
  const root = frame();
  const suites = new Map<string, Frame>();
  root.steps.push(...constraints(source));
  const declarations = tree.children.flatMap((item) => {
    if (item.kind !== 'fn') {
      define(root, item);
      return variableAsHelper(root, item);
    }
    // A method's name is `Type.Method`.
    const [type = '', method] = item.name.split('.');
    if (method === undefined) return readFunction(root, item);
    const suite = suites.get(type) ?? frame(root, type);
    suites.set(type, suite);
    return readMethod(suite, method, item);
  });
  return { root, declarations };
}
