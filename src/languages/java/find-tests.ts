// Tests as JUnit 3, 4 and 5 and TestNG declare them.

import { skip } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import type { ClassNode, FunctionNode, Node, SourceFile } from '../../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame, IS_ABSTRACT, membersAsHelpers, variableAsHelper } from '../../test-diff/suite.ts';
import type { FoundTests } from '../../test-diff/test-reader.ts';
import { applyAnnotations, hasAnnotationLike, isAnnotated, TEST_ANNOTATION } from './annotations.ts';

/** A file without such an import is taken for JUnit 3, which knows a test by its name. */
const IMPORTS_ANNOTATIONS = /\borg\.(junit|testng)\.(\*|Test\b|jupiter|annotations)/;

function isTest(item: Node, owner: ClassNode, isJUnit3: boolean): boolean {
  if (item.kind !== 'fn' || isAnnotated(item, 'private', 'static')) return false;
  const hasNameOfTest = item.name.startsWith('test') && item.parameters.length === 0 && owner.bases.length > 0;
  return hasAnnotationLike(item, TEST_ANNOTATION) || (isJUnit3 && hasNameOfTest);
}

function holdsTests(definition: ClassNode, isJUnit3: boolean): boolean {
  return definition.body.children.some((item) =>
    item.kind === 'class' ? holdsTests(item, isJUnit3) : isTest(item, definition, isJUnit3),
  );
}

function readMethod(method: FunctionNode, suite: Frame, isTestMethod: boolean): TestDeclaration[] {
  const own = frame(suite);
  if (isTestMethod) {
    applyAnnotations(own, method);
  } else if (hasAnnotationLike(method, /^Before/) || method.name === 'setUp') {
    suite.before.push(method);
  } else if (hasAnnotationLike(method, /^After/) || method.name === 'tearDown') {
    suite.after.push(method);
  } else {
    // Overloads are told apart by the number of their parameters.
    if (!suite.names.has(method.name)) suite.names.set(method.name, method);
    suite.names.set(`${method.name}/${method.parameters.length}`, method);
  }
  return declaration(own, method.name, method, isTestMethod ? 'test' : 'helper');
}

function readClass(definition: ClassNode, outer: Frame, isJUnit3: boolean): TestDeclaration[] {
  const hasTests = holdsTests(definition, isJUnit3);
  const isInner = outer.title !== undefined;
  if (isInner && !(hasTests && isAnnotated(definition, 'Nested', 'static'))) return membersAsHelpers(outer, definition);

  const own = frame(outer, definition.name);
  applyAnnotations(own, definition);
  if (isAnnotated(definition, 'abstract')) own.steps.push(skip('skipped', IS_ABSTRACT, definition.at));
  for (const base of definition.bases) {
    if (base.text !== 'TestCase') own.steps.push(node('mark', [base], 'base', base.at));
  }
  return definition.body.children.flatMap((item) => {
    if (item.kind === 'class') return readClass(item, own, isJUnit3);
    if (item.kind === 'fn') return readMethod(item, own, isTest(item, definition, isJUnit3));
    define(own, item);
    return item.kind === 'let' && !hasTests ? variableAsHelper(own, item) : [];
  });
}

export function findTests(tree: Node, { text }: SourceFile): FoundTests {
  const root = frame();
  for (const item of tree.children) if (item.kind !== 'class') define(root, item);
  const isJUnit3 = !IMPORTS_ANNOTATIONS.test(text);
  const classes = tree.children.filter((item) => item.kind === 'class');
  return { root, declarations: classes.flatMap((definition) => readClass(definition, root, isJUnit3)) };
}
