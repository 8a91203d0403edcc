// What attributes do to a test or a class.

import { call, FALSE, list, member, name, not, skip, TRUE, wrap } from '../../syntax/build.ts';
import { node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, parametersOf } from '../../syntax/parts.ts';
import { lastName, option, positional } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import { isNullish, isText } from '../../syntax/values.ts';
import type { Frame } from '../../test-diff/suite.ts';
import type { UnwrappedRow } from '../../test-diff/test-reader.ts';

export const TEST_ATTRIBUTE = /^(\w*(Fact|Theory|TestMethod)|Test|TestCase|TestCaseSource|Property)$/;
const GIVES_ROW = new Set(['InlineData', 'TestCase', 'DataRow']);
/** Their first argument names the member that has the rows. */
export const NAMES_ROWS = new Set(['MemberData', 'TestCaseSource', 'DynamicData']);
/** These have no bearing on whether a test runs, or on what it does. */
const HARMLESS = new Set([
  ...['Fact', 'Theory', 'Test', 'TestMethod', 'DataTestMethod', 'TestClass', 'TestFixture'],
  ...['Description', 'Timeout', 'Order', 'Collection', 'Parallelizable', 'NonParallelizable', 'DoNotParallelize'],
  ...['SuppressMessage', 'Obsolete', 'ExcludeFromCodeCoverage', 'MethodImpl', 'WorkItem'],
  ...['public', 'abstract', 'partial', 'async'],
]);

/** The condition on which an option such as `Skip = "why"` leaves a test or a row out. */
function skipCondition(args: readonly Node[]): Node | undefined {
  const reason = ['Skip', 'Ignore', 'IgnoreReason', 'IgnoreMessage', 'Explicit'].flatMap(
    (key) => option(args, key) ?? [],
  )[0];
  if (!reason || isNullish(reason) || reason.hash === FALSE.hash) return undefined;
  const [when, unless] = [option(args, 'SkipWhen'), option(args, 'SkipUnless')];
  if (when || unless) return when ?? not(unless ?? TRUE);
  return isText(reason) ? TRUE : reason;
}

/** `[TestCase(3, ExpectedResult = 4)]` has that result as the last value of its row. */
function rowOf(attribute: Node): Node {
  const args = argumentsOf(attribute);
  const result = option(args, 'ExpectedResult');
  const row = withSpan(list([...positional(args), ...(result ? [result] : [])]), attribute.at);
  const condition = skipCondition(args);
  return condition ? node('attribute', [row, skip('skipped', condition, attribute.at)], 'row', attribute.at) : row;
}

export function unwrapMarkedRow(row: Node): UnwrappedRow | undefined {
  const [values, ...markers] = row.children;
  return row.kind === 'attribute' && values ? { values, markers } : undefined;
}

/** The member that an attribute names by `nameof(Rows)`. A property is lowered as a field, and a method is called. */
function rowsOfMember(attribute: Node, own: Frame): Node {
  const args = argumentsOf(attribute);
  const [first, ...rest] = positional(args);
  const source = first?.kind === 'string' ? name(first.text) : (first ?? attribute);
  const owner = option(args, 'MemberType');
  if (owner) return wrap('spread', member(owner, source.text));
  const isMethod = own.parent !== undefined && isMethodOf(own.parent, source.text);
  return wrap('spread', isMethod || rest.length > 0 ? call(source, rest) : source);
}

function isMethodOf({ names, parent }: Frame, key: string): boolean {
  return names.get(key)?.kind === 'fn' || (parent !== undefined && isMethodOf(parent, key));
}

/** The step that an attribute adds before the test, if it bears on the test. */
function stepOf(attribute: Node): Node | undefined {
  const { at } = attribute;
  const word = lastName(attribute);
  const args = argumentsOf(attribute);
  const condition = word === 'Ignore' || word === 'Explicit' ? TRUE : skipCondition(args);
  if (condition) return skip('skipped', condition, at);
  if (word === 'ExpectedException') return node('expects', positional(args).slice(0, 1), '', at);
  if (/^(Platform|OSCondition|Conditional\w+|Skip[A-Z]\w*|\w+Only(Fact|Theory))$/.test(word))
    return skip('skipped', attribute, at);
  return HARMLESS.has(word) || NAMES_ROWS.has(word) ? undefined : wrap('mark', attribute, at);
}

export function applyAttributes(own: Frame, definition: FunctionNode | ClassNode): void {
  const rows: Node[] = [];
  for (const attribute of definition.decorators) {
    if (attribute.kind === 'pair') {
      const listed = lastName(attribute.value) === 'Values' ? argumentsOf(attribute.value) : [];
      own.tables.push({ pattern: attribute.key, rows: listed.length > 0 ? list(listed) : attribute.value });
      continue;
    }
    const word = lastName(attribute);
    const step = GIVES_ROW.has(word) ? undefined : stepOf(attribute);
    if (step) own.steps.push(step);
    if (GIVES_ROW.has(word)) rows.push(rowOf(attribute));
    if (NAMES_ROWS.has(word)) rows.push(rowsOfMember(attribute, own));
  }
  if (rows.length > 0) own.tables.push({ pattern: list(parametersOf(definition)), rows: list(rows), spread: true });
}
