// Gives names their values: declarations, assignments and parameters.

import { binding, list, member, name, number, parameter } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { entryValue, isKind, parametersOf } from '../../syntax/parts.ts';
import { destructure } from '../../syntax/patterns.ts';
import { isNothing, option, positional } from '../../syntax/query.ts';
import type { BindingNode, Node } from '../../syntax/tree.ts';
import { isContainer } from '../../syntax/values.ts';
import { asCallback } from './callbacks.ts';
import { fixtureValue, requestIn } from './fixtures.ts';
import { asVariableIfChanged, lookUpValue, sharedName } from './names.ts';
import { isPending } from './recorded-assertion.ts';
import type { Binding, Closure } from './scope.ts';
import { isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { isForEffect, isUnread, usageIn } from './usage.ts';

/** Under this prefix, a row's value waits for the test's parameter of the same name. */
export const ROW = '(row) ';

/** Two variables that were made by the same call are still two things. */
function distinct(value: Node, scope: Scope): Node {
  if (!isKind(value, 'call', 'variable', 'await')) return value;
  const equalValues = scope.madeValues.get(value.hash) ?? [];
  scope.madeValues.set(value.hash, equalValues);
  if (!equalValues.includes(value)) equalValues.push(value);
  const index = equalValues.indexOf(value);
  return index === 0 ? value : node('another', [value, number(index)]);
}

export function declare(trace: TestTrace, pattern: Node, value: Node, scope: Scope): void {
  for (const [key, part] of destructure(pattern, value)) scope.set(key, part, trace.conditionsHash);
}

/** The variable that an assignment to `key` changes, if there is one already. */
function assignedVariable(key: string, scope: Scope): Binding | undefined {
  const found = scope.find(key);
  if (!found || !scope.file.language.assignsLocally || key.includes('.')) return found;
  return found.scope.code === scope.code || usageIn(scope.code).outerNames.has(key) ? found : undefined;
}

function reassign(trace: TestTrace, key: string, variable: Binding, value: Node): void {
  if (trace.place.ineffective === 'unreachable') return;
  // Under a condition or in a callback, the old value may remain.
  const isCertain = variable.conditionsHash === trace.conditionsHash || isClosure(value);
  const earlier = isCertain ? undefined : lookUpValue(trace, key, variable.scope);
  const conditions = trace.place.guards.map(({ condition }) => condition);
  variable.value = earlier && !isClosure(earlier) ? node('maybe', [earlier, value, ...conditions]) : value;
  variable.evaluated = true;
}

/** An assignment to a property or an item is a step. */
function store(trace: TestTrace, target: Node, value: Node, scope: Scope): void {
  const place =
    target.kind === 'member'
      ? member(trace.evaluate(target.object, scope), target.property)
      : trace.evaluate(target, scope);
  trace.step(binding('assign', place, asCallback(trace, value)));
}

/** Assigns to a name that has no variable yet. */
function assignUndeclared(trace: TestTrace, key: string, value: Node, scope: Scope): void {
  // A variable that the file does not declare belongs to the code under test.
  if (!scope.file.language.assignsLocally && key !== '_') store(trace, name(key), value, scope);
  scope.functionScope.set(key, value, trace.conditionsHash);
}

function holdsOnlyFunctions(value: Node): boolean {
  return (
    isContainer(value) && value.children.every((item) => entryValue(item).kind === 'action' || item.kind === 'action')
  );
}

/** Runs a declaration or an assignment, and gives its value. */
export function bind(trace: TestTrace, statement: BindingNode, scope: Scope): Node {
  const { target } = statement;
  const recorded = trace.watch();
  const value = trace.resolve(statement.value, scope);
  const path = sharedName(target);
  const sharedKey = path?.startsWith('self.') || path?.startsWith('this.') ? path : undefined;
  if (!sharedKey && isKind(target, 'member', 'index', 'unary')) {
    store(trace, target, value, scope);
    return value;
  }

  trace.computedHashes.add(value.hash);
  trace.moments.note(value);
  const isDeclaration = statement.kind === 'let';
  const makesVariable = !sharedKey && (isDeclaration || !assignedVariable(target.text, scope));
  if (makesVariable && isForEffect(statement, scope.code)) {
    if (value.kind !== 'outcome') trace.step(value);
    trace.markIneffective(recorded().filter(isPending), 'unawaited');
  }
  // Nothing can call the functions in a table that nothing reads.
  if (makesVariable && holdsOnlyFunctions(value) && isUnread(target, scope.code))
    trace.markIneffective(recorded(), 'unreachable');
  const parts = sharedKey ? [[sharedKey, value] as const] : destructure(target, distinct(value, scope));
  for (const [key, part] of parts) {
    const stored = asVariableIfChanged(key, part, scope);
    const given = isNothing(part) ? distinct(stored, scope) : stored;
    const existing = isDeclaration ? undefined : assignedVariable(key, scope);
    if (existing) reassign(trace, key, existing, given);
    else if (sharedKey) trace.shared.set(key, given, trace.conditionsHash);
    else if (isDeclaration) scope.set(key, given, trace.conditionsHash);
    else assignUndeclared(trace, key, given, scope);
  }
  return value;
}

function nameOfParameter(pattern: Node): string {
  return (pattern.kind === 'default' ? pattern.target : pattern).text;
}

function argumentFor(pattern: Node, index: number, args: readonly Node[], { file }: Scope): Node {
  const hasKeywords = file.language.fixtures;
  const given = hasKeywords ? positional(args) : args;
  if (pattern.kind === 'spread') return list(given.slice(index));
  const byKeyword = hasKeywords ? option(args, nameOfParameter(pattern)) : undefined;
  return byKeyword ?? given[index] ?? NOTHING;
}

/** An argument that the runner or unknown code gives: a fixture, or a value that is known only by its position. */
function unknownArgument(trace: TestTrace, pattern: Node, index: number, definition: Closure): Node {
  const key = nameOfParameter(pattern);
  const isInjected = definition.scope.file.language.fixtures && definition.text !== '' && key !== '';
  if (!isInjected) return parameter(key, index, trace.place.callbackDepth);
  const request = key === 'request' ? requestIn(definition.scope) : undefined;
  return request ?? fixtureValue(trace, key, definition.scope) ?? name(key);
}

export function bindParameters(
  trace: TestTrace,
  definition: Closure,
  args: readonly Node[] | undefined,
  scope: Scope,
): void {
  const patterns = parametersOf(definition).filter(({ text }) => text !== 'self' && text !== 'cls');
  const takesRow = !args && trace.place.callbackDepth === 0;
  for (const [index, written] of patterns.entries()) {
    const given = args ? argumentFor(written, index, args, scope) : unknownArgument(trace, written, index, definition);
    const pattern = written.kind === 'spread' ? written.value : written;
    const value = pattern.kind === 'default' && isNothing(given) ? trace.resolve(pattern.value, scope) : given;
    for (const [key, part] of destructure(pattern, value)) {
      const fromRow = takesRow ? definition.scope.find(ROW + key)?.value : undefined;
      scope.set(key, fromRow ?? part, trace.conditionsHash);
    }
  }
}
