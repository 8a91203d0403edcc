// What the finders of tests in several languages have in common.

import { block, fn, not, skip, TRUE } from '../syntax/build.ts';
import { statementsOf } from '../syntax/parts.ts';
import { descendants } from '../syntax/query.ts';
import type { Node } from '../syntax/tree.ts';
import type { Frame, TestDeclaration } from '../test-diff/suite.ts';
import { declaration, frame } from '../test-diff/suite.ts';
import type { FoundTests } from '../test-diff/test-reader.ts';

/** The statements of a body. What the parser could read beside a syntax error is among them. */
export function membersOf(body: Node): Node[] {
  return statementsOf(body).flatMap((item) =>
    item.kind === 'error' && item.items.length > 0 ? item.items.flatMap(membersOf) : item,
  );
}

/** A frame for the tests that are declared only if `condition` holds. */
export function frameIf(outer: Frame, condition: Node, { at }: Node): Frame {
  const own = frame(outer);
  own.steps.push(skip('skipped', not(condition), at));
  return own;
}

/** Where one test has the focus, marks all others as left out. */
export function applyFocus(declarations: readonly TestDeclaration[]): void {
  const focus = declarations.find(({ focused }) => focused);
  if (!focus) return;
  for (const test of declarations) {
    if (!test.focused && test.role === 'test') test.frame.steps.push(skip('unfocused', TRUE, focus.at));
  }
}

/** Code with a syntax error may hide tests. If it seems to, it counts as one, so that no edit of it passes unread. */
function unparsedTests(tree: Node, { root, declarations }: FoundTests, looksLikeTest: RegExp): TestDeclaration[] {
  const errors = [...descendants(tree)].filter(({ kind, text }) => kind === 'error' && looksLikeTest.test(text));
  const isInDeclaration = ({ at }: Node): boolean =>
    declarations.some((test) => at && test.role === 'test' && test.at.start <= at.start && at.end <= test.at.end);
  return errors
    .filter((error) => !isInDeclaration(error))
    .flatMap((error) => declaration(frame(root), 'code with a syntax error', fn('', [], error), 'test', error.at));
}

/** In a file without tests, the statements outside any function are compared as one helper. */
export function topLevelCode({ root, declarations }: FoundTests): TestDeclaration[] {
  const statements = root.steps.filter(({ kind }) => kind !== 'definition');
  if (declarations.some(({ role }) => role === 'test')) return [];
  return declaration(frame(root), 'top-level code', fn('', [], block(statements)), 'helper', statements[0]?.at);
}

/** Adds the code that belongs to no test and no helper, but must be compared all the same. */
export function withRemainingCode(tree: Node, found: FoundTests, looksLikeTest: RegExp): FoundTests {
  const remaining = [...unparsedTests(tree, found, looksLikeTest), ...topLevelCode(found)];
  return { root: found.root, declarations: [...found.declarations, ...remaining] };
}
