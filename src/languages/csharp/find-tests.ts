// Tests as xUnit, NUnit and MSTest declare them.

import { lastName } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import { frame } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { withRemainingCode } from '../declarations.ts';
import { type ClassRules, hasMark, type MethodRole, readClasses } from '../test-classes.ts';
import { applyAttributes, TEST_ATTRIBUTE } from './attributes.ts';
import { CSHARP_TEXT } from './lexical.ts';

const RUNS_BEFORE = ['SetUp', 'OneTimeSetUp', 'TestInitialize', 'ClassInitialize'];
const RUNS_AFTER = ['TearDown', 'OneTimeTearDown', 'TestCleanup', 'ClassCleanup'];

/** xUnit looks only at public classes. MSTest also needs a public method, and an attribute on the class. */
function isCollected(method: FunctionNode, owner: ClassNode): boolean {
  const mayBeMarkedElsewhere = hasMark(owner, 'abstract', 'partial');
  if (hasMark(method, 'Fact', 'Theory')) return hasMark(owner, 'public') || mayBeMarkedElsewhere;
  if (!hasMark(method, 'TestMethod', 'DataTestMethod')) return true;
  const isTestClass = owner.decorators.some((mark) => lastName(mark).endsWith('TestClass'));
  return (isTestClass || mayBeMarkedElsewhere) && hasMark(method, 'public');
}

function roleOf(method: FunctionNode, owner: ClassNode | undefined): MethodRole {
  if (!owner) return 'helper';
  if (method.decorators.some((mark) => TEST_ATTRIBUTE.test(lastName(mark)))) {
    return isCollected(method, owner) ? 'test' : 'helper';
  }
  if (method.name === owner.name || method.name === 'InitializeAsync' || hasMark(method, ...RUNS_BEFORE))
    return 'before';
  return /^Dispose(Async)?$/.test(method.name) || hasMark(method, ...RUNS_AFTER) ? 'after' : 'helper';
}

const RULES: ClassRules = {
  roleOf,
  applyMarks: applyAttributes,
  standardBases: /^I(Disposable|AsyncDisposable|AsyncLifetime)$/,
};

export function findTests(tree: Node): FoundTests {
  const root = frame();
  return withRemainingCode(tree, { root, declarations: readClasses(tree, root, RULES) }, CSHARP_TEXT.test);
}
