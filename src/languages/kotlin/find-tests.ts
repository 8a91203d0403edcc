// Tests as JUnit, kotlin.test and Kotest declare them.

import { lastName } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import { frame } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyFocus, withRemainingCode } from '../declarations.ts';
import { applyAnnotations, hasAnnotationLike, TEST_ANNOTATION } from '../java/annotations.ts';
import { type ClassRules, hasMark, type MethodRole, readClasses } from '../test-classes.ts';
import { readKotestStatement } from './kotest-tests.ts';
import { KOTLIN_TEXT } from './lexical.ts';

/** In `fun adds() = { … }` the braces are a lambda, which nothing calls. */
function onlyReturnsLambda({ body }: FunctionNode): boolean {
  const [first] = body.children;
  return first?.kind === 'return' && first.value.kind === 'fn';
}

function roleOf(method: FunctionNode, owner: ClassNode | undefined): MethodRole {
  if (hasAnnotationLike(method, /^Before/) || /^(setUp|before(Test|Each|Spec))$/.test(method.name)) return 'before';
  if (hasAnnotationLike(method, /^After/) || /^(tearDown|after(Test|Each|Spec))$/.test(method.name)) return 'after';
  const isJUnit3 = method.name.startsWith('test') && owner?.bases.some((base) => lastName(base) === 'TestCase');
  const isMarked = isJUnit3 || hasAnnotationLike(method, TEST_ANNOTATION);
  const isHidden = hasMark(method, 'private') || (owner !== undefined && hasMark(owner, 'private'));
  return isMarked && !isHidden && !onlyReturnsLambda(method) ? 'test' : 'helper';
}

const RULES: ClassRules = {
  roleOf,
  applyMarks: applyAnnotations,
  standardBases: /^(TestCase|(Fun|String|Should|Describe|Behavior|Word|Free|Feature|Expect|Annotation)Spec)$/,
  readStatement: readKotestStatement,
};

export function findTests(tree: Node): FoundTests {
  const root = frame();
  const declarations = readClasses(tree, root, RULES);
  applyFocus(declarations);
  return withRemainingCode(tree, { root, declarations }, KOTLIN_TEXT.test);
}
