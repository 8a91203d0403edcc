// Walks through statements, and keeps track of what can still be reached and on which conditions.
import { destructure } from '../suite.ts';
import {
  argumentsOf,
  dotted,
  isNothing,
  kid,
  lastName,
  NOTHING,
  type Node,
  name,
  node,
  not,
  placed,
  TRUE,
} from '../syntax/node.ts';
import { helperClaim, recognise } from './assertions.ts';
import { bind, bindParameters, isUnused } from './bindings.ts';
import { isTautology, truthOf } from './claims.ts';
import { closure, evaluate, fail, lazily, outcome } from './expressions.ts';
import type { Run } from './run.ts';
import { type Closure, isClosure, type Scope } from './scope.ts';
import { forEachRow } from './tables.ts';

/** How a statement leaves: on to the next, or by one of the words that jump. */
type Exit = 'on' | 'return' | 'throw' | 'break' | 'continue' | 'goto';

const CATCHES_FAILURES = /^(\w*Assert\w*|Failed|Exception|BaseException|Throwable|Error)$/;
const ENDS_PROCESS = /^(process\.exit|(os|sys)\._?[eE]xit|System\.exit|runtime\.Goexit|(std\.)?process\.exit|exit)$/;

const leave = (run: Run, cause = run.place.statement.at): void =>
  run.move(run.place.flaw ? {} : { flaw: 'unreachable', cause });

function swallows(types: readonly Node[], scope: Scope): boolean {
  // In Java, a failed assertion is an Error, which Exception does not cover.
  const spared = scope.file.language.typed ? 'Exception' : '';
  return types.length === 0 || types.some(({ text }) => CATCHES_FAILURES.test(text) && text !== spared);
}

function branch(run: Run, statement: Node, scope: Scope, results: Node[]): Exit {
  const test = placed(evaluate(run, kid(statement, 0), scope), statement.at);
  const arms = [test, not(test)].map((condition, index) => {
    const [first, alarms, skips] = [run.checks.length, run.alarms, run.skips.length];
    const change = run.assuming(condition);
    let rest = run.place.guards;
    const exit = run.within(change, () => {
      const how = execute(run, kid(statement, index + 1), scope, results);
      rest = run.place.guards.slice((change.guards ?? rest).length);
      return how;
    });
    const loud = run.alarms > alarms || run.skips.length > skips;
    return { condition, exit, loud, rest, guard: change.guards?.at(-1), checks: run.checks.slice(first) };
  });
  const [then, otherwise] = arms as [(typeof arms)[0], (typeof arms)[0]];
  const subjects = new Set(then.checks.map(({ subject }) => subject.hash));
  if (otherwise.checks.some((check) => subjects.has(check.subject.hash) && !isTautology(check)))
    for (const { guard } of arms) if (guard) guard.balanced = true;
  const possible = arms.filter(({ condition }) => truthOf(condition) !== false);
  if (possible.every(({ exit }) => exit !== 'on')) {
    leave(run, statement.at);
    return possible[0]?.exit ?? 'on';
  }
  // After a branch that leaves without having checked anything, the rest runs only if it was not taken.
  for (const { exit, loud, condition, rest } of possible) {
    if (exit !== 'on' && !loud) run.move(run.assuming(placed(not(condition), statement.at)));
    else if (exit === 'on') run.move({ guards: [...run.place.guards, ...rest] });
  }
  return 'on';
}

/** Runs a body that is expected to throw. */
function expectThrow(run: Run, expected: readonly Node[], act: () => void): Node {
  const first = run.checks.length;
  const subject = run.aside({}, act);
  if (expected.some(({ text }) => /Assert/.test(text))) run.spoil(first, 'swallowed');
  run.assert({ relation: 'throws', negated: false, subject, expected });
  return outcome(subject);
}

