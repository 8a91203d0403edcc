// Tests as Pest declares them: `it('adds', function () { … })->with(…)->skip()`.

import { block, call, fn, list, member, name, skip, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { parametersOf } from '../../syntax/parts.ts';
import { isNothing } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { LoopNode, Node, Span } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import { type Link, linksOf } from '../../test-diff/assertions/links.ts';
import type { Frame, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame } from '../../test-diff/suite.ts';
import { frameIf, membersOf } from '../declarations.ts';
import { valueOfArgument } from '../named-arguments.ts';
import { returningRows, withoutLabels } from './rows.ts';

const TEST_WORDS = new Set(['it', 'test', 'todo', 'arch']);
const HARMLESS = new Set([
  'only',
  'covers',
  'coversClass',
  'coversNothing',
  'note',
  'issue',
  'pr',
  'assignee',
  'repeat',
]);

const keyOfDataset = ({ text }: Node): string => `dataset ${text}`;

function rowsOf(source: Node): Node {
  if (source.kind === 'string') return name(keyOfDataset(source));
  return source.kind === 'fn' ? call(returningRows(source), []) : withoutLabels(source);
}

function skipCondition([first]: readonly Node[]): Node {
  if (!first || isText(first)) return TRUE;
  return first.kind === 'fn' ? call(first, []) : first;
}

function expectedError(args: readonly Node[], at: Span | undefined): Node[] {
  const [first = NOTHING, message, code] = args;
  const word = isText(first) ? 'expectExceptionMessage' : 'expectException';
  return [
    call(name(word), [first], at),
    message ? call(name('expectExceptionMessage'), [message], at) : NOTHING,
    code ? call(name('expectExceptionCode'), [code], at) : NOTHING,
  ];
}

/** Applies a call such as `->skip()`. Returns false for one that Pest passes on to the running test. */
function applyModifier(own: Frame, { word, args = [] }: Link, body: Node, at: Span | undefined): boolean {
  const values = args.map(valueOfArgument);
  if (word === 'skip' || word === 'todo')
    own.steps.push(skip('skipped', word === 'skip' ? skipCondition(values) : TRUE, at));
  else if (/^(skip|only)[A-Z]/.test(word)) own.steps.push(skip('skipped', call(name(word), values), at));
  else if (word === 'fails') own.steps.push(skip('inverted', TRUE, at));
  else if (word === 'throws') own.steps.push(block(expectedError(values, at)));
  else if (word === 'group' || word === 'depends') own.steps.push(wrap('mark', call(name(word), values), at));
  else if (word !== 'with') return HARMLESS.has(word);
  for (const source of word === 'with' ? values : []) {
    // Each further dataset fills the parameters after those of the one before.
    const pattern = list(parametersOf(body).slice(own.tables.length));
    own.tables.push({ pattern, rows: rowsOf(source), spread: true });
  }
  return true;
}

function chainOf(links: readonly Link[]): Node {
  return links.reduce((object, { word, args }) => {
    const property = isNothing(object) ? name(word) : member(object, word);
    return args ? call(property, args) : property;
  }, NOTHING);
}

function readGroup(body: Node, outer: Frame): TestDeclaration[] {
  return membersOf(body).flatMap((item) => {
    const declared = readPestStatement(item, outer);
    if (!declared) define(outer, item);
    return declared ?? [];
  });
}

function readLoop({ pattern, rows, body }: LoopNode, outer: Frame): TestDeclaration[] | undefined {
  const own = frame(outer);
  own.tables.push({ pattern, rows });
  const tests = readGroup(body, own);
  return tests.length > 0 ? tests : undefined;
}

function readTest({ word, args = [] }: Link, modifiers: readonly Link[], outer: Frame, at?: Span): TestDeclaration[] {
  const [heading = NOTHING, written = NOTHING] = args;
  const title = heading.kind === 'string' || !heading.at ? heading.text : textOf(heading.at);
  const own = frame(outer, word === 'describe' ? title : undefined);
  const passedOn = modifiers.filter((link) => !applyModifier(own, link, written, at));
  const isFocused = modifiers.some((link) => link.word === 'only');
  if (word === 'describe') {
    const tests = readGroup(written.kind === 'fn' ? written.body : NOTHING, own);
    return isFocused ? tests.map((test) => ({ ...test, focused: true })) : tests;
  }
  if (word === 'todo' || (isNothing(written) && passedOn.length === 0)) own.steps.push(skip('skipped', TRUE, at));
  const chain = fn('', [], passedOn.length > 0 ? wrap('return', chainOf(passedOn), at) : NOTHING);
  if (!isNothing(written) && passedOn.length > 0) own.before.push(chain);
  const tests = declaration(own, title, isNothing(written) ? chain : written, 'test', at);
  return tests.map((test) => ({ ...test, focused: isFocused, computed: heading.kind !== 'string' }));
}

/** Returns undefined for a statement that is none of Pest's. */
export function readPestStatement(statement: Node, outer: Frame): TestDeclaration[] | undefined {
  const { at } = statement;
  if (statement.kind === 'loop') return readLoop(statement, outer);
  if (statement.kind === 'if') {
    const tests = readGroup(statement.consequence, frameIf(outer, statement.condition, statement));
    return tests.length > 0 ? tests : undefined;
  }
  const [first, ...modifiers] = linksOf(statement);
  if (!first?.args) return undefined;
  const [heading = NOTHING, source = NOTHING] = first.args;
  if (TEST_WORDS.has(first.word) || first.word === 'describe') return readTest(first, modifiers, outer, at);
  if (first.word === 'dataset') {
    outer.names.set(keyOfDataset(heading), rowsOf(source));
    return declaration(frame(outer), keyOfDataset(heading), rowsOf(source), 'helper', at);
  }
  if (!/^(before|after)(Each|All)$/.test(first.word)) return undefined;
  const passedOn = modifiers.filter((link) => !applyModifier(outer, link, NOTHING, at));
  const hook = isNothing(heading) ? fn('', [], chainOf(passedOn)) : heading;
  (first.word.startsWith('before') ? outer.before : outer.after).push(hook);
  return [];
}
