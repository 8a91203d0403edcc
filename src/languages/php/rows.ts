// A table of rows may give each row a label, and each value of a row the name of its parameter. Neither is compared.

import { block, list, wrap } from '../../syntax/build.ts';
import { withChildren, withSpan } from '../../syntax/create.ts';
import { firstArgumentOf, statementsOf } from '../../syntax/parts.ts';
import { descendants, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';

function valuesOf(array: Node): Node {
  if (array.kind !== 'map' && array.kind !== 'list') return array;
  return withSpan(list(array.items.map((item) => (item.kind === 'pair' ? item.value : item))), array.at);
}

export function withoutLabels(table: Node): Node {
  const rows = valuesOf(table);
  return rows.kind === 'list' ? withChildren(rows, rows.items.map(valuesOf)) : rows;
}

/** A function that returns a table. */
export function returningRows(provider: Node): Node {
  if (provider.kind !== 'fn') return provider;
  const [parameters = list([]), , marks = list([])] = provider.children;
  const body = statementsOf(provider.body).map((item) =>
    item.kind === 'return' ? wrap('return', withoutLabels(item.value), item.at) : item,
  );
  return withChildren(provider, [parameters, block(body), marks]);
}

/** The file, with `returningRows` applied to each method that a test names as its data provider. */
export function withPlainProviders(tree: Node): Node {
  const attributes = [...descendants(tree)].filter((item) => item.kind === 'call' && lastName(item) === 'DataProvider');
  const providers = new Set(attributes.map((attribute) => firstArgumentOf(attribute).text));
  const rewritten = (item: Node): Node => {
    if (item.kind === 'fn') return providers.has(item.name) ? returningRows(item) : item;
    return item.kind === 'block' || item.kind === 'class' ? withChildren(item, item.children.map(rewritten)) : item;
  };
  return providers.size > 0 ? rewritten(tree) : tree;
}
