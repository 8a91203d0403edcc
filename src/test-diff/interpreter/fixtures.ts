// Fixtures, which a test asks for by the names of its parameters.

import { name, pair, string } from '../../syntax/build.ts';
import { node } from '../../syntax/create.ts';
import { argumentsOf, decoratorsOf, parametersOf } from '../../syntax/parts.ts';
import { lastName, option } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Table } from '../suite.ts';
import { lookUpValue } from './names.ts';
import { type Closure, closure, isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';

const rowKeyOf = (fixture: string): string => `(param) ${fixture}`;
const markOf = (definition: Node): Node | undefined =>
  decoratorsOf(definition).find((one) => lastName(one) === 'fixture');

function fixtureNamed(trace: TestTrace, key: string, scope: Scope): Closure | undefined {
  const found = lookUpValue(trace, key, scope) ?? trace.library(scope.file, undefined, key);
  return found && isClosure(found) && markOf(found) ? found : undefined;
}

/** A fixture runs once for a test, however many ask for it. */
export function fixtureValue(trace: TestTrace, key: string, scope: Scope): Node | undefined {
  const fixture = fixtureNamed(trace, key, scope);
  if (!fixture || trace.active.has(fixture.hash)) return undefined;
  if (!trace.fixtures.has(key)) {
    const row = trace.fixtureRows?.find(rowKeyOf(key))?.value;
    const inner = fixture.scope.child();
    if (row) inner.set('(request)', node('map', [pair(string('param'), row)]), 0);
    trace.fixtures.set(key, trace.invoke(closure(fixture, inner)));
  }
  return trace.fixtures.get(key);
}

/** The value of a fixture's parameter `request`, where the fixture has rows. */
export function requestIn(scope: Scope): Node | undefined {
  return scope.own('(request)')?.value;
}

/** A test runs once for each of the `params` of every fixture that it needs, as it does for the rows of a table. */
export function fixtureTables(trace: TestTrace, test: Node, scope: Scope): Table[] {
  const tables: Table[] = [];
  const keys = new Set(scope.file.language.fixtures ? parametersOf(test).map(({ text }) => text) : []);
  for (const key of keys) {
    const fixture = fixtureNamed(trace, key, scope);
    const mark = fixture && markOf(fixture);
    if (!fixture || !mark) continue;
    for (const { text } of parametersOf(fixture)) keys.add(text);
    const rows = option(argumentsOf(mark), 'params');
    if (rows) tables.push({ pattern: name(rowKeyOf(key)), rows: trace.evaluate(rows, fixture.scope) });
  }
  return tables;
}