function attempt(run: Run, statement: Node, scope: Scope, results: Node[]): Exit {
  const [body = NOTHING, cleanup = NOTHING, ...handlers] = statement.kids;
  const last = body.kids.at(-1) ?? NOTHING;
  const caught = (handler: Node, value: Node): void => {
    for (const [key] of destructure(kid(handler, 1), NOTHING)) scope.set(key, value, run.where);
  };
  // `try { act(); fail(); } catch (Expected e) { … }` is how a throw was expected before there were matchers for it.
  if (handlers[0] && (/^(fail|unreachable)$/.test(lastName(last)) || last.kind === 'throw') && body.kids.length > 1) {
    const thrown = expectThrow(run, kid(handlers[0], 0).kids, () =>
      execute(run, node('block', body.kids.slice(0, -1)), scope, results),
    );
    caught(handlers[0], thrown);
    run.within({}, () => execute(run, kid(handlers[0] as Node, 2), scope, results));
    return execute(run, cleanup, scope, results);
  }
  const first = run.checks.length;
  let after = run.place;
  const exit = run.within({}, () => {
    const how = execute(run, body, scope, results);
    after = run.place;
    return how;
  });
  const inside = new Set(run.checks.slice(first));
  const quiet: Node[] = [];
  for (const handler of handlers) {
    const [alarms, checks, thrown] = [run.alarms, run.checks.length, placed(name('thrown'), statement.at)];
    caught(handler, thrown);
    const how = run.within(run.assuming(thrown), () => execute(run, kid(handler, 2), scope, results));
    const idle =
      run.alarms - alarms <=
      run.checks.slice(checks).filter((check) => isTautology(check) || check.relation === 'exists').length;
    if (idle && swallows(kid(handler, 0).kids, scope)) run.spoil(first, 'swallowed', (check) => inside.has(check));
    if (idle && how !== 'on') quiet.push(not(thrown));
  }
  if (execute(run, cleanup, scope, results) === 'return') run.spoil(first, 'swallowed');
  if (exit !== 'throw' || handlers.length === 0)
    run.move({ guards: after.guards, flaw: run.place.flaw ?? after.flaw, cause: run.place.cause ?? after.cause });
  for (const condition of quiet) run.move(run.assuming(placed(condition, statement.at)));
  return handlers.length > 0 && exit === 'throw' ? 'on' : exit;
}

function managed(run: Run, statement: Node, scope: Scope, results: Node[]): Exit {
  const [pattern = NOTHING, written = NOTHING] = kid(statement, 0).kids;
  const body = (): Exit => execute(run, kid(statement, 1), scope, results);
  const bindAs = (value: Node): void => {
    for (const [key, part] of destructure(pattern, value)) scope.set(key, part, run.where);
  };
  const [claim] = recognise(written, scope.file.frameworks, false)?.claims ?? [];
  if (claim?.relation === 'throws') {
    bindAs(name('thrown'));
    bindAs(
      expectThrow(
        run,
        claim.expected.map((type) => evaluate(run, type, scope)),
        body,
      ),
    );
  } else if (scope.file.frameworks.some(({ subtests }) => subtests?.test(dotted(written)))) run.aside({}, body);
  else {
    const [first, value] = [run.checks.length, evaluate(run, written, scope)];
    if (value.kind !== 'outcome') run.step(value);
    bindAs(node('entered', [value]));
    const exit = body();
    if (lastName(value) === 'suppress' && swallows(argumentsOf(value), scope))
      run.within({ statement }, () => run.spoil(first, 'swallowed'));
    return exit;
  }
  return 'on';
}

/** An expression that stands alone. */
export function effect(run: Run, written: Node, scope: Scope): Exit {
  const [first, steps] = [run.checks.length, run.steps.length];
  const value = evaluate(run, written, scope);
  if (written.kind === 'await') for (const check of run.checks.slice(first)) check.pending &&= undefined;
  else if (!scope.find('done')) run.spoil(first, 'unawaited', ({ pending }) => pending === true);
  else run.spoil(first, 'unawaited', ({ pending, subject }) => pending === true && kid(subject, 0).kind === 'request');
  if (written.kind === 'go_statement') run.spoil(first, 'unawaited');
  if (ENDS_PROCESS.test(dotted(value))) {
    leave(run);
    return 'return';
  }
  const claim = helperClaim(value.kind === 'await' ? kid(value, 0) : value, scope.file.frameworks);
  if (claim) run.assert(claim);
  else if (value.kind !== 'outcome' && value.kids.length > 0 && run.steps.slice(steps).at(-1)?.subject !== value)
    run.step(value);
  return 'on';
}

function raise(run: Run, statement: Node, scope: Scope): Exit {
  const value = evaluate(run, kid(statement, 0), scope);
  const type = lastName(kid(value, 0).kind === 'new' ? kid(kid(value, 0), 0) : value);
  const { guards, callbacks } = run.place;
  if (scope.file.frameworks.some(({ skips }) => skips?.test(type))) run.skip('skipped', TRUE);
  else if (
    /Assert/.test(type) ||
    (guards.length > 0 && callbacks === 0 && value.text !== 'thrown' && !isNothing(value))
  )
    fail(run, scope);
  else run.step(node('throw', [value]));
  run.alarms++;
  leave(run);
  return 'throw';
}

