// What decorators and pytest's marks do to a test or a class.

import { list, name, not, skip, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, firstArgumentOf, isKind } from '../../syntax/parts.ts';
import { dottedName, lastName, option, positional, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import type { Frame, Table } from '../../test-diff/suite.ts';
import { lookUp } from '../../test-diff/suite.ts';
import type { UnwrappedRow } from '../../test-diff/test-reader.ts';

/** These have no bearing on whether a test runs, or on what it does. */
const HARMLESS = new Set(['async', 'asyncio', 'anyio', 'override', 'timeout']);
const CATCHES_FAILURES = new Set(['AssertionError', 'Exception', 'BaseException']);
/** A mark of the project's own, such as `skip_on_windows`. */
const NAMED_AS_SKIP = /^_?(skip|xfail)/;

/** The skip that a decorator, or one of a row's `marks`, stands for. */
function skipOf(mark: Node, at = mark.at): Node | undefined {
  const args = argumentsOf(mark);
  const condition = option(args, 'condition') ?? positional(args)[0] ?? TRUE;
  const word = lastName(mark).toLowerCase();
  // pytest also takes a condition as a string of code.
  if (word === 'skipif') return skip('skipped', condition.kind === 'string' ? name(condition.text) : condition, at);
  if (word === 'skipunless') return skip('skipped', not(condition), at);
  if (word === 'xfail' || word === 'expectedfailure') return skip('inverted', condition, at);
  if (word === 'skip') return skip('skipped', TRUE, at);
  return NAMED_AS_SKIP.test(word) ? skip('skipped', mark, at) : undefined;
}

function ignoresFailure(item: Node): boolean {
  if (item.kind !== 'catch') return false;
  const catchesFailures = item.types.children.every(({ text }) => CATCHES_FAILURES.has(text));
  return catchesFailures && item.body.children.every(({ kind }) => kind === 'return');
}

/** A decorator that catches a failed assertion, and neither raises it nor tries again. */
function swallowsFailures(decorator: Node | undefined): boolean {
  if (decorator?.kind !== 'fn') return false;
  return someNode(decorator, ignoresFailure) && !someNode(decorator, (item) => isKind(item, 'throw', 'loop'));
}

/** The table of `parametrize("a, b", rows)`. */
function tableOf(args: readonly Node[]): Table {
  const [names = option(args, 'argnames') ?? NOTHING, rows = option(args, 'argvalues') ?? NOTHING] = positional(args);
  const written = names.kind === 'string' ? names.text.split(',') : names.children.map(({ text }) => text);
  const parameters = written.map((text) => text.trim()).filter(Boolean);
  const [only] = parameters;
  const isOneName = only !== undefined && parameters.length === 1 && names.kind === 'string';
  return { pattern: isOneName ? name(only) : list(parameters.map(name)), rows };
}

export function applyMark(own: Frame, written: Node): void {
  const { at } = written;
  const bound = written.kind === 'name' ? lookUp(own, written.text) : undefined;
  const mark = bound && isKind(bound, 'call', 'member', 'list') ? bound : written;
  if (mark.kind === 'list') {
    for (const item of mark.items) applyMark(own, withSpan(item, at));
    return;
  }
  const word = lastName(mark);
  const skipping = skipOf(mark, at);
  if (skipping) own.steps.push(skipping);
  else if (swallowsFailures(lookUp(own, word))) own.steps.push(node('swallow', [], '', at));
  else if (word === 'parametrize') own.tables.push(tableOf(argumentsOf(mark)));
  else if (!HARMLESS.has(word)) own.steps.push(wrap('mark', mark, at));
}

/** Takes a row out of `pytest.param(1, 2, marks=…)`. */
export function unwrapParam(row: Node, pattern: Node): UnwrappedRow | undefined {
  if (!['pytest.param', 'param'].includes(dottedName(row))) return undefined;
  const args = argumentsOf(row);
  const marks = option(args, 'marks') ?? NOTHING;
  return {
    values: pattern.kind === 'list' ? list(positional(args)) : firstArgumentOf(row),
    markers: (marks.kind === 'list' ? marks.items : [marks]).flatMap((mark) => skipOf(mark) ?? []),
  };
}
