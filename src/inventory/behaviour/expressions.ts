// Evaluates an expression as far as the text allows: names become their values, and helpers are followed.
import { lookUp, pick } from '../suite.ts';
import {
  dotted,
  isNothing,
  kid,
  lastName,
  member,
  type Node,
  name,
  node,
  not,
  placed,
  string,
  TRUE,
  UNDEFINED,
} from '../syntax/node.ts';
import { recognise } from './assertions.ts';
import { condition, truthOf } from './claims.ts';
import { usageIn } from './names.ts';
import type { Run } from './run.ts';
import { type Binding, type Closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';

const MAX_CALLS = 24;
/** Calls that replace a part of the code under test, wherever their result goes. */
const PATCHING =
  /^(spyOn|stub|mock|doMock|patch|setattr|defineProperty|useFakeTimers|mockStatic)$|^mock(Return|Resolved|Rejected|Implementation)/;
const DEFERRING = /^(setTimeout|setImmediate|setInterval|queueMicrotask|process\.nextTick)$/;
/** The value of a call that has been accounted for, as an assertion or as a helper's steps. */
export const outcome = (value: Node): Node => node('outcome', [value]);

export function closure(definition: Node, scope: Scope): Closure {
  return { ...definition, scope };
}

/** A container that is filled later is not the literal that it starts as. */
export function held(key: string, value: Node, scope: Scope): Node {
  const changing = /^(list|map|number|string|constant)$/.test(value.kind) && usageIn(scope.code).mutated.has(key);
  return changing || isNothing(value) ? node('variable', [value], '', value.at) : value;
}

function imported(run: Run, definition: Node, scope: Scope): Node {
  const [module, part] = definition.kids.map(({ text }) => text) as [string, string];
  const library = scope.file.language.libraries?.[module.replace(/^node:/, '')];
  if (library)
    return [...library.split('.').slice(1), ...(part ? [part] : [])].reduce(member, name(library.replace(/\..*/, '')));
  const found = run.library(scope.file, module, part || 'default');
  if (!found) run.imports.set(part || definition.text, definition);
  return found ?? name(part || definition.text);
}

function force(run: Run, key: string, binding: Binding): Node {
  if (binding.evaluated) return binding.value;
  const { value, scope } = binding;
  // A definition that mentions itself sees a name.
  Object.assign(binding, { evaluated: true, value: name(key) });
  if (value.kind === 'import') binding.value = imported(run, value, scope);
  else if (value.kind !== 'class') {
    if (value.kind !== 'fn') run.trail.add(value);
    binding.value = held(
      key,
      run.within({ guards: [], flaw: undefined, statement: value }, () => lazily(run, value, scope)),
      scope,
    );
  }
  return binding.value;
}

export function lookUpValue(run: Run, key: string, scope: Scope): Node | undefined {
  const binding = scope.find(key);
  return binding && force(run, key, binding);
}

/** `self.a`, `this.a` and `t.context.a` are variables that hooks and tests share. */
export function sharedName(value: Node): string | undefined {
  if (value.kind !== 'member') return undefined;
  const owner = kid(value, 0);
  if (owner.kind === 'name') return `${owner.text === 'cls' ? 'self' : owner.text}.${value.text}`;
  return owner.kind === 'member' && owner.text === 'context' ? `this.${value.text}` : undefined;
}

function property(run: Run, value: Node, scope: Scope): Node {
  const key = sharedName(value);
  const shared = key && lookUpValue(run, key, scope);
  if (shared) return shared;
  const object = forced(run, chain(run, kid(value, 0), scope));
  const found = pick(object, string(value.text));
  // A struct's field that a row leaves out has its zero value.
  const absent =
    found.kind === 'member' && kid(found, 0) === object && object.kind === 'map' && run.place.row?.hash === object.hash;
  return absent ? UNDEFINED : found;
}

/** A function that is handed to code which cannot be read is taken to be called. */
function forced(run: Run, value: Node, change: Parameters<Run['aside']>[0] = {}): Node {
  if (!isClosure(value)) return value;
  if (run.active.has(value.hash) || run.active.size > MAX_CALLS) return name(value.text);
  return run.aside({ callbacks: run.place.callbacks + 1, ...change }, () => {
    const returned = forced(run, run.walker.invoke(run, value, undefined));
    if (returned.kind !== 'outcome' && !isNothing(returned)) run.step(returned);
  });
}

function resolved(run: Run, written: Node, arity: number, scope: Scope): Node {
  const overload = written.kind === 'name' ? lookUpValue(run, `${written.text}/${arity}`, scope) : undefined;
  const callee = overload ?? chain(run, written, scope);
  if (isClosure(callee) || !/^(name|member)$/.test(callee.kind)) return callee;
  const owner = kid(written, 0);
  const definition = lookUp(scope.file.root, owner.text);
  const module =
    written.kind === 'name' || owner.text === 'self'
      ? undefined
      : definition?.kind === 'import'
        ? `${kid(definition, 0).text}.${kid(definition, 1).text}`
        : dotted(owner);
  run.unread.add(callee.text);
  return (
    (module !== '' &&
      (run.library(scope.file, module, `${callee.text}/${arity}`) ?? run.library(scope.file, module, callee.text))) ||
    callee
  );
}

function special(run: Run, callee: Node, args: readonly Node[], scope: Scope): boolean {
  const path = dotted(callee);
  const has = (key: 'skips' | 'skipsIf' | 'skipsUnless' | 'inert' | 'subtests'): boolean =>
    scope.file.frameworks.some((framework) => framework[key]?.test(path));
  const [first = TRUE] = args;
  const action = args.find(isClosure);
  if (has('skips')) run.skip('skipped', TRUE);
  else if (has('skipsIf')) run.skip('skipped', forced(run, first));
  else if (has('skipsUnless'))
    run.skip(
      'skipped',
      not(
        /assumeTrue$/.test(path)
          ? first
          : node(
              'call',
              args.slice(0, 2).map((arg) => forced(run, arg)),
              lastName(callee),
            ),
      ),
    );
  else if (has('subtests') && action) {
    const part =
      [run.place.part, first.kind === 'string' ? first.text : undefined].filter(Boolean).join(' > ') || undefined;
    run.within({ part }, () => {
      for (const entry of args[1]?.kind === 'map' ? args[1].kids : [])
        if (/^(skip|todo)$/.test(kid(entry, 0).text)) run.skip('skipped', kid(entry, 1));
      forced(run, action, { callbacks: run.place.callbacks });
    });
  } else return has('inert') && args.every((arg) => !isClosure(arg));
  return true;
}

function called(run: Run, value: Node, scope: Scope): Node {
  const [written = value, ...given] = value.kids;
  if (written.kind === 'member' && written.text === 'forEach' && given[0]?.kind === 'fn') {
    const action = given[0];
    forEachRow(run, { pattern: name('(row)'), rows: kid(written, 0) }, scope, (inner) => {
      const [first, asynchronous] = [run.checks.length, kid(action, 2).kids.length > 0];
      run.walker.invoke(run, closure(action, inner), [inner.find('(row)')?.value ?? UNDEFINED]);
      if (asynchronous) run.spoil(first, 'unawaited');
      return true;
    });
    return outcome(TRUE);
  }
  const first = run.checks.length;
  const callee =
    written.kind === 'member' && written.text === 'catch'
      ? member(forced(run, lazily(run, kid(written, 0), scope)), 'catch')
      : resolved(run, written, given.length, scope);
  const lazy = given.map((arg) => lazily(run, arg, scope));
  if (isClosure(callee) && !run.active.has(callee.hash) && run.active.size <= MAX_CALLS) {
    const before = run.checks.length;
    const returned = run.walker.invoke(run, callee, lazy);
    if (kid(callee, 2).kids.some(({ text }) => text === 'async'))
      for (const check of run.checks.slice(before)) check.pending = true;
    return isNothing(returned) ? outcome(returned) : returned;
  }
  if (special(run, callee, lazy, scope)) return outcome(TRUE);
  const [path, alarms, before] = [dotted(callee), run.alarms, run.checks.length];
  const later = DEFERRING.test(path) || callee.text === 'catch';
  const args = lazy.map((arg) => forced(run, arg, later && isClosure(arg) ? run.assuming(name(callee.text)) : {}));
  if (callee.text === 'then') for (const check of run.checks.slice(before)) check.pending = true;
  if (callee.text === 'catch' && run.alarms === alarms && args[0]?.kind === 'action') run.spoil(first, 'swallowed');
  if (callee.text === 'catch_unwind') run.spoil(before, 'swallowed');
  if (callee.kind === 'parameter' && args.length === 0) return outcome(TRUE);
  if (/^(done|next|reject|cb|callback)$/.test(written.text) && args.length > 0) run.alarms++;
  const result = node('call', [isClosure(callee) ? name(callee.text) : callee, ...args], '', value.at);
  if (PATCHING.test(callee.text)) run.step(result);
  return result;
}

/** An expression that more words may follow, so that it is too early to ask whether it asserts. */
function chain(run: Run, value: Node, scope: Scope): Node {
  run.spend();
  switch (value.kind) {
    case 'name':
      return lookUpValue(run, value.text, scope) ?? value;
    case 'fn':
      return closure(value, scope);
    case 'member':
      return property(run, value, scope);
    case 'call':
      return called(run, value, scope);
    case 'block':
    case 'if':
      return run.walker.invoke(run, closure(node('fn', [node('list'), value]), scope), []);
    default:
  }
  if (value.kids.length === 0) return value;
  if (value.kind === 'choice' || (value.kind === 'op' && /^(&&|\|\|)$/.test(value.text))) {
    const test = evaluate(run, kid(value, 0), scope);
    const branches = value.kids
      .slice(1)
      .map((branch, index) =>
        run.within(run.assuming(index > 0 || value.text === '||' ? not(test) : test), () =>
          evaluate(run, branch, scope),
        ),
      );
    const chosen = value.kind === 'choice' && truthOf(test) !== undefined ? branches[truthOf(test) ? 0 : 1] : undefined;
    return chosen ?? node(value.kind, [test, ...branches], value.text, value.at);
  }
  const kids = value.kids.map((item) => evaluate(run, item, scope));
  const [head = value, key = value] = kids;
  if (value.kind === 'await' && head.kind === 'outcome') return head;
  if (value.kind === 'index' && kids.length === 2) return pick(head, key);
  return kids.every((item, index) => item === value.kids[index]) ? value : node(value.kind, kids, value.text, value.at);
}

/** A failure under a condition asserts the opposite of that condition. */
export function fail(run: Run, scope: Scope): void {
  const { guards } = run.place;
  const last = guards.at(-1);
  const found = last ? condition(last.condition, true, scope.file.language.typed === true) : [];
  for (const claim of found) run.assert(claim, guards.slice(0, -1));
  if (!last) run.assert({ relation: 'fail', negated: false, subject: TRUE, expected: [] });
}

/** Like `evaluate`, but a function stays a function. */
export function lazily(run: Run, written: Node, scope: Scope): Node {
  const first = run.checks.length;
  const value = chain(run, written, scope);
  if (!/^(call|member)$/.test(value.kind) || !/^(call|member)$/.test(written.kind)) return value;
  const found = recognise(value, scope.file.frameworks, scope.file.language.typed === true);
  if (!found) return value.at ? value : placed(value, written.at);
  // An assertion inside code that is expected to throw is what satisfies that expectation.
  const thrower = found.claims.find(({ relation, negated }) => relation === 'throws' && !negated);
  if (thrower?.expected.every((type) => /Assert|^(Error|Throwable)$/.test(lastName(type))))
    run.spoil(first, 'swallowed');
  for (const claim of found.claims)
    claim.relation === 'fail' ? fail(run, scope) : run.assert(claim, undefined, found.pending);
  return outcome(found.claims[0]?.subject ?? TRUE);
}

export function evaluate(run: Run, written: Node, scope: Scope): Node {
  return forced(run, lazily(run, written, scope));
}
