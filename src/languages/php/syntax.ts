import {
  binding,
  block,
  call,
  catchClause,
  conditionalNode,
  FALSE,
  forLoop,
  importing,
  index,
  list,
  member,
  NULL,
  name,
  not,
  op,
  TRUE,
  tryStatement,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { branches, cases, counting, jump, whileLoop } from '../../syntax/flow.ts';
import {
  always,
  dropped,
  field,
  fieldText,
  identifier,
  increment,
  inner,
  items,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  only,
  unary,
  wrapping,
} from '../../syntax/lower.ts';
import { entryValue } from '../../syntax/parts.ts';
import { isNothing } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { isScalar, template } from '../../syntax/values.ts';
import {
  argument,
  classConstant,
  creation,
  functionCall,
  methodCall,
  property,
  staticProperty,
  THIS,
} from './calls.ts';
import { attribute, callable, definition, documented, parameter, propertyDefinition } from './definitions.ts';
import { array, arrayElement, doubleQuoted, heredoc, singleQuoted } from './literals.ts';

const OTHER_SPELLINGS: Readonly<Record<string, string>> = { and: '&&', or: '||', '<>': '!=' };

/** The parser's tree has no dots, so the operator that joins strings is empty there. */
function combined(operator: string, left: Node, right: Node): Node {
  const isLoose = (operator === '==' || operator === '!=') && !(isScalar(left) && isScalar(right));
  if (isLoose) {
    const equality = call(name('looselyEquals'), [left, right]);
    return operator === '==' ? equality : not(equality);
  }
  return operator === '' || operator === '.'
    ? template([left, right])
    : op(OTHER_SPELLINGS[operator] ?? operator, left, right);
}

const assignment: LoweringRule = (syntax, lower) => {
  const [target, value] = [lower.field(syntax, 'left'), lower.field(syntax, 'right')];
  if (target.kind === 'index' && isNothing(target.key)) return call(member(target.object, 'push'), [value]);
  const operator = fieldText(syntax, 'operator').slice(0, -1);
  return binding('assign', target, operator ? combined(operator, target, value) : value);
};

const conditional: LoweringRule = (syntax, lower) =>
  branches(
    [syntax, ...ofType(syntax, 'else_if_clause', 'else_clause')].map((arm) => [
      lower.field(arm, 'condition'),
      lower.field(arm, 'body'),
    ]),
  );

const choice: LoweringRule = (syntax, lower) => {
  const condition = lower.field(syntax, 'condition');
  const consequence = field(syntax, 'body') ? lower.field(syntax, 'body') : condition;
  return conditionalNode('choice', condition, consequence, lower.field(syntax, 'alternative'));
};

const loop: LoweringRule = (syntax, lower) => {
  const [rows = NOTHING, pattern = NOTHING] = lower.children(syntax);
  const body = lower.field(syntax, 'body');
  if (ofType(syntax, 'pair').length > 0) return forLoop(pattern, call(name('entries'), [rows]), body);
  return forLoop(pattern, rows.kind === 'map' ? list(rows.items.map(entryValue)) : rows, body);
};

const attempt: LoweringRule = (syntax, lower) => {
  const handlers = ofType(syntax, 'catch_clause').map((clause) =>
    catchClause(list(lower.children(field(clause, 'type'))), lower.field(clause, 'name'), lower.field(clause, 'body')),
  );
  return tryStatement(
    lower.field(syntax, 'body'),
    handlers,
    lower.one(field(ofType(syntax, 'finally_clause')[0], 'body')),
  );
};

/** The key of a yielded value only labels it. */
const yielded: LoweringRule = (syntax, lower) => {
  const value = inner(syntax, lower);
  if (/^yield\s+from\b/.test(textOf(syntax))) return wrap('yield', wrap('spread', value));
  return wrap('yield', value.kind === 'pair' ? value.value : value);
};

const statement: LoweringRule = (syntax, lower) => {
  const value = inner(syntax, lower);
  return value.kind === 'name' && /^(die|exit)$/.test(value.text) ? call(name('exit'), []) : value;
};

/** Only an alias is kept, since a class is known by the last part of its name. */
const imported: LoweringRule = (syntax, lower) => {
  const alias = fieldText(syntax, 'alias');
  return alias ? importing(alias, '', inner(syntax, lower).text) : NOTHING;
};

export const PHP = new Lowering({
  'program declaration_list enum_declaration_list compound_statement colon_block': documented,
  'php_tag php_end_tag declare_statement empty_statement echo_statement': dropped,
  namespace_definition: only('body'),
  namespace_use_declaration: (syntax, lower) =>
    block(lower.each(ofType(field(syntax, 'body') ?? syntax, 'namespace_use_clause'))),
  namespace_use_clause: imported,
  use_declaration: (syntax, lower) => block(lower.children(syntax).map((trait) => node('mark', [trait], 'base'))),
  expression_statement: statement,
  'parenthesized_expression named_type by_ref error_suppression_expression': inner,
  'name relative_scope': identifier,
  qualified_name: (syntax) => name(textOf(syntax).replace(/.*\\/s, '')),
  variable_name: (syntax) => (textOf(syntax) === '$this' ? THIS : name(textOf(syntax))),
  'integer float': numeric,
  boolean: (syntax) => (textOf(syntax).toLowerCase() === 'true' ? TRUE : FALSE),
  null: always(NULL),
  string: singleQuoted,
  encapsed_string: doubleQuoted,
  'heredoc nowdoc': heredoc,
  array_creation_expression: array,
  array_element_initializer: arrayElement,
  'list_literal pair': items,
  variadic_unpacking: wrapping('spread'),
  cast_expression: (syntax, lower) => call(name(fieldText(syntax, 'type')), [lower.field(syntax, 'value')]),
  subscript_expression: (syntax, lower) => {
    const [object = NOTHING, key = NOTHING] = lower.children(syntax);
    return index(object, key);
  },
  argument,
  function_call_expression: functionCall,
  'member_call_expression nullsafe_member_call_expression scoped_call_expression': methodCall,
  'member_access_expression nullsafe_member_access_expression': property,
  scoped_property_access_expression: staticProperty,
  class_constant_access_expression: classConstant,
  object_creation_expression: creation,
  unary_op_expression: unary,
  binary_expression: (syntax, lower) =>
    combined(fieldText(syntax, 'operator'), lower.field(syntax, 'left'), lower.field(syntax, 'right')),
  update_expression: increment,
  'assignment_expression augmented_assignment_expression reference_assignment_expression': assignment,
  attribute,
  'simple_parameter variadic_parameter property_promotion_parameter': parameter,
  'function_definition method_declaration anonymous_function arrow_function': callable,
  'class_declaration trait_declaration interface_declaration enum_declaration anonymous_class': definition,
  'property_declaration const_declaration': (syntax, lower) =>
    block(lower.each(ofType(syntax, 'property_element', 'const_element'))),
  property_element: propertyDefinition,
  const_element: wrapping('let'),
  if_statement: conditional,
  conditional_expression: choice,
  switch_statement: (syntax, lower) => {
    const arms = ofType(field(syntax, 'body'), 'case_statement', 'default_statement');
    return cases(lower.field(syntax, 'condition'), arms, 'value', lower);
  },
  foreach_statement: loop,
  for_statement: (syntax, lower) => {
    const first = lower.field(syntax, 'initialize');
    const start = first.kind === 'assign' ? node('let', first.children, '', first.at) : first;
    return counting(
      start,
      lower.field(syntax, 'condition'),
      lower.field(syntax, 'update'),
      lower.field(syntax, 'body'),
    );
  },
  'while_statement do_statement': whileLoop,
  try_statement: attempt,
  return_statement: wrapping('return'),
  throw_expression: wrapping('throw'),
  yield_expression: yielded,
  exit_statement: (syntax, lower) => call(name('exit'), lower.children(syntax)),
  'break_statement continue_statement goto_statement': jump,
});
