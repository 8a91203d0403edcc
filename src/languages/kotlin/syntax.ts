import {
  block,
  call,
  catchClause,
  conditionalNode,
  FALSE,
  forLoop,
  index,
  leaf,
  list,
  NULL,
  name,
  not,
  op,
  string,
  TRUE,
  tryStatement,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { branches, repeat } from '../../syntax/flow.ts';
import { asValue } from '../../syntax/last-value.ts';
import {
  always,
  assignment,
  binary,
  dropped,
  fieldText,
  increment,
  inner,
  items,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  unary,
  unescaped,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { classAsValue } from '../anonymous-classes.ts';
import { argument, infix, invocation, navigation } from './calls.ts';
import {
  callable,
  definition,
  functionBody,
  initializer,
  lambda,
  statementIn,
  statements,
  unquoted,
  variable,
} from './definitions.ts';
import { text } from './strings.ts';

/** The grammar takes these words for names. */
const KEYWORDS: ReadonlyMap<string, Node> = new Map([
  ['true', TRUE],
  ['false', FALSE],
  ['null', NULL],
  ['break', leaf('jump', 'break')],
  ['continue', leaf('jump', 'continue')],
]);

const last: LoweringRule = (syntax, lower) => lower.children(syntax).at(-1) ?? NOTHING;

function codeIn(syntax: GrammarNode): GrammarNode[] {
  return syntax.children.filter((part) => part.named && part.field !== 'condition' && !part.type.endsWith('comment'));
}

const conditional: LoweringRule = (syntax, lower) => {
  const [consequence, alternative] = codeIn(syntax);
  return conditionalNode(
    'if',
    lower.field(syntax, 'condition'),
    statementIn(consequence, lower),
    statementIn(alternative, lower),
  );
};

const cases: LoweringRule = (syntax, lower) => {
  const [subject] = lower.children(ofType(syntax, 'when_subject')[0]).slice(-1);
  return branches(
    ofType(syntax, 'when_entry').map((arm) => {
      const labels = lower.each(arm.children.filter((part) => part.field === 'condition'));
      const [first = NOTHING] = labels;
      const condition = subject && labels.length > 0 ? op('case', subject, list(labels)) : first;
      return [condition, statementIn(codeIn(arm).at(-1), lower)];
    }),
  );
};

const attempt: LoweringRule = (syntax, lower) => {
  const handlers = ofType(syntax, 'catch_block').map((clause) => {
    const [pattern = NOTHING] = lower.each(ofType(clause, 'identifier'));
    return catchClause(list(lower.each(ofType(clause, 'user_type'))), pattern, lower.one(ofType(clause, 'block')[0]));
  });
  return tryStatement(
    lower.one(ofType(syntax, 'block')[0]),
    handlers,
    block(lower.children(ofType(syntax, 'finally_block')[0])),
  );
};

const loop: LoweringRule = (syntax, lower) => {
  const [pattern, rows, body] = codeIn(syntax).filter(({ type }) => type !== 'label');
  return forLoop(lower.one(pattern), lower.one(rows), statementIn(body, lower));
};

const operation: LoweringRule = (syntax, lower) => {
  const operator = fieldText(syntax, 'operator');
  if (operator === '!!') return inner(syntax, lower);
  return (operator === '++' || operator === '--' ? increment : unary)(syntax, lower);
};

function question(operator: string, negation: string): LoweringRule {
  return (syntax, lower) => {
    const asked = op(operator, lower.field(syntax, 'left'), lower.field(syntax, 'right'));
    return ofType(syntax, negation).length > 0 ? not(asked) : asked;
  };
}

const returned: LoweringRule = (syntax, lower) => {
  const [value = NOTHING] = lower.each(codeIn(syntax).filter((part) => part.field !== 'label'));
  return wrap('return', asValue(value));
};

export const KOTLIN = new Lowering({
  'source_file block class_body enum_class_body': statements,
  'package_header import file_annotation shebang type_alias label use_site_target': dropped,
  'parenthesized_expression variable_declaration as_expression nullable_type delegation_specifier explicit_delegation':
    inner,
  'type_projection annotated_lambda annotated_expression labeled_expression callable_reference': last,
  identifier: (syntax) => KEYWORDS.get(textOf(syntax)) ?? name(unquoted(textOf(syntax))),
  user_type: (syntax, lower) => lower.one(ofType(syntax, 'identifier').at(-1)),
  this_expression: always(name('this')),
  super_expression: always(name('super')),
  'number_literal float_literal': numeric,
  'string_literal multiline_string_literal': text,
  character_literal: (syntax) => string(unescaped(textOf(syntax).slice(1, -1))),
  'collection_literal multi_variable_declaration': items,
  spread_expression: wrapping('spread'),
  value_argument: argument,
  navigation_expression: navigation,
  call_expression: invocation,
  constructor_invocation: (syntax, lower) =>
    call(inner(syntax, lower), lower.children(ofType(syntax, 'value_arguments')[0])),
  infix_expression: infix,
  index_expression: (syntax, lower) => {
    const [object = NOTHING, ...keys] = lower.children(syntax);
    return index(object, keys.length === 1 ? (keys[0] ?? NOTHING) : list(keys));
  },
  unary_expression: operation,
  binary_expression: binary,
  is_expression: question('instanceof', '!is'),
  in_expression: question('in', '!in'),
  assignment,
  property_declaration: variable,
  'function_declaration anonymous_function': callable,
  function_body: functionBody,
  lambda_literal: lambda,
  'class_declaration object_declaration': definition,
  object_literal: (syntax, lower) => classAsValue(definition(syntax, lower)),
  companion_object: (syntax, lower) => lower.one(ofType(syntax, 'class_body')[0]),
  anonymous_initializer: (syntax, lower) => initializer(inner(syntax, lower)),
  if_expression: conditional,
  when_expression: cases,
  for_statement: loop,
  'while_statement do_while_statement': (syntax, lower) =>
    repeat(lower.field(syntax, 'condition'), statementIn(codeIn(syntax).at(-1), lower)),
  try_expression: attempt,
  return_expression: returned,
  throw_expression: wrapping('throw'),
});
