import {
  binding,
  block,
  call,
  catchClause,
  classNode,
  conditionalNode,
  FALSE,
  fn,
  forLoop,
  index,
  leaf,
  list,
  member,
  NULL,
  name,
  not,
  op,
  pair,
  string,
  TRUE,
  tryStatement,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { branches, repeat } from '../../syntax/flow.ts';
import { asValue, returningLast } from '../../syntax/last-value.ts';
import {
  always,
  dropped,
  field,
  fields,
  fieldText,
  identifier,
  inner,
  items,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  statements,
  unary,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { argumentsOf, calleeOf, isKind } from '../../syntax/parts.ts';
import { contains, isNothing } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';
import { TAKES_BLOCK } from '../trailing-blocks.ts';
import { invocation } from './calls.ts';
import { inCommonForm } from './expectations.ts';
import { entry, hash, heredoc, quotedSymbol, regex, symbol, text } from './literals.ts';

const WORD_OPERATORS: Readonly<Record<string, string>> = { and: '&&', or: '||' };
const CLAUSES = new Set(['rescue', 'else', 'ensure']);

/** Only nil and false are false, so 0 and "" are true. */
function conditionIn(syntax: GrammarNode, lower: Lowering): Node {
  const written = lower.field(syntax, 'condition');
  const condition = isKind(written, 'number', 'string') ? TRUE : written;
  return /^(unless|until)/.test(syntax.type) ? not(condition) : condition;
}

const conditional: LoweringRule = (syntax, lower) => {
  const consequence = lower.one(field(syntax, 'consequence') ?? field(syntax, 'body'));
  return conditionalNode('if', conditionIn(syntax, lower), consequence, lower.field(syntax, 'alternative'));
};

const cases: LoweringRule = (syntax, lower) => {
  const subject = lower.field(syntax, 'value');
  const arms = ofType(syntax, 'when').map((arm) => {
    const patterns = lower.each(ofType(arm, 'pattern'));
    return [op('case', subject, list(patterns)), lower.field(arm, 'body')] as const;
  });
  return branches([...arms, [NOTHING, lower.one(ofType(syntax, 'else')[0])]]);
};

/** A body may end in `rescue`, `else` and `ensure`. */
const body: LoweringRule = (syntax, lower) => {
  const own = lower.each(syntax.children.filter(({ named, type }) => named && !CLAUSES.has(type)));
  const handlers = ofType(syntax, 'rescue').map((clause) =>
    catchClause(
      list(lower.children(field(clause, 'exceptions'))),
      lower.field(clause, 'variable'),
      lower.field(clause, 'body'),
    ),
  );
  const [finalizer] = ofType(syntax, 'ensure');
  if (handlers.length === 0 && !finalizer) return block(own);
  return tryStatement(block([...own, ...lower.each(ofType(syntax, 'else'))]), handlers, lower.one(finalizer));
};

/** Keyword parameters are one pattern, for the hash that the keyword arguments are. */
function parametersIn(syntax: GrammarNode, lower: Lowering): Node[] {
  const written = field(syntax, 'parameters')?.children.filter(({ named }) => named) ?? [];
  const keywords = written.filter(({ type }) => type === 'keyword_parameter');
  const [others, blocks] = [false, true].map((isBlock) =>
    lower.each(written.filter((item) => !keywords.includes(item) && (item.type === 'block_parameter') === isBlock)),
  ) as [Node[], Node[]];
  if (keywords.length === 0) return [...others, ...blocks];
  const mapOf = (key: string): Node =>
    hash(keywords.map((item) => pair(symbol(fieldText(item, 'name')), lower.field(item, key))));
  return [...others, binding('default', mapOf('name'), mapOf('value')), ...blocks];
}

const attachedBlock: LoweringRule = (syntax, lower) =>
  fn('', parametersIn(syntax, lower), returningLast(lower.field(syntax, 'body')));

/** `yield` calls a block that has no name. It becomes the last parameter. */
const BLOCK = name('&block');

const method: LoweringRule = (syntax, lower) => {
  const parameters = parametersIn(syntax, lower);
  const code = returningLast(lower.field(syntax, 'body'));
  const yields = contains(code, BLOCK);
  const isNamed = ofType(field(syntax, 'parameters'), 'block_parameter').length > 0;
  const marks = [
    ...(syntax.type === 'singleton_method' ? [name('static')] : []),
    ...(yields || isNamed ? [TAKES_BLOCK] : []),
  ];
  const alias = yields && isNamed ? binding('let', BLOCK, parameters.at(-1) ?? NOTHING) : NOTHING;
  return fn(
    fieldText(syntax, 'name'),
    yields && !isNamed ? [...parameters, BLOCK] : parameters,
    block([alias, code]),
    marks,
  );
};

const definition: LoweringRule = (syntax, lower) => {
  const bases = lower.children(field(syntax, 'superclass'));
  const marks = syntax.type === 'module' ? [string('module')] : [];
  return classNode(lower.field(syntax, 'name').text, bases, block([lower.field(syntax, 'body')]), marks);
};

const operation: LoweringRule = (syntax, lower) => {
  const written = fieldText(syntax, 'operator');
  const operator = WORD_OPERATORS[written] ?? written;
  const [left, right] = [lower.field(syntax, 'left'), lower.field(syntax, 'right')];
  if (operator === '<<') return call(member(left, 'push'), [right]);
  // `valid? or raise`
  const leaves = isKind(right, 'throw', 'return', 'jump') && (operator === '&&' || operator === '||');
  if (leaves) return conditionalNode('if', operator === '&&' ? left : not(left), right);
  const value = inCommonForm(op(operator, left, right));
  const isMatch = value.kind === 'op' && operator === '=~' && right.kind === 'regex' && left.text !== 'be';
  return isMatch ? op('case', left, right) : value;
};

const assignment: LoweringRule = (syntax, lower) => {
  const written = lower.field(syntax, 'left');
  const target = written.kind === 'call' && argumentsOf(written).length === 0 ? calleeOf(written) : written;
  const value = asValue(lower.field(syntax, 'right'));
  const operator = fieldText(syntax, 'operator').slice(0, -1);
  return binding('assign', target, operator && operator !== '||' ? op(operator, target, value) : value);
};

const element: LoweringRule = (syntax, lower) => {
  const [object = NOTHING, ...keys] = lower.children(syntax);
  return index(object, keys.length === 1 ? (keys[0] ?? NOTHING) : list(keys));
};

const grouped: LoweringRule = (syntax, lower) => {
  const [first = NOTHING, ...rest] = lower.children(syntax);
  return rest.length > 0 ? block([first, ...rest]) : first;
};

function valuesIn(syntax: GrammarNode, lower: Lowering): Node[] {
  return lower.children(ofType(syntax, 'argument_list')[0]);
}

export const RUBY = new Lowering({
  'program then else ensure do block_body': statements,
  'body_statement begin': body,
  'heredoc_body uninterpreted empty_statement': dropped,
  identifier: (syntax, lower) => (textOf(syntax) === 'block_given?' ? TRUE : identifier(syntax, lower)),
  'constant global_variable class_variable': identifier,
  'pattern exception_variable in': inner,
  'block_argument block_parameter': (syntax, lower) => lower.children(syntax)[0] ?? BLOCK,
  parenthesized_statements: grouped,
  self: always(name('this')),
  true: always(TRUE),
  false: always(FALSE),
  nil: always(NULL),
  'integer float': numeric,
  'string bare_string': text,
  chained_string: (syntax, lower) => template(lower.children(syntax)),
  heredoc_beginning: heredoc,
  simple_symbol: (syntax) => string(textOf(syntax)),
  hash_key_symbol: (syntax) => symbol(textOf(syntax)),
  'delimited_symbol bare_symbol': quotedSymbol,
  regex,
  'array string_array symbol_array left_assignment_list right_assignment_list destructured_parameter': items,
  hash: (syntax, lower) => hash(lower.children(syntax)),
  pair: entry,
  instance_variable: (syntax) => member(name('this'), textOf(syntax)),
  scope_resolution: (syntax, lower) => {
    const [scope, last] = [lower.field(syntax, 'scope'), fieldText(syntax, 'name')];
    return isNothing(scope) ? name(last) : member(scope, last);
  },
  'splat_argument hash_splat_argument splat_parameter': wrapping('spread'),
  hash_splat_parameter: (syntax, lower) => binding('default', inner(syntax, lower), hash([])),
  optional_parameter: fields('default', 'name', 'value'),
  element_reference: element,
  call: invocation,
  'block do_block': attachedBlock,
  lambda: (syntax, lower) => {
    const code = returningLast(lower.one(field(field(syntax, 'body'), 'body')));
    return fn('', parametersIn(syntax, lower), code);
  },
  'method singleton_method': method,
  'class module': definition,
  singleton_class: (syntax, lower) => classNode('self', [], block([lower.field(syntax, 'body')])),
  unary: (syntax, lower) =>
    fieldText(syntax, 'operator') === 'not' ? not(inner(syntax, lower)) : unary(syntax, lower),
  binary: operation,
  'assignment operator_assignment': assignment,
  conditional: fields('choice', 'condition', 'consequence', 'alternative'),
  'if elsif unless if_modifier unless_modifier': conditional,
  case: cases,
  'while until while_modifier until_modifier': (syntax, lower) =>
    repeat(conditionIn(syntax, lower), lower.field(syntax, 'body')),
  for: (syntax, lower) =>
    forLoop(lower.field(syntax, 'pattern'), lower.field(syntax, 'value'), lower.field(syntax, 'body')),
  rescue_modifier: (syntax, lower) => {
    const handler = catchClause(list([]), NOTHING, lower.field(syntax, 'handler'));
    return tryStatement(block([lower.field(syntax, 'body')]), [handler], NOTHING);
  },
  return: (syntax, lower) => {
    const values = valuesIn(syntax, lower);
    return wrap('return', values.length > 1 ? list(values) : (values[0] ?? NOTHING));
  },
  yield: (syntax, lower) => node('call', [BLOCK, ...valuesIn(syntax, lower)]),
  next: always(leaf('jump', 'continue')),
  break: always(leaf('jump', 'break')),
});
