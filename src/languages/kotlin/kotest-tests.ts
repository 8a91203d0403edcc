// Tests as Kotest's styles declare them: `test("adds") { … }`, `"adds" { … }` and `"cart" should { … }`.

import { call, FALSE, list, not, skip, TRUE, wrap } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { withoutLastReturn } from '../../syntax/last-value.ts';
import { argumentsOf, calleeOf, isKind, receiverOf, statementsOf } from '../../syntax/parts.ts';
import { lastName, option } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { FunctionNode, Node } from '../../syntax/tree.ts';
import { isText } from '../../syntax/values.ts';
import type { Frame, Table, TestDeclaration } from '../../test-diff/suite.ts';
import { declaration, define, frame } from '../../test-diff/suite.ts';
import { frameIf, membersOf } from '../declarations.ts';
import { asOptions } from '../named-arguments.ts';

const WORDS = new Set([
  'test',
  'it',
  'should',
  'then',
  'scenario',
  'expect',
  'context',
  'describe',
  'given',
  'when',
  'and',
  'feature',
]);
const HOOK = /^(before|after)(Test|Each|Any|Spec|Container)$/;

interface Declaring {
  readonly heading: Node;
  readonly body: FunctionNode;
  readonly isDisabled: boolean;
  /** The arguments of `.config(…)`. */
  readonly options: readonly Node[];
}

function declaringParts(statement: Node): Declaring | undefined {
  if (
    statement.kind === 'op' &&
    statement.operator === '-' &&
    isText(statement.left) &&
    statement.right.kind === 'fn'
  ) {
    return { heading: statement.left, body: statement.right, isDisabled: false, options: [] };
  }
  const body = argumentsOf(statement).at(-1);
  if (body?.kind !== 'fn') return undefined;
  const isConfigured = lastName(statement) === 'config';
  const options = isConfigured ? asOptions(argumentsOf(statement)) : [];
  const start = isConfigured ? receiverOf(statement) : statement;
  const text = [start, calleeOf(start), receiverOf(start)].find(isText);
  const word = lastName(start).toLowerCase();
  const [first] = argumentsOf(start);
  if (text && (start === text || calleeOf(start) === text || WORDS.has(word)))
    return { heading: text, body, isDisabled: false, options };
  const isDisabled = word.startsWith('x') && WORDS.has(word.slice(1));
  const isBare = calleeOf(start).kind === 'name';
  return first && first !== body && isBare && (isDisabled || WORDS.has(word))
    ? { heading: first, body, isDisabled, options }
    : undefined;
}

function stepsOf({ heading, isDisabled, options }: Declaring, { at }: Node): Node[] {
  const isBanged = (heading.children[0] ?? heading).text.startsWith('!');
  const enabled = option(options, 'enabled');
  const enabledIf = option(options, 'enabledIf') ?? option(options, 'enabledOrReasonIf');
  const tags = option(options, 'tags');
  return [
    ...(isDisabled || isBanged ? [skip('skipped', TRUE, at)] : []),
    ...(enabled ? [skip('skipped', not(enabled), at)] : []),
    ...(enabledIf ? [skip('skipped', not(call(enabledIf, [])), at)] : []),
    ...(tags ? [wrap('mark', tags, at)] : []),
  ];
}

/** Returns undefined if the body declares no test. */
function readGroup(body: Node, outer: Frame): TestDeclaration[] | undefined {
  let own = outer;
  const tests: TestDeclaration[] = [];
  for (const item of membersOf(withoutLastReturn(body))) {
    const declared = readKotestStatement(item, own);
    const leaves = statementsOf(item.kind === 'if' ? item.consequence : item).some((one) =>
      isKind(one, 'return', 'jump'),
    );
    if (declared) tests.push(...declared);
    else if (leaves) own = frameIf(own, item.kind === 'if' ? not(item.condition) : FALSE, item);
    else define(outer, item);
  }
  return tests.length > 0 ? tests : undefined;
}

function frameWith(table: Table, outer: Frame): Frame {
  const own = frame(outer);
  own.tables.push(table);
  return own;
}

/** `withData(1, 2) { … }` is one test for each row, unless it declares tests of its own. */
function readDataTest(statement: Node, body: FunctionNode, outer: Frame): TestDeclaration[] {
  const given = argumentsOf(statement).slice(0, -1);
  const own = frameWith(
    { pattern: body.parameters[0] ?? NOTHING, rows: given.length === 1 ? (given[0] ?? NOTHING) : list(given) },
    outer,
  );
  const inner = readGroup(body.body, frame(own));
  return (
    inner ??
    declaration(frame(own), 'withData', body, 'test', statement.at).map((test) => ({ ...test, computed: true }))
  );
}

function readDeclaration(statement: Node, declaring: Declaring, outer: Frame): TestDeclaration[] {
  const { heading, body } = declaring;
  const written = heading.kind === 'string' || !heading.at ? heading.text : textOf(heading.at).replaceAll('"', '');
  const title = written.replace(/^(!|f:)\s*/, '');
  const [suite, own] = [frame(outer, title), frame(outer)];
  for (const { steps } of [suite, own]) steps.push(...stepsOf(declaring, statement));
  const single = declaration(own, title, body, 'test', statement.at).map((test) => ({
    ...test,
    computed: heading.kind !== 'string',
  }));
  const tests = readGroup(body.body, suite) ?? single;
  return written.startsWith('f:') ? tests.map((test) => ({ ...test, focused: true })) : tests;
}

/** Returns undefined for a statement that is none of Kotest's. */
export function readKotestStatement(statement: Node, outer: Frame): TestDeclaration[] | undefined {
  // The lambda of a spec's constructor, and an `init` block.
  if (statement.kind === 'pair') return readGroup(statement.value, frame(outer));
  if (statement.kind === 'loop') return readGroup(statement.body, frameWith(statement, outer));
  if (statement.kind === 'if') {
    const then = readGroup(statement.consequence, frameIf(outer, statement.condition, statement));
    const otherwise = readGroup(statement.alternative, frameIf(outer, not(statement.condition), statement));
    return then || otherwise ? [...(then ?? []), ...(otherwise ?? [])] : undefined;
  }
  const word = lastName(statement);
  const body = argumentsOf(statement).at(-1);
  if (body?.kind === 'fn' && HOOK.test(word)) {
    (word.startsWith('before') ? outer.before : outer.after).push(body);
    return [];
  }
  if (body?.kind === 'fn' && word === 'withData') return readDataTest(statement, body, outer);
  const declaring = declaringParts(statement);
  return declaring && readDeclaration(statement, declaring, outer);
}
