import {
  block,
  catchClause,
  conditionalNode,
  FALSE,
  leaf,
  list,
  NULL,
  name,
  not,
  op,
  TRUE,
  tryStatement,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import { branches, caseBody, conditional, counting, jump, whileLoop } from '../../syntax/flow.ts';
import {
  always,
  assignment,
  binary,
  dropped,
  field,
  fields,
  identifier,
  increment,
  inner,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  only,
  statements,
  unary,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { argument, conditionalAccess, elementAccess, invocation, memberAccess } from './calls.ts';
import { isCollection } from './collection-expressions.ts';
import { itemsOf } from './conditional-items.ts';
import { attribute, attributeArgument, callable, definition, property, variables } from './definitions.ts';
import {
  anonymousObject,
  arrayCreation,
  created,
  initializer,
  interpolated,
  quoted,
  range,
  rawString,
  verbatimString,
} from './literals.ts';

const items: LoweringRule = (syntax, lower) => list(itemsOf(syntax, lower));
const last: LoweringRule = (syntax, lower) => lower.children(syntax).at(-1) ?? NOTHING;

/** The shared rule knows no suffixes such as those of `1.5m` and `7UL`. */
const number: LoweringRule = (syntax, lower) => {
  const suffix = /^0x/i.test(textOf(syntax)) ? /[ul]*$/i : /[ulmfd]*$/i;
  return numeric({ ...syntax, end: syntax.start + textOf(syntax).replace(suffix, '').length }, lower);
};

/** The first object in a chain such as `cart?.Total.Should().Be(7)` that may be null. */
function nullableStart(syntax: GrammarNode | undefined): GrammarNode | undefined {
  if (!syntax) return undefined;
  if (syntax.type === 'conditional_access_expression') return field(syntax, 'condition');
  return nullableStart(field(syntax, 'function') ?? field(syntax, 'expression'));
}

/** An assertion after `?.` is left out if the object is null. */
const statement: LoweringRule = (syntax, lower) => {
  const value = inner(syntax, lower);
  const object = /\.Should/.test(textOf(syntax)) ? nullableStart(syntax.children[0]) : undefined;
  return object ? conditionalNode('if', op('!=', lower.one(object), NULL), value) : value;
};

function matched(subject: Node, pattern: GrammarNode | undefined, lower: Lowering): Node {
  const [part] = pattern?.children.filter(({ named }) => named) ?? [];
  if (pattern?.type === 'negated_pattern') return not(matched(subject, part, lower));
  const isType =
    pattern?.type === 'declaration_pattern' || pattern?.type === 'type_pattern' || part?.type === 'identifier';
  if (isType) return op('instanceof', subject, lower.one(part));
  return pattern?.type === 'constant_pattern'
    ? op('==', subject, lower.one(part))
    : op('case', subject, lower.one(pattern));
}

const switches: LoweringRule = (syntax, lower) =>
  branches(
    ofType(field(syntax, 'body'), 'switch_section').map(({ children }) => {
      const colon = children.findIndex(({ type }) => type === ':');
      const [label, body] = [children.slice(0, colon), children.slice(colon)].map((parts) =>
        lower.each(parts.filter(({ named }) => named)),
      );
      const condition = label?.length ? op('case', lower.field(syntax, 'value'), list(label)) : NOTHING;
      return [condition, caseBody(body ?? [])];
    }),
  );

const attempt: LoweringRule = (syntax, lower) => {
  const handlers = ofType(syntax, 'catch_clause').map((clause) => {
    const [caught] = ofType(clause, 'catch_declaration');
    const types = caught ? [lower.field(caught, 'type')] : [];
    return catchClause(list(types), lower.one(field(caught, 'name')), lower.field(clause, 'body'));
  });
  return tryStatement(
    lower.field(syntax, 'body'),
    handlers,
    block(lower.children(ofType(syntax, 'finally_clause')[0])),
  );
};

/** `#if` is an `if` whose condition names symbols of the build. */
const compiledIf: LoweringRule = (syntax, lower) => {
  const body = lower.each(
    syntax.children.filter((part) => part.named && part.field !== 'condition' && part.field !== 'alternative'),
  );
  return conditionalNode('if', lower.field(syntax, 'condition'), block(body), lower.field(syntax, 'alternative'));
};

const changesValue = (syntax: GrammarNode): boolean => ofType(syntax, '++', '--').length > 0;

export const CSHARP = new Lowering({
  'compilation_unit declaration_list block preproc_else using_statement': statements,
  'using_directive file_scoped_namespace_declaration global_attribute empty_statement interpolation_brace': dropped,
  'preproc_region preproc_endregion preproc_pragma preproc_nullable preproc_warning preproc_line': dropped,
  namespace_declaration: only('body'),
  'preproc_if preproc_elif': compiledIf,
  expression_statement: statement,
  'arrow_expression_clause generic_name nullable_type global_statement': inner,
  'typeof_expression as_expression collection_element expression_element primary_constructor_base_type': inner,
  'qualified_name alias_qualified_name declaration_expression cast_expression': last,
  'lock_statement checked_statement labeled_statement': last,
  'field_declaration local_declaration_statement': (syntax, lower) =>
    lower.one(ofType(syntax, 'variable_declaration')[0]),
  variable_declaration: variables,
  identifier: (syntax, lower) => (isCollection(syntax) ? list([]) : identifier(syntax, lower)),
  parenthesized_expression: (syntax, lower) => (isCollection(syntax) ? items : inner)(syntax, lower),
  'predefined_type implicit_type': identifier,
  discard: always(name('_')),
  'integer_literal real_literal': number,
  boolean_literal: (syntax) => (textOf(syntax) === 'true' ? TRUE : FALSE),
  null_literal: always(NULL),
  'string_literal character_literal': quoted,
  verbatim_string_literal: verbatimString,
  raw_string_literal: rawString,
  interpolated_string_expression: interpolated,
  interpolation_format_clause: (syntax) => leaf('token', textOf(syntax)),
  'tuple_expression tuple_pattern element_binding_expression collection_expression': items,
  initializer_expression: initializer,
  'array_creation_expression implicit_array_creation_expression': arrayCreation,
  'object_creation_expression implicit_object_creation_expression': (syntax, lower) => created(syntax, lower),
  anonymous_object_creation_expression: anonymousObject,
  range_expression: range,
  spread_element: wrapping('spread'),
  argument,
  member_access_expression: memberAccess,
  conditional_access_expression: conditionalAccess,
  element_access_expression: elementAccess,
  invocation_expression: invocation,
  await_expression: wrapping('await'),
  'prefix_unary_expression unary_expression': (syntax, lower) =>
    (changesValue(syntax) ? increment : unary)(syntax, lower),
  postfix_unary_expression: (syntax, lower) => (changesValue(syntax) ? increment : inner)(syntax, lower),
  binary_expression: binary,
  is_expression: (syntax, lower) => op('instanceof', lower.field(syntax, 'left'), lower.field(syntax, 'right')),
  is_pattern_expression: (syntax, lower) => matched(lower.field(syntax, 'expression'), field(syntax, 'pattern'), lower),
  assignment_expression: assignment,
  attribute,
  attribute_argument: attributeArgument,
  'method_declaration constructor_declaration local_function_statement': callable,
  'lambda_expression anonymous_method_expression': callable,
  property_declaration: property,
  'class_declaration record_declaration struct_declaration interface_declaration': definition,
  'enum_declaration delegate_declaration': dropped,
  if_statement: conditional,
  conditional_expression: fields('choice', 'condition', 'consequence', 'alternative'),
  switch_statement: switches,
  foreach_statement: fields('loop', 'left', 'right', 'body'),
  for_statement: (syntax, lower) =>
    counting(
      lower.field(syntax, 'initializer'),
      lower.field(syntax, 'condition'),
      lower.field(syntax, 'update'),
      lower.field(syntax, 'body'),
    ),
  'while_statement do_statement': whileLoop,
  try_statement: attempt,
  return_statement: wrapping('return'),
  yield_statement: (syntax, lower) =>
    wrap(ofType(syntax, 'break').length > 0 ? 'return' : 'yield', inner(syntax, lower)),
  'throw_statement throw_expression': wrapping('throw'),
  'break_statement continue_statement goto_statement': jump,
});
