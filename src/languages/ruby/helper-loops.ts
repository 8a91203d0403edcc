// A helper of the project's may be a loop: `each_currency(CURRENCIES) do |code, rate|`.

import { list } from '../../syntax/build.ts';
import { lastName, someNode } from '../../syntax/query.ts';
import type { CallNode, FunctionNode } from '../../syntax/tree.ts';
import type { Table } from '../../test-diff/suite.ts';

const NAMED_AS_LOOP = /(^|_)(each|every|all)(_|$)/;

/** Returns undefined unless the helper is named as a loop, is given only rows, and has a block that uses them. */
export function tableOfHelper(helper: CallNode, { parameters, body }: FunctionNode): Table | undefined {
  const [rows, ...others] = helper.args.slice(0, -1);
  const [first, second] = parameters;
  // A further argument, or an option, may pick some of the rows.
  const isGivenOnlyRows = rows !== undefined && rows.kind !== 'map' && others.length === 0;
  if (!first || !isGivenOnlyRows || !NAMED_AS_LOOP.test(lastName(helper))) return undefined;
  const usesRow = someNode(body, (item) => parameters.some(({ hash }) => hash === item.hash));
  return usesRow ? { pattern: second ? list(parameters) : first, rows } : undefined;
}