function simple(run: Run, statement: Node, scope: Scope, results: Node[]): Exit {
  const { kind, text } = statement;
  if (kind === 'let' || kind === 'assign') bind(run, statement, scope);
  else if (kind === 'fn') scope.set(text, closure(statement, scope), run.where);
  else if (kind === 'import')
    scope.set(text, lazily(run, name(text), scope.child(undefined, new Map([[text, statement]]))), run.where);
  else if (kind === 'class')
    scope.set(text, node('class', [run.aside({}, () => declareClass(run, statement, scope))]), run.where);
  else if (kind === 'skip') run.skip(text, evaluate(run, kid(statement, 0), scope), statement.at);
  else if (kind === 'expects')
    run.assert({ relation: 'throws', negated: false, subject: TRUE, expected: statement.kids, word: 'whole' });
  else if (kind === 'yield') results.push(lazily(run, kid(statement, 0), scope));
  else if (kind === 'throw') return raise(run, statement, scope);
  else if (kind === 'return' || kind === 'jump') {
    const value = lazily(run, kid(statement, 0), scope);
    if (kind === 'return' && run.place.flaw !== 'unreachable' && !isNothing(value)) results.push(value);
    leave(run);
    return kind === 'return' ? kind : (text as Exit);
  } else if (kind !== 'unused') return effect(run, statement, scope);
  else if (isUnused(kid(statement, 0), kid(statement, 1), scope)) effect(run, kid(statement, 1), scope);
  return 'on';
}

function declareClass(run: Run, definition: Node, scope: Scope): void {
  run.step(evaluate(run, node('class', [kid(definition, 0), kid(definition, 2)]), scope));
  for (const item of kid(definition, 1).kids)
    run.step(
      node('pair', [
        name(item.text || kid(item, 0).text),
        evaluate(run, item.kind === 'fn' ? item : kid(item, 1), scope),
      ]),
    );
}

export function execute(run: Run, statement: Node, scope: Scope, results: Node[] = []): Exit {
  if (isNothing(statement)) return 'on';
  if (statement.kind === 'block') {
    let exit: Exit = 'on';
    for (const item of statement.kids) if (item.kind === 'fn') scope.set(item.text, closure(item, scope), run.where);
    for (const item of statement.kids) {
      const how = execute(run, item, scope, results);
      if (exit === 'on') exit = how;
    }
    return exit;
  }
  const outer = run.place.statement;
  // A failure is shown with its condition.
  const failing =
    outer.kind === 'if' && (statement.kind === 'throw' || /^(Fatal|Error|[fF]ail|panic)/.test(lastName(statement)));
  if (statement.at && !failing) run.move({ statement });
  if (statement.kind !== 'unused') run.trail.add(statement);
  let exit: Exit = 'on';
  if (statement.kind === 'if') exit = branch(run, statement, scope, results);
  else if (statement.kind === 'try') exit = attempt(run, statement, scope, results);
  else if (statement.kind === 'with') exit = managed(run, statement, scope, results);
  else if (statement.kind !== 'loop') exit = simple(run, statement, scope, results);
  else
    forEachRow(run, { pattern: kid(statement, 0), rows: kid(statement, 1) }, scope, (inner) =>
      /^(on|continue)$/.test(execute(run, kid(statement, 2), inner, results)),
    );
  run.move({ statement: outer });
  return exit;
}

export function invoke(run: Run, definition: Closure, args: readonly Node[] | undefined): Node {
  const scope = definition.scope.child(definition.at ? definition : undefined);
  const results: Node[] = [];
  run.active.add(definition.hash);
  run.within({}, () => {
    bindParameters(run, definition, args, scope);
    // A decorator on a local function runs with it.
    const decorators =
      definition.scope.file.language.fixtures && run.place.callbacks > 0 ? kid(definition, 2).kids : [];
    for (const mark of decorators) run.step(evaluate(run, mark, definition.scope));
    execute(run, kid(definition, 1), scope, results);
  });
  run.active.delete(definition.hash);
  const [only = NOTHING] = results;
  return results.length > 1
    ? node(
        'results',
        results.map((value) => (isClosure(value) ? name(value.text) : value)),
      )
    : only;
}
