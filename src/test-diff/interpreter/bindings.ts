// Gives names their values: declarations, assignments and parameters.

import { list, member, name, number, parameter } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { isNothing, kid, lastName, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { destructure } from '../suite.ts';
import { asCallback } from './callbacks.ts';
import { held, lookUpValue, sharedName } from './names.ts';
import { type Binding, type Closure, isClosure, type Scope } from './scope.ts';
import type { TestTrace } from './test-trace.ts';
import { isForEffect, usageIn } from './usage.ts';

/** Under this prefix, a row's value waits for the test's parameter of the same name. */
export const ROW = '(row) ';

/** Two variables that were made by the same call are still two things. */
function distinct(value: Node, scope: Scope): Node {
  if (!/^(call|variable|await)$/.test(value.kind)) return value;
  const twins = scope.made.get(value.hash) ?? [];
  scope.made.set(value.hash, twins);
  if (!twins.includes(value)) twins.push(value);
  const index = twins.indexOf(value);
  return index === 0 ? value : node('another', [value, number(index)]);
}

export function declare(run: TestTrace, pattern: Node, value: Node, scope: Scope): void {
  for (const [key, part] of destructure(pattern, value)) scope.set(key, part, run.where);
}

/** The variable that an assignment to `key` changes, if there is one already. */
function assigned(key: string, scope: Scope): Binding | undefined {
  const binding = scope.find(key);
  if (!binding || !scope.file.language.assignsLocally || key.includes('.')) return binding;
  return binding.scope.code === scope.code || usageIn(scope.code).borrowed.has(key) ? binding : undefined;
}

function reassign(run: TestTrace, key: string, binding: Binding, value: Node): void {
  if (run.place.ineffective === 'unreachable') return;
  // Under a condition or in a callback, the old value may remain.
  const earlier = binding.where === run.where || isClosure(value) ? undefined : lookUpValue(run, key, binding.scope);
  const conditions = run.place.guards.map(({ condition }) => condition);
  binding.value = earlier && !isClosure(earlier) ? node('maybe', [earlier, value, ...conditions]) : value;
  binding.evaluated = true;
}

/** An assignment to a property or an item is a step. */
function store(run: TestTrace, target: Node, value: Node, scope: Scope): void {
  const place =
    target.kind === 'member' ? member(run.evaluate(kid(target, 0), scope), target.text) : run.evaluate(target, scope);
  run.step(node('assign', [place, asCallback(run, value)]));
}

/** Runs a declaration or an assignment, and gives its value. */
export function bind(run: TestTrace, statement: Node, scope: Scope): Node {
  const target = kid(statement, 0);
  const made = run.watch();
  const value = run.resolve(kid(statement, 1), scope);
  const shared = sharedName(target);
  const isShared = shared !== undefined && /^(self|this)\./.test(shared);
  if (!isShared && /^(member|index|unary)$/.test(target.kind)) {
    store(run, target, value, scope);
    return value;
  }

  run.computedHashes.add(value.hash);
  const declares = statement.kind === 'let';
  if (!isShared && (declares || !assigned(target.text, scope)) && isForEffect(statement, scope.code)) {
    if (value.kind !== 'outcome') run.step(value);
    run.markIneffective(
      made().filter(({ pending }) => pending),
      'unawaited',
    );
  }
  const parts = isShared ? [[shared, value] as const] : destructure(target, distinct(value, scope));
  for (const [key, part] of parts) {
    const given = isNothing(part) ? distinct(held(key, part, scope), scope) : held(key, part, scope);
    const existing = declares ? undefined : assigned(key, scope);
    if (existing) reassign(run, key, existing, given);
    else if (isShared) run.shared.set(key, given, run.where);
    else if (declares) scope.set(key, given, run.where);
    else {
      // A variable that the file does not declare belongs to the code under test.
      const isForeign = !scope.file.language.assignsLocally && key !== '_';
      if (isForeign) store(run, name(key), given, scope);
      scope.home.set(key, given, run.where);
    }
  }
  return value;
}

/** A fixture runs once for a test, however many ask for it. */
function fixture(run: TestTrace, key: string, scope: Scope): Node | undefined {
  const found = lookUpValue(run, key, scope) ?? run.library(scope.file, undefined, key);
  if (!found || !isClosure(found) || run.active.has(found.hash)) return undefined;
  if (!kid(found, 2).children.some((mark) => lastName(mark) === 'fixture')) return undefined;
  if (!run.fixtures.has(key)) run.fixtures.set(key, run.invoke(found));
  return run.fixtures.get(key);
}

const nameOf = (pattern: Node): string => (pattern.kind === 'default' ? kid(pattern, 0) : pattern).text;

function argumentFor(pattern: Node, index: number, args: readonly Node[], { file }: Scope): Node {
  const given = file.language.fixtures ? positional(args) : args;
  if (pattern.kind === 'spread') return list(given.slice(index));
  return (file.language.fixtures ? option(args, nameOf(pattern)) : undefined) ?? given[index] ?? NOTHING;
}

/** An argument that the runner or unknown code gives: a fixture, or a value that is known only by its position. */
function unknownArgument(run: TestTrace, pattern: Node, index: number, definition: Closure): Node {
  const key = nameOf(pattern);
  const isInjected = definition.scope.file.language.fixtures && definition.text !== '' && key !== '';
  if (!isInjected) return parameter(key, index, run.place.callbackDepth);
  return fixture(run, key, definition.scope) ?? name(key);
}

export function bindParameters(
  run: TestTrace,
  definition: Closure,
  args: readonly Node[] | undefined,
  scope: Scope,
): void {
  const patterns = kid(definition, 0).children.filter(({ text }) => text !== 'self' && text !== 'cls');
  const takesRow = !args && run.place.callbackDepth === 0;
  for (const [index, written] of patterns.entries()) {
    const given = args ? argumentFor(written, index, args, scope) : unknownArgument(run, written, index, definition);
    const pattern = written.kind === 'spread' ? kid(written, 0) : written;
    const value = pattern.kind === 'default' && isNothing(given) ? run.resolve(kid(pattern, 1), scope) : given;
    for (const [key, part] of destructure(pattern, value)) {
      const fromRow = takesRow ? definition.scope.find(ROW + key)?.value : undefined;
      scope.set(key, fromRow ?? part, run.where);
    }
  }
}
