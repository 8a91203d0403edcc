// Gives names their values: declarations, assignments and parameters.
import { destructure } from '../suite.ts';
import {
  holds,
  isNothing,
  kid,
  lastName,
  list,
  NOTHING,
  type Node,
  name,
  node,
  number,
  option,
  positional,
} from '../syntax/node.ts';
import { evaluate, held, lazily, lookUpValue, sharedName } from './expressions.ts';
import { usageIn } from './names.ts';
import type { Run } from './run.ts';
import { type Closure, isClosure, type Scope } from './scope.ts';

/** Two variables that were made by the same call are still two things. */
function distinct(value: Node, scope: Scope): Node {
  if (!/^(call|variable|await)$/.test(value.kind)) return value;
  const twins = scope.made.get(value.hash) ?? [];
  scope.made.set(value.hash, twins);
  if (!twins.includes(value)) twins.push(value);
  const index = twins.indexOf(value);
  return index === 0 ? value : node('another', [value, number(index)]);
}

/** Nothing reads the names, so the value is computed for its effect. */
export function isUnused(pattern: Node, written: Node, scope: Scope): boolean {
  const { mentions } = usageIn(scope.code);
  const unread = ([key]: [string, Node]): boolean => key === '_' || (mentions.get(key) ?? 0) < 2;
  return (
    destructure(pattern, NOTHING).every(unread) &&
    written.kind !== 'fn' &&
    holds(written, ({ kind }) => kind === 'call')
  );
}

export function bind(run: Run, statement: Node, scope: Scope): void {
  const [pattern, written] = [kid(statement, 0), kid(statement, 1)];
  const value = lazily(run, written, scope);
  const shared = sharedName(pattern);
  const owned = shared !== undefined && /^(self|this)\./.test(shared);
  if (!owned && /^(member|index|unary)$/.test(pattern.kind)) {
    const target =
      pattern.kind === 'member'
        ? node('member', [evaluate(run, kid(pattern, 0), scope)], pattern.text)
        : evaluate(run, pattern, scope);
    run.step(node('assign', [target, isClosure(value) ? evaluate(run, written, scope) : value]));
    return;
  }
  run.computed.add(value.hash);
  const declares = statement.kind === 'let';
  if (
    !owned &&
    value.kind !== 'outcome' &&
    (declares || !scope.find(pattern.text)) &&
    isUnused(pattern, written, scope)
  )
    run.step(value);
  for (const [key, part] of owned ? [[shared, value] as const] : destructure(pattern, distinct(value, scope))) {
    const existing = declares ? undefined : scope.find(key);
    const given = isNothing(part) ? distinct(held(key, part, scope), scope) : held(key, part, scope);
    if (!existing) (owned ? (scope.find('(test)')?.scope ?? scope) : scope).set(key, given, run.where);
    else if (run.place.flaw !== 'unreachable') {
      // Under a condition or in a callback, the old value may remain.
      const earlier = existing.where === run.where || isClosure(given) ? undefined : lookUpValue(run, key, scope);
      const conditions = run.place.guards.map(({ condition }) => condition);
      const merged = earlier && !isClosure(earlier) ? node('maybe', [earlier, given, ...conditions]) : given;
      Object.assign(existing, { value: merged, evaluated: true });
    }
  }
}

function fixture(run: Run, key: string, scope: Scope): Node | undefined {
  const found = lookUpValue(run, key, scope) ?? run.library(scope.file, undefined, key);
  if (
    !found ||
    !isClosure(found) ||
    run.active.has(found.hash) ||
    !kid(found, 2).kids.some((mark) => lastName(mark) === 'fixture')
  )
    return undefined;
  // A fixture runs once for a test, however many ask for it.
  const home = scope.find('(test)')?.scope ?? scope;
  if (!home.own(`(fixture ${key})`)) home.set(`(fixture ${key})`, run.walker.invoke(run, found, undefined), 0);
  return home.own(`(fixture ${key})`)?.value;
}

/** Without `args`, a parameter is a row's value, a fixture, or known only by its position. */
export function bindParameters(
  run: Run,
  { kids, scope: outer, text }: Closure,
  args: readonly Node[] | undefined,
  scope: Scope,
): void {
  const parameters = (kids[0]?.kids ?? []).filter((parameter) => !/^(self|cls)$/.test(parameter.text));
  const named = outer.file.language.fixtures === true;
  const given = args && named ? positional(args) : args;
  for (const [index, parameter] of parameters.entries()) {
    const key = (parameter.kind === 'default' ? kid(parameter, 0) : parameter).text;
    const injected = !given && named && text !== '' && key !== '';
    const unknown = injected
      ? name(key)
      : { ...node('parameter', [number(index), number(run.place.callbacks)]), text: key };
    const value =
      parameter.kind === 'spread' && given
        ? list(given.slice(index))
        : given
          ? ((named ? option(args ?? [], key) : undefined) ?? given[index] ?? NOTHING)
          : ((injected ? fixture(run, key, outer) : undefined) ?? unknown);
    const pattern = parameter.kind === 'spread' ? kid(parameter, 0) : parameter;
    const defaulted = pattern.kind === 'default' && isNothing(value) ? lazily(run, kid(pattern, 1), scope) : value;
    for (const [local, part] of destructure(pattern, defaulted)) {
      const row = given || run.place.callbacks > 0 ? undefined : outer.find(`(row ${local})`)?.value;
      scope.set(
        local,
        row ?? (pattern.kind === 'map' && !given ? { ...node('parameter', [name(local)]), text: local } : part),
        run.where,
      );
    }
  }
}
