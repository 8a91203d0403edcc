// Loops, and the tables of parameterised tests.

import { FALSE, list, name, number, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING, typeOf, withSpan } from '../../syntax/create.ts';
import { entryKey, firstArgumentOf, receiverOf } from '../../syntax/parts.ts';
import { destructure } from '../../syntax/patterns.ts';
import { dottedName, lastName } from '../../syntax/query.ts';
import type { CallNode, Node } from '../../syntax/tree.ts';
import { isNullish, truthOf } from '../../syntax/values.ts';
import { COLLECTS_ARGUMENTS, DROPS_ITEMS, GIVES_ENTRIES, KEEPS_ITEMS } from '../known-names.ts';
import type { Table } from '../suite.ts';
import type { Scope } from './scope.ts';
import type { Exit, TestTrace } from './test-trace.ts';

/** Runs a row's body, and returns how it left. `markers` are those on the row. */
type RowAction = (scope: Scope, markers?: readonly Node[]) => Exit;

function entriesOf(value: Node): readonly Node[] | undefined {
  if (value.kind === 'number') return value.text === '0' ? [] : undefined;
  if (value.kind !== 'map') return rowsOf(value)?.map((row, index) => withSpan(list([number(index), row]), row.at));
  const entries = value.items.filter((entry) => entryKey(entry).text !== '(type)');
  if (entries.some(({ kind }) => kind !== 'pair')) return undefined;
  return entries.map((entry) => withSpan(list(entry.children), entry.at));
}

function rowsOfCall(value: CallNode): readonly Node[] | undefined {
  const { args } = value;
  const word = lastName(value);
  const source = args[0] ?? receiverOf(value);
  if (KEEPS_ITEMS.has(word) && args.length <= 1) return rowsOf(source);
  if (COLLECTS_ARGUMENTS.has(dottedName(value))) return args;
  if (word === 'range' && args.length === 1 && source.text === '0') return [];
  return GIVES_ENTRIES.has(word) ? entriesOf(source) : undefined;
}

function concatenated(parts: readonly (readonly Node[] | undefined)[]): readonly Node[] | undefined {
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

/** The rows of a value, where it spells them out. */
function rowsOf(value: Node): readonly Node[] | undefined {
  if (isNullish(value)) return [];
  if (value.kind === 'list') {
    return concatenated(value.items.map((item) => (item.kind === 'spread' ? rowsOf(item.value) : [item])));
  }
  if (value.kind === 'op' && value.operator === '+') return concatenated([rowsOf(value.left), rowsOf(value.right)]);
  return value.kind === 'call' ? rowsOfCall(value) : undefined;
}

function scopeFor(trace: TestTrace, { pattern, spread }: Table, row: Node, outer: Scope): Scope {
  const scope = outer.child();
  const fillsPattern = row.kind === 'list' || (row.kind === 'element' && pattern.children.length > 1);
  const target = spread && !fillsPattern ? (pattern.children[0] ?? NOTHING) : pattern;
  for (const [key, part] of destructure(target, row)) scope.set(key, part, trace.conditionsHash);
  return scope;
}

/** What must hold for a loop to reach a row that it does not spell out. */
function conditionOf(rows: Node): Node {
  if (rows.kind === 'while') return truthOf(rows.condition) === false ? FALSE : TRUE;
  const source = lastName(rows) === 'enumerate' ? firstArgumentOf(rows) : rows;
  const isSlice = typeOf(source) === 'slice_expression' || (source.kind === 'index' && source.key.kind === 'slice');
  return isSlice || DROPS_ITEMS.has(lastName(source)) ? source : TRUE;
}

/** Acts once, with names that stand for any row. */
function forAnyRow(trace: TestTrace, table: Table, rows: Node, condition: Node, outer: Scope, act: RowAction): void {
  const recorded = trace.watch();
  const { history, statement } = trace.place;
  const exit = trace.within({ ...trace.assuming(condition), inUnknownLoop: true }, () => {
    trace.step(rows);
    return act(scopeFor(trace, table, wrap('element', rows), outer));
  });
  const assertions = recorded();
  if (exit === 'break' && rows.kind !== 'while') {
    const firstRowOnly = trace.assuming(withSpan(name('(first row)'), statement.at)).guards?.slice(-1) ?? [];
    for (const assertion of assertions) assertion.guards = [...assertion.guards, ...firstRowOnly];
  }
  if (assertions.length > 0) trace.move({ history });
}

/** A row that comes with its index is known without it, so that a new row above changes nothing. */
function withoutIndex(row: Node, rows: Node): Node {
  const [index, item = NOTHING] = row.children;
  return lastName(rows) === 'enumerate' && index?.kind === 'number' ? item : row;
}

/** Calls `act` for each row of a table, with the row's names bound. */
export function forEachRow(trace: TestTrace, table: Table, outer: Scope, act: RowAction): void {
  const value = trace.evaluate(table.rows, outer);
  const rows = rowsOf(value);
  if (!rows || rows.length === 0) {
    forAnyRow(trace, table, value, rows ? FALSE : conditionOf(value), outer, act);
    return;
  }
  let isReached = true;
  const checkedRows = new Set<number>();
  for (const written of rows) {
    const row = withoutIndex(written, value);
    // A row that is there twice does not make up for one that is gone.
    if (checkedRows.has(row.hash)) continue;
    const recorded = trace.watch();
    const { history } = trace.place;
    const { values, markers } = outer.file.language.unwrapRow?.(written, table.pattern) ?? { values: written };
    trace.rowHashes.add(row.hash);
    const exit: Exit = trace.within({ row, ...trace.assuming(isReached ? TRUE : FALSE) }, () =>
      act(scopeFor(trace, table, values, outer), markers),
    );
    isReached &&= exit === 'on' || exit === 'continue';
    // Rows that check something stand alone, so that adding one changes no other.
    if (recorded().length === 0) continue;
    trace.move({ history });
    checkedRows.add(row.hash);
  }
}
