// Calls, and the access to members. Functions that are control flow get the form that all languages share.

import {
  binding,
  block,
  call,
  conditionalNode,
  forLoop,
  list,
  member,
  NULL,
  name,
  op,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING, node, withChildren } from '../../syntax/create.ts';
import { withoutLastReturn } from '../../syntax/last-value.ts';
import { type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { argumentsOf, calleeOf, firstArgumentOf, objectOf, receiverOf, statementsOf } from '../../syntax/parts.ts';
import { lastName } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { FunctionNode, Node } from '../../syntax/tree.ts';
import { isScalar, isText } from '../../syntax/values.ts';
import { inAssertionOrder, namedArgument } from '../named-arguments.ts';
import { trimmed } from './strings.ts';

const MAKES_LIST = /^(row|listOf|mutableListOf|arrayListOf|emptyList|sequenceOf|emptyArray|(\w+A|a)rrayOf)$/;
const DECLARING_WORDS = new Set(['class', 'object', 'fun', 'internal', 'abstract', 'private', 'public']);
const ASSERTS = /^(assert|should|is[A-Z])/;
/** For these, the type argument is what is expected, as in `assertIs<Cart>(value)`. */
export const EXPECTS_TYPE = /^assert(Is|FailsWith|Throws|InstanceOf)|^shouldThrow/;
const EXPECTS_THROW = /^assert(Fails|Throws)|^shouldThrow/;
const COMMON_NAMES: ReadonlyMap<string, string> = new Map([
  ['exitProcess', 'exit'],
  ['lowercase', 'toLowerCase'],
]);

export const argument: LoweringRule = (syntax, lower) => {
  const [first = NOTHING, second] = lower.children(syntax);
  return second && ofType(syntax, '=').length > 0 ? namedArgument(first.text, second) : (second ?? first);
};

export const navigation: LoweringRule = (syntax, lower) => {
  const [object = NOTHING, last] = lower.children(syntax);
  const property = last?.text ?? 'class';
  // `Cart::class.java` is `Cart`, and `cart::class` the type of `cart`.
  if (property === 'class') return /^[A-Z]/.test(object.text) ? object : call(name('type'), [object]);
  if (property === 'java' && textOf(syntax).includes('::class')) return object;
  if (object.kind === 'name' && object.text === 'this') return name(property);
  // Matchers know an error's message by Java's name for it.
  return property === 'message' ? call(member(object, 'getMessage'), []) : member(object, property);
};

/** In a loop, a `return` that names the lambda goes on to the next item. */
function asLoopBody(code: Node, label: string): Node {
  if (code.kind === 'return' && code.at && textOf(code.at).startsWith(`return@${label}`)) {
    return node('jump', [], 'continue', code.at);
  }
  return code.kind === 'fn' || code.children.length === 0
    ? code
    : withChildren(
        code,
        code.children.map((part) => asLoopBody(part, label)),
      );
}

function loop(rows: Node, word: string, { parameters, body }: FunctionNode): Node {
  const statements = asLoopBody(withoutLastReturn(body), word);
  if (word === 'forEachIndexed') return forLoop(list(parameters), call(name('enumerate'), [rows]), statements);
  return forLoop(parameters[0] ?? NOTHING, rows, statements);
}

/** Gives the first call of a chain an object to be called on. */
function calledOn(object: Node, chain: Node): Node {
  if (chain.kind === 'name') return member(object, chain.text);
  if (chain.kind !== 'call' && chain.kind !== 'member') return chain;
  const [first = NOTHING, ...rest] = chain.children;
  return withChildren(chain, [calledOn(object, first), ...rest]);
}

/** Returns undefined unless the call is one that decides how its lambda runs. */
function controlFlow(callee: Node, args: readonly Node[]): Node | undefined {
  const [first = NOTHING] = args;
  const lambda = args.at(-1);
  if (lambda?.kind !== 'fn') return undefined;
  const [word, object] = [callee.text, objectOf(callee)];
  if (callee.kind === 'name' && word === 'repeat') return loop(call(name('range'), [first]), word, lambda);
  // Kotest: `forAll(row(1, 2), row(3, 4)) { a, b -> … }`
  if (callee.kind === 'name' && word === 'forAll' && first.kind === 'list') {
    return forLoop(list(lambda.parameters), list(args.slice(0, -1)), asLoopBody(withoutLastReturn(lambda.body), word));
  }
  if (callee.kind !== 'member' || args.length > 1) return undefined;
  if (word === 'forEach' || word === 'forEachIndexed') return loop(object, word, lambda);
  // assertk: `assertThat(total).all { isEqualTo(7) }`
  if (word !== 'all' || !/^assert(That|Failure)$/.test(lastName(object))) return undefined;
  return block(statementsOf(withoutLastReturn(lambda.body)).map((matcher) => calledOn(object, matcher)));
}

/** `assertTrue { total == 7 }` has its condition in a lambda. */
function withoutLambda(arg: Node): Node {
  const [only, ...rest] = arg.kind === 'fn' ? statementsOf(arg.body) : [];
  return only?.kind === 'return' && rest.length === 0 ? only.value : arg;
}

function argumentsOfAssertion(word: string, args: readonly Node[]): Node[] {
  const given = inAssertionOrder(args);
  if (word === 'assertTrue' || word === 'assertFalse') {
    return given.at(-1)?.kind === 'fn' ? given.slice(-1).map(withoutLambda) : given;
  }
  // A text there is the message of the failure, and not that of the error.
  return EXPECTS_THROW.test(word) ? given.filter((arg) => !isText(arg)) : given;
}

function called(callee: Node, types: readonly Node[], written: readonly Node[]): Node {
  const word = callee.text;
  const object = objectOf(callee);
  if (callee.kind === 'name' && MAKES_LIST.test(word)) return list(written);
  if ((word === 'trimIndent' || word === 'trimMargin') && isText(object) && written.length === 0)
    return trimmed(object, word);
  if (word === 'count' && callee.kind === 'member' && written.length === 0) return member(object, 'size');
  const [first = NOTHING] = written;
  if (word === 'shouldContainExactly') {
    return call(member(object, 'shouldBe'), written.length === 1 && !isScalar(first) ? written : [list(written)]);
  }
  // assertk: `assertThat(cart).prop(Cart::total)`
  if (word === 'prop' && first.kind === 'member' && lastName(object) === 'assertThat') {
    return call(calleeOf(object), [member(firstArgumentOf(object), first.property)]);
  }
  const args = ASSERTS.test(word) ? argumentsOfAssertion(word, written) : written;
  const commonName = COMMON_NAMES.get(word);
  const renamed = callee.kind === 'member' ? member(object, commonName ?? word) : name(commonName ?? word);
  // Beside arguments, a type is mostly one that the compiler could infer.
  const all = EXPECTS_TYPE.test(word) || args.length === 0 ? [...types, ...args] : args;
  return controlFlow(callee, args) ?? call(commonName ? renamed : callee, all);
}

/** The grammar nests `f(a) { … }` as a call of `f(a)`. */
export const invocation: LoweringRule = (syntax, lower) => {
  const [first] = syntax.children;
  const isNested = first?.type === 'call_expression' && ofType(syntax, 'value_arguments').length === 0;
  const head = isNested ? first : syntax;
  const types = lower.children(ofType(head, 'type_arguments')[0]);
  const args = [
    ...lower.children(ofType(head, 'value_arguments')[0]),
    ...lower.each(ofType(syntax, 'annotated_lambda')),
  ];
  return called(lower.one(head.children[0]), types, args);
};

/** `total shouldBe 7` is `total.shouldBe(7)`, and `items should beEmpty()` is `items.shouldBeEmpty()`. */
export const infix: LoweringRule = (syntax, lower) => {
  const [left = NOTHING, { text: word } = NOTHING, right = NOTHING] = lower.children(syntax);
  // The grammar has taken a declaration for an expression, so what it holds is not known.
  if (left.kind === 'name' && DECLARING_WORDS.has(left.text))
    return node('error', [], textOf(syntax).replace(/\s+/g, ' '));
  if (word === 'to') return list([left, right]);
  if (lastName(right) === 'plusOrMinus' && word === 'shouldBe') {
    return call(member(left, 'shouldBeNear'), [receiverOf(right), ...argumentsOf(right)]);
  }
  const matcher = calleeOf(right);
  if ((word !== 'should' && word !== 'shouldNot') || matcher.kind !== 'name')
    return called(member(left, word), [], [right]);
  return call(member(left, word + matcher.text.charAt(0).toUpperCase() + matcher.text.slice(1)), argumentsOf(right));
};

/** The first object in a chain such as `cart?.total?.shouldBe(7)` that may be null. */
function nullableStart(syntax: GrammarNode | undefined): GrammarNode | undefined {
  if (syntax?.type !== 'call_expression' && syntax?.type !== 'navigation_expression') return undefined;
  const [object] = syntax.children;
  return nullableStart(object) ?? (ofType(syntax, '?.').length > 0 ? object : undefined);
}

/** `cart.let { … }` and `run { … }` as the statements of their lambda. */
function inlined(statement: Node): Node {
  const [lambda, ...rest] = argumentsOf(statement);
  if (lambda?.kind !== 'fn' || rest.length > 0) return statement;
  const body = withoutLastReturn(lambda.body);
  const word = lastName(statement);
  if (lambda.at && textOf(lambda.at).includes(`return@${word}`)) return statement;
  if (word === 'run' && calleeOf(statement).kind === 'name') return body;
  const [parameter] = lambda.parameters;
  const takesReceiver = (word === 'let' || word === 'also') && calleeOf(statement).kind === 'member' && parameter;
  return takesReceiver ? block([binding('let', parameter, receiverOf(statement), statement.at), body]) : statement;
}

/** A `return` without a label leaves the function around the lambda that it stands in. */
function leavesFunction(code: Node): boolean {
  if (code.kind === 'class' || (code.kind === 'fn' && code.at && !textOf(code.at).startsWith('{'))) return false;
  const isWritten = code.kind === 'return' && code.at !== undefined && /^return\b(?!@)/.test(textOf(code.at));
  return isWritten || code.children.some(leavesFunction);
}

/** A call that stands alone. An assertion after `?.` is left out if the object is null. */
export function callStatement(syntax: GrammarNode, lower: Lowering): Node {
  const written = lower.one(syntax);
  const code = inlined(written);
  const mayLeave = code.kind === 'call' && leavesFunction(code);
  const leave = conditionalNode('if', name('(lambda returns)'), wrap('return', NOTHING), NOTHING, written.at);
  const statement = mayLeave ? block([code, leave]) : code;
  const object = /\b(should|assert)[A-Z]/.test(textOf(syntax)) ? nullableStart(syntax) : undefined;
  return object ? conditionalNode('if', op('!=', lower.one(object), NULL), statement, NOTHING, written.at) : statement;
}
