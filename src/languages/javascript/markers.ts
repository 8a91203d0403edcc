// The chains of words that declare a test in JavaScript, and what each word does to it.

import { list, not, pair, skip, string, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { argumentsOf, kid, someNode } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { type Frame, lookUp } from '../../test-diff/suite.ts';

export const TEST = /^([xf]?it|x?test|x?specify|baseTest)$/;
export const SUITE = /^([xf]?describe|x?context|suite)$/;
export const HOOK = /^(before|after)(Each|All)?$|^(suite)?([sS]etup|[tT]eardown)$/;
export const MODIFIER =
  /^(skip|only|todo|fixme|failing|fails?|each|for|concurrent|sequential|serial|parallel|shuffle|skipIf|runIf|if|describe|always|extend|cb)$/;
const RUNNER = /^(ava|tape?|(node|bun):test|@playwright\/test)$/;

/** `it.skip.each(rows)` as its words, each with its arguments. Names that stand for such a chain are followed. */
export function wordsOf(callee: Node, own: Frame, aliases = new Map<Node, Node[]>()): Node[] {
  const from = (inner: Node): Node[] => wordsOf(inner, own, aliases);
  if (callee.kind === 'member') return [...from(kid(callee, 0)), node('word', [], callee.text, callee.at)];
  if (callee.kind === 'call') {
    const words = from(kid(callee, 0));
    return [...words.slice(0, -1), node('word', argumentsOf(callee), words.at(-1)?.text, callee.at)];
  }
  if (callee.kind === 'choice') {
    const [then, otherwise] = [from(kid(callee, 1)), from(kid(callee, 2))];
    const runs = !then.some(({ text }) => /^(x|skip|todo)/.test(text));
    return [...(runs ? then : otherwise), node('word', [kid(callee, 0)], runs ? 'runIf' : 'skipIf', callee.at)];
  }
  if (callee.kind !== 'name') return [];
  const bound = lookUp(own, callee.text);
  const word = (text: string): Node[] => [node('word', [], text, callee.at)];
  if (bound?.kind === 'import') {
    const imported = kid(bound, 1).text;
    return word(
      !imported && RUNNER.test(kid(bound, 0).text)
        ? 'test'
        : TEST.test(callee.text)
          ? callee.text
          : imported || callee.text,
    );
  }
  // A function of that name declares a test only if it hands over to a real one.
  if (
    bound?.kind === 'fn' &&
    !someNode(bound, ({ kind, text }) => kind !== 'fn' && (TEST.test(text) || SUITE.test(text)))
  )
    return [];
  if (bound && !aliases.has(bound) && /^(name|member|call|choice)$/.test(bound.kind)) {
    // The empty entry ends a chain of names that leads back to itself.
    aliases.set(bound, []);
    aliases.set(bound, from(bound));
  }
  const aliased = (bound && aliases.get(bound)) ?? [];
  return aliased.some(({ text }) => TEST.test(text) || SUITE.test(text)) ? aliased : word(callee.text);
}

/** The rows of ``each`a | b …` ``. */
function taggedRows(table: Node): Node {
  const columns = kid(table, 0)
    .text.split('|')
    .map((column) => string(column.trim()));
  const cells = table.children.filter((_, index) => index % 2 === 1);
  const rows = Array.from({ length: Math.ceil(cells.length / columns.length) }, (_, row) => {
    const own = cells.slice(row * columns.length, (row + 1) * columns.length);
    return node(
      'map',
      own.map((cell, column) => pair(columns[column] ?? NOTHING, cell)),
      '',
      own[0]?.at,
    );
  });
  return list(rows);
}

export function applyMarkers(
  own: Frame,
  words: readonly Node[],
  options: readonly Node[],
  body: Node,
  at: Node['at'],
): void {
  for (const word of words) {
    const [given, parameters] = [kid(word, 0), kid(body, 0)];
    if (/^(x\w+|skip|todo|fixme)$/.test(word.text)) own.steps.push(skip('skipped', TRUE, at));
    else if (/^fail/.test(word.text)) own.steps.push(skip('inverted', TRUE, at));
    else if (/^(skipIf|runIf|if)$/.test(word.text))
      own.steps.push(skip('skipped', word.text === 'skipIf' ? given : not(given), at));
    else if (word.text === 'for') own.tables.push({ pattern: kid(parameters, 0), rows: given });
    else if (word.text === 'each')
      own.tables.push({
        pattern: parameters,
        rows: given.kind === 'template' ? taggedRows(given) : given,
        spread: true,
      });
  }
  for (const entry of options) {
    const [key, value] = [kid(entry, 0).text, kid(entry, 1)];
    if (/^(skip|todo)$/.test(key)) own.steps.push(skip('skipped', value, at));
    else if (/^(fails|expectFailure)$/.test(key)) own.steps.push(skip('inverted', value, at));
    else if (!/^(only|timeout|concurren\w+|annotation|tag)$/.test(key)) own.steps.push(withSpan(entry, at));
  }
}
