// Classes and their members.

import { binding, block, call, classNode, fn, member, name, pair, string, wrap } from '../../syntax/build.ts';
import { NOTHING, withSpan } from '../../syntax/create.ts';
import { field, fieldText, type Lowering, type LoweringRule, ofType } from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { argumentsOf } from '../../syntax/parts.ts';
import { isNothing, lastName, option } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { withListedYields } from '../generators.ts';
import { NAMES_ROWS } from './attributes.ts';
import { created } from './literals.ts';

const MODIFIERS = new Set(['public', 'abstract', 'partial', 'async']);

/** Attributes, and the modifiers that decide whether and how a test is run. */
function marksOf(syntax: GrammarNode, lower: Lowering): Node[] {
  const attributes = ofType(syntax, 'attribute_list').flatMap((group) => lower.each(ofType(group, 'attribute')));
  const modifiers = ofType(syntax, 'modifier').map(textOf);
  return [...attributes, ...modifiers.filter((word) => MODIFIERS.has(word)).map(name)];
}

export const attribute: LoweringRule = (syntax, lower) => {
  const word = lower.field(syntax, 'name').text.replace(/Attribute$/, '');
  const args = lower.children(ofType(syntax, 'attribute_argument_list')[0]);
  const asName = (arg: Node): Node => (arg.kind === 'string' ? name(arg.text) : arg);
  return call(name(word), NAMES_ROWS.has(word) ? args.map((arg, at) => (at === 0 ? asName(arg) : arg)) : args);
};

export const attributeArgument: LoweringRule = (syntax, lower) => {
  const [first = NOTHING, second] = lower.children(syntax);
  if (first.kind === 'assign') return pair(string(first.target.text), first.value);
  return second && ofType(syntax, '=').length > 0 ? pair(string(first.text), second) : (second ?? first);
};

/** A value whose `new()` has the type that is declared beside it. */
function valueOfType(value: GrammarNode | undefined, type: Node, lower: Lowering): Node {
  if (value?.type !== 'implicit_object_creation_expression') return lower.one(value);
  return withSpan(created(value, lower, type), spanOf(value));
}

function valueAfterEquals({ children }: GrammarNode): GrammarNode | undefined {
  const at = children.findIndex(({ type }) => type === '=');
  return at < 0 ? undefined : children.slice(at + 1).find(({ type }) => type !== 'comment');
}

export const variables: LoweringRule = (syntax, lower) => {
  const type = lower.field(syntax, 'type');
  const declared = ofType(syntax, 'variable_declarator').map((declarator) => {
    const [target = NOTHING] = lower.each(declarator.children.slice(0, 1));
    return binding('let', target, valueOfType(valueAfterEquals(declarator), type, lower), spanOf(syntax));
  });
  return block(declared);
};

function parametersIn(syntax: GrammarNode, lower: Lowering): Node[] {
  const declared = field(syntax, 'parameters') ?? ofType(syntax, 'parameter_list')[0];
  if (declared?.type === 'implicit_parameter') return [name(textOf(declared))];
  const plain = ofType(declared, 'parameter').map((parameter) => {
    const [variable, fallback] = [lower.field(parameter, 'name'), lower.one(valueAfterEquals(parameter))];
    return isNothing(fallback) ? variable : binding('default', variable, fallback);
  });
  return field(declared, 'name') ? [...plain, wrap('spread', name(fieldText(declared, 'name')))] : plain;
}

function bodyIn(syntax: GrammarNode, lower: Lowering): Node {
  const written = field(syntax, 'body') ?? ofType(syntax, 'block', 'arrow_expression_clause')[0];
  const body = lower.one(written);
  if (written?.type === 'block') return withListedYields(body);
  return isNothing(body) || body.kind === 'throw' || body.kind === 'assign' ? body : wrap('return', body, body.at);
}

/** NUnit compares what a test returns with the `ExpectedResult` of its row. */
function checkingResult(method: string, parameters: readonly Node[], body: Node, marks: readonly Node[]): Node {
  const expected = name('(expected result)');
  const check = call(member(name('Assert'), 'AreEqual'), [expected, call(fn('', [], body), [])], body.at);
  return fn(method, [...parameters, expected], check, marks);
}

/** NUnit's `[Values(1, 2)] int price` gives the rows of one parameter. */
function valuesOfParameters(syntax: GrammarNode, lower: Lowering): Node[] {
  return ofType(field(syntax, 'parameters'), 'parameter').flatMap((parameter) => {
    const sources = marksOf(parameter, lower).filter((mark) => /^(Values|Range|ValueSource)$/.test(lastName(mark)));
    return sources.map((source) => pair(lower.field(parameter, 'name'), source));
  });
}

export const callable: LoweringRule = (syntax, lower) => {
  const [method, parameters] = [fieldText(syntax, 'name'), parametersIn(syntax, lower)];
  const [body, marks] = [bodyIn(syntax, lower), [...marksOf(syntax, lower), ...valuesOfParameters(syntax, lower)]];
  if (marks.some((mark) => option(argumentsOf(mark), 'ExpectedResult')))
    return checkingResult(method, parameters, body, marks);
  const [baseCall] = ofType(syntax, 'constructor_initializer');
  const first = baseCall ? call(name('base'), lower.children(ofType(baseCall, 'argument_list')[0])) : NOTHING;
  return fn(method, parameters, block([first, body]), marks);
};

/** A property is a field whose value is what its getter gives. */
export const property: LoweringRule = (syntax, lower) => {
  const written = field(syntax, 'value');
  const expression =
    written?.type === 'arrow_expression_clause' ? written.children.find(({ named }) => named) : written;
  const getter = ofType(field(syntax, 'accessors'), 'accessor_declaration').find(
    (one) => fieldText(one, 'name') === 'get',
  );
  const computed = getter ? bodyIn(getter, lower) : NOTHING;
  const value = isNothing(computed) ? valueOfType(expression, lower.field(syntax, 'type'), lower) : block([computed]);
  return binding('let', lower.field(syntax, 'name'), value);
};

export const definition: LoweringRule = (syntax, lower) => {
  const bases = lower.children(ofType(syntax, 'base_list')[0]);
  return classNode(fieldText(syntax, 'name'), bases, block([lower.field(syntax, 'body')]), marksOf(syntax, lower));
};
