// Loops, and the tables of parameterised tests.

import { FALSE, list, name, number, TRUE } from '../../syntax/build.ts';
import { node, typeOf, withSpan } from '../../syntax/create.ts';
import { argumentsOf, dottedName, kid, lastName, option, positional } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { isNullish, isSpread, truthOf } from '../../syntax/values.ts';
import { destructure, type Table } from '../suite.ts';
import type { Scope } from './scope.ts';
import type { Exit, TestTrace } from './test-trace.ts';

/** Calls that give the items of what they are applied to, and calls that give their arguments. */
const SAME_ITEMS = /^(list|tuple|sorted|stream|asList|iter|into_iter|copied|cloned)$/;
const OF_ARGUMENTS = /^((Set|Stream|IntStream|Immutable\w+|EnumSet)\.of|(Arrays\.)?asList|List\.of)$/;
const NARROWING = /^(slice|filter|take|skip|limit|step_by|splice|islice|subList|sample)$/;

/** Says how the row's body left. `marks` are pytest's, on the row. */
type RowAction = (scope: Scope, marks?: Node) => Exit;

function entriesOf(value: Node): readonly Node[] | undefined {
  if (value.kind === 'number') return value.text === '0' ? [] : undefined;
  if (value.kind !== 'map') return rowsOf(value)?.map((row, index) => withSpan(list([number(index), row]), row.at));
  const entries = value.children.filter((entry) => kid(entry, 0).text !== '(type)');
  if (entries.some(({ kind }) => kind !== 'pair')) return undefined;
  return entries.map((entry) => withSpan(list(entry.children), entry.at));
}

/** The rows of a value, where it spells them out. */
function rowsOf(value: Node): readonly Node[] | undefined {
  if (isNullish(value)) return [];
  if (value.kind === 'list') {
    const parts = value.children.map((item) => (isSpread(item) ? rowsOf(kid(item, 0)) : [item]));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (value.kind === 'op' && value.text === '+')
    return rowsOf(list(value.children.map((side) => node('spread', [side]))));
  if (value.kind !== 'call') return undefined;
  const [word, args] = [lastName(value), argumentsOf(value)];
  const source = args[0] ?? kid(kid(value, 0), 0);
  if (SAME_ITEMS.test(word) && args.length <= 1) return rowsOf(source);
  if (OF_ARGUMENTS.test(dottedName(value))) return args;
  if (word === 'range' && args.length === 1 && source.text === '0') return [];
  return /^(enumerate|entries|items)$/.test(word) ? entriesOf(source) : undefined;
}

/** A row without its wrapping, and pytest's marks on it. */
function unwrapped(row: Node, pattern: Node): { values: Node; marks?: Node } {
  const args = argumentsOf(row);
  if (/^(Arguments\.(of|arguments)|arguments)$/.test(dottedName(row))) return { values: list(args) };
  if (!/^(pytest\.)?param$/.test(dottedName(row))) return { values: row };
  return { values: pattern.kind === 'list' ? list(positional(args)) : kid(row, 1), marks: option(args, 'marks') };
}

function scopeFor(run: TestTrace, { pattern, spread }: Table, row: Node, outer: Scope): Scope {
  const scope = outer.child();
  const fillsPattern = row.kind === 'list' || (row.kind === 'element' && pattern.children.length > 1);
  for (const [key, part] of destructure(spread && !fillsPattern ? kid(pattern, 0) : pattern, row))
    scope.set(key, part, run.where);
  return scope;
}

/** What must hold for a loop to reach a row that it does not spell out. */
function conditionOf(rows: Node): Node {
  if (rows.kind === 'while') return truthOf(kid(rows, 0)) === false ? FALSE : TRUE;
  const source = lastName(rows) === 'enumerate' ? kid(rows, 1) : rows;
  const isNarrowed =
    NARROWING.test(lastName(source)) || typeOf(source) === 'slice_expression' || kid(source, 1).kind === 'slice';
  return isNarrowed ? source : TRUE;
}

/** Acts once, with names that stand for any row. */
function forAnyRow(run: TestTrace, table: Table, rows: Node, condition: Node, outer: Scope, act: RowAction): void {
  const [made, { history, statement: written }] = [run.watch(), run.place];
  const exit = run.within({ ...run.assuming(condition), inUnknownLoop: true }, () => {
    run.step(rows);
    return act(scopeFor(run, table, node('element', [rows]), outer));
  });
  const checks = made();
  if (exit === 'break' && rows.kind !== 'while') {
    const firstOnly = run.assuming(withSpan(name('(first row)'), written.at)).guards?.slice(-1) ?? [];
    for (const check of checks) check.guards = [...check.guards, ...firstOnly];
  }
  if (checks.length > 0) run.move({ history });
}

/** Calls `act` for each row of a table, with the row's names bound. */
export function forEachRow(run: TestTrace, table: Table, outer: Scope, act: RowAction): void {
  const value = run.evaluate(table.rows, outer);
  const rows = rowsOf(value);
  if (!rows || rows.length === 0) {
    forAnyRow(run, table, value, rows?.length === 0 ? FALSE : conditionOf(value), outer, act);
    return;
  }
  let going = true;
  const checked = new Set<number>();
  for (const row of rows) {
    const [made, { history }] = [run.watch(), run.place];
    const { values, marks } = unwrapped(row, table.pattern);
    // Go's rows come with their index, which is not part of them.
    const own = lastName(value) === 'enumerate' && kid(row, 0).kind === 'number' ? kid(row, 1) : row;
    // A row that is there twice does not make up for one that is gone.
    if (checked.has(own.hash)) continue;
    run.rowHashes.add(own.hash);
    const exit: Exit = run.within({ row: own, ...run.assuming(going ? TRUE : FALSE) }, () =>
      act(scopeFor(run, table, values, outer), marks),
    );
    going &&= exit === 'on' || exit === 'continue';
    // Rows that check something stand alone, so that adding one changes no other.
    if (made().length === 0) continue;
    run.move({ history });
    checked.add(own.hash);
  }
}
