// What annotations and modifiers do to a test or a class.

import { call, FALSE, list, name, skip, string, TRUE, wrap } from '../../syntax/build.ts';
import { node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, decoratorsOf, entryKey, entryValue, firstArgumentOf, parametersOf } from '../../syntax/parts.ts';
import { isNothing, lastName, option, positional } from '../../syntax/query.ts';
import type { ClassNode, FunctionNode, Node } from '../../syntax/tree.ts';
import type { Frame } from '../../test-diff/suite.ts';

/** `@Test`, `@ParameterizedTest` and the like. */
export const TEST_ANNOTATION = /^(Test|\w+Test|TestFactory|TestTemplate|Theory|Property)$/;
/** These have no bearing on whether a test runs, or on what it does. */
const HARMLESS = new Set([
  ...['DisplayName', 'DisplayNameGeneration', 'Nested', 'Order', 'Timeout', 'private', 'static', 'abstract'],
  ...['SuppressWarnings', 'Override', 'Deprecated', 'SafeVarargs', 'Nullable', 'CanIgnoreReturnValue'],
]);
const SOURCES_OF_ROWS = ['ValueSource', 'CsvSource', 'MethodSource'];

export function isAnnotated(definition: Node, ...names: readonly string[]): boolean {
  return decoratorsOf(definition).some((annotation) => names.includes(lastName(annotation)));
}

export function hasAnnotationLike(definition: Node, pattern: RegExp): boolean {
  return decoratorsOf(definition).some((annotation) => pattern.test(lastName(annotation)));
}

/** The values in `@Source({1, 2})`, `@Source(value = 1)` or `@Source(ints = {1, 2})`. */
function valuesOf(annotation: Node): readonly Node[] {
  const args = argumentsOf(annotation);
  const value =
    positional(args)[0] ??
    option(args, 'value') ??
    option(args, 'textBlock') ??
    entryValue(firstArgumentOf(annotation));
  if (isNothing(value)) return [];
  return value.kind === 'list' ? value.items : [value];
}

function csvRows({ text, at }: Node): Node[] {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => withSpan(list(line.split(/[,|]/).map((cell) => string(cell.trim()))), at));
}

/** The rows that an annotation gives, or undefined if it is no source of rows. */
function rowsOf(annotation: Node, testName: string): readonly Node[] | undefined {
  const values = valuesOf(annotation);
  switch (lastName(annotation)) {
    case 'ValueSource':
      return values;
    case 'CsvSource':
      return values.flatMap(csvRows);
    case 'MethodSource': {
      const methods = values.length > 0 ? values.map(({ text }) => text) : [testName];
      return methods.map((method) => wrap('spread', call(name(method), [])));
    }
    case 'NullSource':
    case 'EmptySource':
    case 'NullAndEmptySource':
      return [annotation];
    default:
      return undefined;
  }
}

/** Which constants an enum has is not known here, only that `names` picks among them. */
function enumRows(annotation: Node): Node {
  const args = argumentsOf(annotation);
  return option(args, 'names') ? call(name('filter'), args) : call(name('values'), valuesOf(annotation));
}

/** The step that an annotation adds before the test, if it bears on the test. */
function stepOf(annotation: Node): Node | undefined {
  const { at } = annotation;
  const word = lastName(annotation);
  const args = argumentsOf(annotation);
  const isOff = word === 'Disabled' || word === 'Ignore' || option(args, 'enabled')?.hash === FALSE.hash;
  if (isOff) return skip('skipped', TRUE, at);
  if (word.startsWith('Disabled') || word.startsWith('Enabled')) {
    const conditions = args.filter((arg) => entryKey(arg).text !== 'disabledReason');
    return skip('skipped', call(name(word), conditions), at);
  }
  const expectedError = option(args, 'expected') ?? option(args, 'expectedExceptions');
  if (expectedError) return node('expects', [expectedError], '', at);
  return TEST_ANNOTATION.test(word) || HARMLESS.has(word) ? undefined : wrap('mark', annotation, at);
}

export function applyAnnotations(own: Frame, definition: FunctionNode | ClassNode): void {
  const pattern = list(parametersOf(definition));
  const rows: Node[] = [];
  for (const annotation of definition.decorators) {
    const given = rowsOf(annotation, definition.name);
    if (given) {
      rows.push(...given);
    } else if (lastName(annotation) === 'EnumSource') {
      own.tables.push({ pattern, rows: enumRows(annotation), spread: true });
    } else {
      const step = stepOf(annotation);
      if (step) own.steps.push(step);
    }
  }
  if (isAnnotated(definition, ...SOURCES_OF_ROWS)) own.tables.push({ pattern, rows: list(rows), spread: true });
}
