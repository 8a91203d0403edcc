// Finds the tables in a source file that a change may have taken rows from.
import { groupBy } from '../model/collections.ts';
import { nameOf } from './definitions.ts';
import type { SourceNode, SourceTree } from './source-tree.ts';

/** Calls and syntax that give only some of a table's rows. */
const TAKES_SOME = /\.(filter|slice|splice|pop|shift|remove|take|skip|truncate)\b|\[[^\]\n]*:[^\]\n]*\]|\bif\b/g;

interface Table {
  readonly name?: string;
  readonly rows: number;
  readonly cuts: number;
}

/** A table is a constant, or the one thing that a function returns. */
function tableIn(node: SourceNode): SourceNode | undefined {
  if (node.role === 'binding') return node.child('value', 'right');
  const body = node.role === 'function' ? node.child('body') : undefined;
  let value = body;
  while (value && (value.role === 'block' || value.role === 'return') && value.children.length === 1)
    value = value.children[0];
  return value?.role === 'collection' || value?.children.some(({ role }) => role === 'collection') ? value : undefined;
}

function tablesIn(node: SourceNode): Table[] {
  const isDefaultExport = node.field === 'value' && node.role === 'collection';
  const value = isDefaultExport ? node : tableIn(node);
  if (!value || value.role === 'function') return node.role === 'function' ? [] : node.children.flatMap(tablesIn);
  const rows = value.descendants().filter(({ parent }) => parent?.role === 'collection').length;
  const name = isDefaultExport ? undefined : nameOf(node);
  return [{ name: name === 'exports' ? undefined : name, rows, cuts: value.text.match(TAKES_SOME)?.length ?? 0 }];
}

/** The name of each such table, or undefined for one that is the value of the file itself. */
export function shrunkenTables(before: SourceTree, after: SourceTree): (string | undefined)[] {
  const later = groupBy(tablesIn(after.root), ({ name }) => name);
  const hasShrunk = ({ name, rows, cuts }: Table): boolean => {
    const now = later.get(name)?.shift();
    return now !== undefined && (now.rows < rows || now.cuts > cuts);
  };
  return tablesIn(before.root)
    .filter(hasShrunk)
    .map(({ name }) => name);
}
