// Tests as bats and shUnit2 declare them. Any other script that checks something is one test.

import { posix } from 'node:path';
import { block, fn } from '../../syntax/build.ts';
import { withSpan } from '../../syntax/create.ts';
import { statementsOf } from '../../syntax/parts.ts';
import { lastName, namesUsedIn, someNode } from '../../syntax/query.ts';
import type { FunctionNode, Node, SourceFile } from '../../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyFocus, withRemainingCode } from '../declarations.ts';
import { HOLDS } from './bats.ts';
import { SHELL_TEXT } from './lexical.ts';

const RUNS_BEFORE = new Set(['setup', 'setup_file', 'setUp', 'oneTimeSetUp', 'set_up']);
const RUNS_AFTER = new Set(['teardown', 'teardown_file', 'tearDown', 'oneTimeTearDown', 'tear_down']);
const NAME_OF_CHECK = /^(assert|refute|expect|check|verify|fail$|test_(cmp|must_fail|expect))/;
/** Scripts with such names prepare or start tests. */
const SERVES_TESTS =
  /^(run(ner|[_-]?(all|tests?|e2e)\w*)?|set_?up(_\w+)?|tear_?down(_\w+)?|clean_?up|common|utils?|lib|[\w-]*helpers?)(\.\w+)?$/i;
/** Such a script is a test even if it only runs commands, since any of them may fail. */
const NAMED_AS_TEST = /(^|[/._-])(test|smoke)([._-][^/]*)?$/;

function checksSomething(code: Node): boolean {
  return someNode(
    code,
    (item) => item.kind === 'call' && (lastName(item) === HOLDS || NAME_OF_CHECK.test(lastName(item))),
  );
}

/** The comment `# bats test_tags=bats:focus` stands before its test. */
function hasFocus({ at }: Node, { text }: SourceFile): boolean {
  const before = text.slice(Math.max(0, (at?.start ?? 0) - 200), at?.start);
  return /# *bats +test_tags=.*bats:focus.*\s*$/.test(before) || /^# *bats +file_tags=.*bats:focus/m.test(text);
}

function readFunctions(
  functions: readonly FunctionNode[],
  root: Frame,
  tree: Node,
  source: SourceFile,
): TestDeclaration[] {
  const called = new Set(namesUsedIn(tree));
  // A runner finds a function named `test…`. One that the script calls itself is a part of the script.
  const isTest = (one: FunctionNode): boolean =>
    one.decorators.length > 0 ||
    (/^test[A-Z_]/.test(one.name) &&
      !called.has(one.name) &&
      /shunit|bashunit|bash_unit|_test\.sh$/.test(source.text + source.path));
  const hasTests = functions.some(isTest);
  const lastOfName = new Map(functions.map((one) => [one.name, one]));
  return [...lastOfName.values()].flatMap((one) => {
    if (isTest(one))
      return declaration(frame(root), one.name, one, 'test').map((test) => ({
        ...test,
        focused: hasFocus(one, source),
      }));
    if (hasTests && RUNS_BEFORE.has(one.name)) root.before.push(one);
    if (hasTests && RUNS_AFTER.has(one.name)) root.after.push(one);
    root.names.set(one.name, one);
    return declaration(frame(root), one.name, one, 'helper');
  });
}

export function findTests(tree: Node, source: SourceFile): FoundTests {
  const root = frame();
  const functions = statementsOf(tree).filter((item) => item.kind === 'fn');
  const statements = statementsOf(tree).filter((item) => item.kind !== 'fn');
  const declarations = readFunctions(functions, root, tree, source);
  if (declarations.some(({ role }) => role === 'test')) {
    for (const statement of statements) define(root, statement);
    applyFocus(declarations);
    return withRemainingCode(tree, { root, declarations }, SHELL_TEXT.test);
  }
  const script = withSpan(fn('', [], block(statements)), tree.at);
  const used = new Set(namesUsedIn(script));
  const title = posix.basename(source.path);
  const checks = [script, ...functions.filter(({ name }) => used.has(name))].some(checksSomething);
  const role = (checks || NAMED_AS_TEST.test(source.path)) && !SERVES_TESTS.test(title) ? 'test' : 'helper';
  return {
    root,
    declarations: [...declarations, ...(statements.length > 0 ? declaration(frame(root), title, script, role) : [])],
  };
}
