// The chains of words that declare a test in JavaScript, and what each word does to it.

import { list, not, pair, skip, string, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { entryKey, entryValue, isKind, parametersOf } from '../../syntax/parts.ts';
import { someNode } from '../../syntax/query.ts';
import type { Node, Span } from '../../syntax/tree.ts';
import type { Frame } from '../../test-diff/suite.ts';
import { lookUp } from '../../test-diff/suite.ts';

const TEST_FUNCTIONS = new Set(['it', 'xit', 'fit', 'test', 'xtest', 'specify', 'xspecify', 'baseTest']);
const SUITE_FUNCTIONS = new Set(['describe', 'xdescribe', 'fdescribe', 'context', 'xcontext', 'suite']);
/** The words that may follow one of those, as in `it.skip.each`. */
const MODIFIERS = new Set([
  ...['skip', 'only', 'todo', 'fixme', 'failing', 'fail', 'fails', 'skipIf', 'runIf', 'if', 'each', 'for'],
  ...['concurrent', 'sequential', 'serial', 'parallel', 'shuffle', 'describe', 'always', 'extend', 'cb'],
]);
/** Modules whose default export declares a test. */
const RUNNER_MODULES = new Set(['ava', 'tap', 'tape', 'node:test', 'bun:test', '@playwright/test']);
const HARMLESS_OPTIONS = new Set(['only', 'timeout', 'concurrency', 'concurrent', 'annotation', 'tag']);

export const isSuiteWord = ({ text }: Node): boolean => SUITE_FUNCTIONS.has(text);
const declaresTests = ({ text }: Node): boolean => TEST_FUNCTIONS.has(text) || SUITE_FUNCTIONS.has(text);
const skipsAlways = ({ text }: Node): boolean => /^x\w/.test(text) || ['skip', 'todo', 'fixme'].includes(text);

/** Whether the words are a function for tests or suites, and its modifiers. */
export function isDeclaringChain([first, ...rest]: readonly Node[]): boolean {
  return first !== undefined && declaresTests(first) && rest.every(({ text }) => MODIFIERS.has(text));
}

function wordsOfName(callee: Node, own: Frame, aliases: Map<Node, Node[]>): Node[] {
  const word = (text: string): Node[] => [node('word', [], text, callee.at)];
  const bound = lookUp(own, callee.text);
  if (!bound) return word(callee.text);
  if (bound.kind === 'import') {
    if (!bound.importedName && RUNNER_MODULES.has(bound.module)) return word('test');
    return word(TEST_FUNCTIONS.has(callee.text) ? callee.text : bound.importedName || callee.text);
  }
  // A function of that name declares a test only if it hands over to a real one.
  if (bound.kind === 'fn' && !someNode(bound, (item) => item.kind !== 'fn' && declaresTests(item))) return [];
  if (!aliases.has(bound) && isKind(bound, 'name', 'member', 'call', 'choice')) {
    // The empty entry ends a chain of names that leads back to itself.
    aliases.set(bound, []);
    aliases.set(bound, chainOf(bound, own, aliases));
  }
  const aliased = aliases.get(bound) ?? [];
  return aliased.some(declaresTests) ? aliased : word(callee.text);
}

/** `it.skip.each(rows)` as its words, each with its arguments. Names that stand for such a chain are followed. */
export function chainOf(callee: Node, own: Frame, aliases = new Map<Node, Node[]>()): Node[] {
  const { at } = callee;
  switch (callee.kind) {
    case 'name':
      return wordsOfName(callee, own, aliases);
    case 'member':
      return [...chainOf(callee.object, own, aliases), node('word', [], callee.property, at)];
    case 'call': {
      const words = chainOf(callee.callee, own, aliases);
      return [...words.slice(0, -1), node('word', callee.args, words.at(-1)?.text, at)];
    }
    case 'choice': {
      // `condition ? it : it.skip` is `it.runIf(condition)`.
      const then = chainOf(callee.consequence, own, aliases);
      const otherwise = chainOf(callee.alternative, own, aliases);
      const skipsIfTrue = then.some(({ text }) => /^(x|skip|todo)/.test(text));
      return [
        ...(skipsIfTrue ? otherwise : then),
        node('word', [callee.condition], skipsIfTrue ? 'skipIf' : 'runIf', at),
      ];
    }
    default:
      return [];
  }
}

/** The rows of ``each`a | b …` ``. Its first piece is the heading, and values alternate with the text between them. */
function taggedRows({ children: pieces }: Node): Node {
  const columns = (pieces[0]?.text ?? '').split('|').map((column) => string(column.trim()));
  const cells = pieces.filter((_, index) => index % 2 === 1);
  const rows: Node[] = [];
  for (let start = 0; start < cells.length; start += columns.length) {
    const own = cells.slice(start, start + columns.length);
    const entries = own.map((cell, column) => pair(columns[column] ?? NOTHING, cell));
    rows.push(node('map', entries, '', own[0]?.at));
  }
  return list(rows);
}

function applyWord(own: Frame, word: Node, body: Node, at: Span | undefined): void {
  const [argument = NOTHING] = word.children;
  const parameters = parametersOf(body);
  if (skipsAlways(word)) {
    own.steps.push(skip('skipped', TRUE, at));
  } else if (word.text.startsWith('fail')) {
    own.steps.push(skip('inverted', TRUE, at));
  } else if (word.text === 'skipIf') {
    own.steps.push(skip('skipped', argument, at));
  } else if (word.text === 'runIf' || word.text === 'if') {
    own.steps.push(skip('skipped', not(argument), at));
  } else if (word.text === 'for') {
    own.tables.push({ pattern: parameters[0] ?? NOTHING, rows: argument });
  } else if (word.text === 'each') {
    const rows = argument.kind === 'template' ? taggedRows(argument) : argument;
    own.tables.push({ pattern: list(parameters), rows, spread: true });
  }
}

function applyOption(own: Frame, entry: Node, at: Span | undefined): void {
  const key = entryKey(entry).text;
  if (key === 'skip' || key === 'todo') own.steps.push(skip('skipped', entryValue(entry), at));
  else if (key === 'fails' || key === 'expectFailure') own.steps.push(skip('inverted', entryValue(entry), at));
  else if (!HARMLESS_OPTIONS.has(key)) own.steps.push(withSpan(entry, at));
}

/** `options` are the entries of the object that a test may take before its `body`. */
export function applyMarkers(
  own: Frame,
  words: readonly Node[],
  options: readonly Node[],
  body: Node,
  at: Span | undefined,
): void {
  for (const word of words) applyWord(own, word, body, at);
  for (const entry of options) applyOption(own, entry, at);
}
