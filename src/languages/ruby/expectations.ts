// RSpec and minitest have many spellings of one expectation. These are rewritten to the few that the tables list.

import { call, member, name, op, string } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { argumentsOf, firstArgumentOf, receiverOf } from '../../syntax/parts.ts';
import { isNothing, lastName } from '../../syntax/query.ts';
import type { Node } from '../../syntax/tree.ts';
import { meaningOf } from '../../test-diff/assertions/framework.ts';
import { RSPEC_MATCHERS } from './frameworks/rspec.ts';
import { symbolName } from './literals.ts';
import { methodCall } from './methods.ts';

const VERBS = new Set(['to', 'not_to', 'to_not']);
const OLD_VERBS: ReadonlyMap<string, string> = new Map([
  ['should', 'to'],
  ['should_not', 'not_to'],
]);
/** Each of these asks for more than the matcher before it, as `with` does in `receive(:add).with(1)`. */
const CONSTRAINTS = new Set([
  ...['with', 'once', 'twice', 'exactly', 'at_least', 'at_most', 'ordered'],
  ...['by', 'by_at_least', 'by_at_most', 'from', 'to'],
]);
/** Calls around the subject of `must_equal` and its kin. */
const SUBJECT_WRAPPERS = new Set(['_', 'value', 'expect']);

const bare = (word: string, ...args: readonly Node[]): Node => call(name(word), args);
const isBareCall = (value: Node, word: string): boolean => lastName(value) === word && isNothing(receiverOf(value));

/** `receive(:add).with(1).once` as three matchers, so that the loss of any one shows. */
function withSeparateConstraints(matcher: Node): Node {
  const constraints: Node[] = [];
  const answers: Node[] = [];
  let base = matcher;
  for (; !isNothing(receiverOf(base)); base = receiverOf(base)) {
    const word = lastName(base);
    (CONSTRAINTS.has(word) ? constraints : answers).unshift(bare(word, ...argumentsOf(base)));
  }
  if (constraints.length === 0) return matcher;
  base = matcherOf(base);
  const whole = answers.reduce((object, step) => call(member(object, lastName(step)), argumentsOf(step)), base);
  return bare('all_of', whole, ...constraints.map((constraint) => bare('constrained', base, constraint)));
}

function matcherOf(written: Node): Node {
  if (written.kind === 'op') {
    const { operator, left, right } = written;
    if (operator === '&') return bare('all_of', matcherOf(left), matcherOf(right));
    if (operator === '|') return bare('any_of', left, right);
    return operator === '=~' ? bare('match', right) : bare('compare', string(operator), right);
  }
  const [word, args, receiver] = [lastName(written), argumentsOf(written), receiverOf(written)];
  if (isNothing(receiver)) {
    if (word === 'have_received') return bare('receive', ...args);
    if (word === 'be' && args.length === 0) return bare('be_truthy');
    // Only a pattern matches a part of its subject.
    const matchesAll = word === 'match' && (args[0]?.kind === 'list' || args[0]?.kind === 'map');
    if (matchesAll) return bare('eq', ...args);
    if (word === 'match_array' && args[0]?.kind === 'list') return bare('contain_exactly', ...args[0].items);
    const hasSeveral = word === 'include' && args.length > 1;
    return hasSeveral ? bare('all_of', ...args.map((item) => bare('include', item))) : written;
  }
  if (word === 'and') return bare('all_of', matcherOf(receiver), ...args.map(matcherOf));
  if (word === 'or') return bare('any_of', receiver, ...args);
  if (word === 'of' && isBareCall(receiver, 'be_within')) return bare('be_near', ...args, firstArgumentOf(receiver));
  if (word === 'with_message') return bare(lastName(receiver), ...argumentsOf(receiver), ...args);
  return withSeparateConstraints(written);
}

/** `be_valid` asks `valid?`, and `have_key` asks `has_key?`. */
function predicateOf(matcher: Node): string | undefined {
  const word = lastName(matcher);
  if (!isNothing(receiverOf(matcher)) || meaningOf(RSPEC_MATCHERS, word)) return undefined;
  if (word === 'have_key') return 'has_key?';
  return word.startsWith('be_') ? `${word.replace(/^be_(an?_)?/, '')}?` : undefined;
}

function expectation(subject: Node, verb: string, [written = NOTHING, ...rest]: readonly Node[]): Node {
  // A `do` block after the matcher belongs to the matcher.
  const blocks = rest.filter(({ kind }) => kind === 'fn');
  const takesBlock = blocks.length > 0 && (written.kind === 'call' || written.kind === 'name');
  const callee = written.kind === 'call' ? written.callee : written;
  const matcher = matcherOf(takesBlock ? call(callee, [...argumentsOf(written), ...blocks]) : written);
  const predicate = predicateOf(matcher);
  if (!predicate) return call(member(bare('expect', subject), verb), [matcher]);
  return call(member(bare('expect', methodCall(subject, predicate, argumentsOf(matcher))), verb), [bare('be_truthy')]);
}

/** `assert_operator a, :<, b` and `assert_predicate a, :empty?` as the condition that they spell. */
function spelledCondition(
  [subject = NOTHING, operator, other]: readonly Node[],
  hasOperand: boolean,
): Node | undefined {
  const word = symbolName(operator);
  if (word === undefined) return undefined;
  const operands = hasOperand && other ? [other] : [];
  return /^\w/.test(word) ? methodCall(subject, word, operands) : op(word, subject, other ?? NOTHING);
}

function minitestForm(value: Node): Node | undefined {
  const [word, args, receiver] = [lastName(value), argumentsOf(value), receiverOf(value)];
  const [, verb = '', form] = /^(assert|refute)_(operator|predicate)$/.exec(word) ?? [];
  if (form) {
    const condition = spelledCondition(args, form === 'operator');
    return condition && bare(verb, condition);
  }
  if (!/^(must|wont)_/.test(word) || isNothing(receiver)) return undefined;
  const isWrapped = SUBJECT_WRAPPERS.has(lastName(receiver)) && argumentsOf(receiver).length === 1;
  const subject = isWrapped && isNothing(receiverOf(receiver)) ? firstArgumentOf(receiver) : receiver;
  const condition = word.endsWith('_be') ? spelledCondition([subject, ...args], true) : undefined;
  return condition ? bare(word === 'must_be' ? 'assert' : 'refute', condition) : call(member(subject, word), args);
}

/** Returns any other value as it is. */
export function inCommonForm(value: Node): Node {
  if (value.kind === 'op') {
    // `total.should == 7`
    const verb = OLD_VERBS.get(lastName(value.left));
    return verb && value.left.kind === 'call' ? expectation(receiverOf(value.left), verb, [value]) : value;
  }
  if (value.kind !== 'call') return value;
  const [word, receiver] = [lastName(value), receiverOf(value)];
  const oldVerb = OLD_VERBS.get(word);
  if (oldVerb && value.args.length === 1 && value.args[0]?.kind !== 'string') {
    return expectation(isNothing(receiver) ? name('subject') : receiver, oldVerb, value.args);
  }
  if (VERBS.has(word) && isBareCall(receiver, 'is_expected')) return expectation(name('subject'), word, value.args);
  if (VERBS.has(word) && isBareCall(receiver, 'expect'))
    return expectation(firstArgumentOf(receiver), word, value.args);
  return minitestForm(value) ?? value;
}
