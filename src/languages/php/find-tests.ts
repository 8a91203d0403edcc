// Tests as PHPUnit and Pest declare them.

import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import { frame } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyFocus, withRemainingCode } from '../declarations.ts';
import { type ClassRules, hasMark, type MethodRole, readClasses } from '../test-classes.ts';
import { applyAttributes } from './annotations.ts';
import { PHP_TEXT } from './lexical.ts';
import { readPestStatement } from './pest-tests.ts';
import { withPlainProviders } from './rows.ts';

function roleOf(method: FunctionNode, owner: ClassNode | undefined): MethodRole {
  if (!owner || (owner.bases.length === 0 && !hasMark(owner, 'trait'))) return 'helper';
  if (/^setUp(BeforeClass)?$/.test(method.name) || hasMark(method, 'Before', 'BeforeClass')) return 'before';
  if (/^tearDown(AfterClass)?$/.test(method.name) || hasMark(method, 'After', 'AfterClass')) return 'after';
  const isMarked = method.name.startsWith('test') || hasMark(method, 'Test');
  return isMarked && !hasMark(method, 'private', 'protected', 'abstract') ? 'test' : 'helper';
}

const RULES: ClassRules = {
  roleOf,
  applyMarks: applyAttributes,
  standardBases: /^(PHPUnit_Framework_)?TestCase$/,
  readStatement: readPestStatement,
};

export function findTests(tree: Node): FoundTests {
  const root = frame();
  const declarations = readClasses(withPlainProviders(tree), root, RULES);
  applyFocus(declarations);
  return withRemainingCode(tree, { root, declarations }, PHP_TEXT.test);
}
