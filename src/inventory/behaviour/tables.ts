import { destructure, type Table } from '../suite.ts';
import {
  argumentsOf,
  dotted,
  kid,
  lastName,
  list,
  type Node,
  node,
  number,
  option,
  placed,
  positional,
} from '../syntax/node.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';

const MAX_ROWS = 5000;
const WRAPPER =
  /^((Arrays|List|Set|Stream|Immutable\w+|Arguments)\.(asList|of|stream|arguments)|asList|arguments|list|tuple|sorted)$/;
const NARROWING = /^(slice|filter|take|skip|limit|step_by|splice|islice|subList|sample)$/;

/** The rows of a value, where it spells them out. */
function rowsOf(value: Node): readonly Node[] | undefined {
  if (value.kind === 'list') {
    const parts = value.kids.map((item) => (item.kind === 'spread' ? rowsOf(kid(item, 0)) : [item]));
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
  if (value.kind === 'op' && value.text === '+') return rowsOf(list(value.kids.map((side) => node('spread', [side]))));
  if (value.kind !== 'call') return undefined;
  const [word, args] = [lastName(value), argumentsOf(value)];
  const [inner = kid(kid(value, 0), 0)] = args;
  if (WRAPPER.test(dotted(value)) && kid(kid(value, 0), 0).kind !== 'call')
    return args.length === 1 && /^(list|tuple|sorted|stream)$/.test(word) ? rowsOf(inner) : args;
  if (/^(iter|into_iter|stream|copied|cloned)$/.test(word)) return rowsOf(inner);
  if (word === 'range' && args.length === 1 && inner.text === '0') return [];
  if (!/^(enumerate|entries|items)$/.test(word)) return undefined;
  if (inner.kind !== 'map') return rowsOf(inner)?.map((row, index) => placed(list([number(index), row]), row.at));
  const entries = inner.kids.filter((entry) => kid(entry, 0).text !== '(type)');
  return entries.every(({ kind }) => kind === 'pair')
    ? entries.map((entry) => placed(list(entry.kids), entry.at))
    : undefined;
}

/** A row without its wrapping, and pytest's marks on it. */
function opened(row: Node, pattern: Node): readonly [Node, Node | undefined] {
  const args = argumentsOf(row);
  if (/^(Arguments\.(of|arguments)|arguments)$/.test(dotted(row))) return [list(args), undefined];
  if (!/^(pytest\.)?param$/.test(dotted(row))) return [row, undefined];
  return [pattern.kind === 'list' ? list(positional(args)) : kid(row, 1), option(args, 'marks')];
}

/**
 * Calls `act` for each row that the table spells out, with the row's names bound. Otherwise it calls it once, with
 * names that stand for any row. `act` says whether to go on.
 */
export function forEachRow(run: Run, table: Table, outer: Scope, act: (scope: Scope, marks?: Node) => boolean): void {
  const value = run.walker.evaluate(run, table.rows, outer);
  const rows = rowsOf(value);
  const bind = (row: Node): Scope => {
    const scope = outer.child();
    const single = table.spread && row.kind !== 'list' && (row.kind !== 'element' || table.pattern.kids.length === 1);
    for (const [key, part] of destructure(single ? kid(table.pattern, 0) : table.pattern, row))
      scope.set(key, part, run.where);
    return scope;
  };
  if (!rows || rows.length === 0 || rows.length > MAX_ROWS) {
    const source = lastName(value) === 'enumerate' ? kid(value, 1) : value;
    const narrowed =
      NARROWING.test(lastName(source)) || source.kind === 'slice_expression' || kid(source, 1).kind === 'slice';
    const condition =
      rows?.length === 0
        ? number(0)
        : value.kind === 'while' && kid(value, 0).kind !== 'op' && kid(value, 0).kids.length === 0
          ? kid(value, 0)
          : undefined;
    const change =
      condition && condition.kind !== 'name' ? run.assuming(condition) : narrowed ? run.assuming(source) : {};
    run.within({ ...change, repeated: true }, () => {
      if (value.kind === 'while') run.step(value);
      act(bind(node('element', [value])));
    });
    return;
  }
  let going: boolean = true;
  for (const row of rows) {
    const [{ history, flaw, statement }, before] = [run.place, run.checks.length];
    const [values, marks] = opened(row, table.pattern);
    // Go's rows come with their index, which is not part of them.
    const shown =
      row.kind === 'list' && lastName(value) === 'enumerate' && kid(row, 0).kind === 'number' ? kid(row, 1) : row;
    const stopped: Partial<Run['place']> = going || flaw ? {} : ({ flaw: 'unreachable', cause: statement.at } as const);
    going = run.within({ row: shown, ...stopped }, () => act(bind(values), marks)) && going;
    // Rows that check something stand alone, so that adding one changes no other.
    if (run.checks.length > before) run.move({ history });
  }
}
