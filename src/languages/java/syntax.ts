import {
  block,
  call,
  FALSE,
  fn,
  importing,
  leaf,
  list,
  member,
  NULL,
  name,
  op,
  pair,
  string,
  TRUE,
} from '../../syntax/build.ts';
import { NOTHING, node, withChildren, withSpan } from '../../syntax/create.ts';
import { branches, caseBody, conditional, counting, jump, whileLoop } from '../../syntax/flow.ts';
import {
  always,
  assignment,
  binary,
  dropped,
  field,
  fields,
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
  statements,
  unary,
  unescaped,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { dottedName, isNothing } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';

/** A type without its package and its arguments. */
const simpleType: LoweringRule = (syntax) =>
  name(
    textOf(syntax)
      .replace(/<.*|\s/gs, '')
      .replace(/.*\./, ''),
  );

/** Annotations, and the modifiers that decide whether a test is collected. */
function marksOf(syntax: GrammarNode, lower: Lowering): Node[] {
  const [modifiers] = ofType(syntax, 'modifiers');
  return [
    ...lower.children(modifiers),
    ...ofType(modifiers, 'private', 'static', 'abstract').map(({ type }) => name(type)),
  ];
}

const callable: LoweringRule = (syntax, lower) => {
  const declared = field(syntax, 'parameters');
  const parameters = declared?.type === 'identifier' ? [lower.one(declared)] : lower.children(declared);
  const body = lower.field(syntax, 'body');
  const returned = body.kind === 'block' || isNothing(body) ? body : node('return', [body], '', body.at);
  return fn(fieldText(syntax, 'name'), parameters, returned, marksOf(syntax, lower));
};

const definition: LoweringRule = (syntax, lower) => {
  const bases = [
    ...lower.children(field(syntax, 'superclass')),
    ...lower.children(ofType(field(syntax, 'interfaces'), 'type_list')[0]),
  ];
  return node(
    'class',
    [list(bases), lower.field(syntax, 'body'), list(marksOf(syntax, lower))],
    fieldText(syntax, 'name'),
  );
};

function selected(object: Node, property: string): Node {
  return isNothing(object) || (object.kind === 'name' && object.text === 'this')
    ? name(property)
    : member(object, property);
}

const LIST = /^(Arrays\.)?asList$|^(List|ImmutableList)\.of$|^(Collections\.)?(empty|singleton)List$/;

const invocation: LoweringRule = (syntax, lower) => {
  const callee = selected(lower.field(syntax, 'object'), fieldText(syntax, 'name'));
  const args = lower.children(field(syntax, 'arguments'));
  return LIST.test(dottedName(callee)) ? list(args) : call(callee, args);
};

const fieldAccess: LoweringRule = (syntax, lower) => {
  const value = selected(lower.field(syntax, 'object'), fieldText(syntax, 'field'));
  return /^Boolean\.(TRUE|FALSE)$/.test(dottedName(value)) ? leaf('constant', value.text.toLowerCase()) : value;
};

const annotation: LoweringRule = (syntax, lower) => {
  const [title, args] = [lower.field(syntax, 'name'), lower.children(field(syntax, 'arguments'))];
  const asName = (value: Node): Node =>
    value.kind === 'string' ? name(value.text) : withSpan(withChildren(value, value.children.map(asName)), undefined);
  return call(
    title,
    title.text === 'MethodSource' ? args.map((arg) => (arg.kind === 'pair' ? asName(arg.value) : asName(arg))) : args,
  );
};

const attempt: LoweringRule = (syntax, lower) => {
  const handlers = ofType(syntax, 'catch_clause').map((clause) => {
    const [parameter] = ofType(clause, 'catch_formal_parameter');
    const types = list(lower.children(ofType(parameter, 'catch_type')[0]));
    return node('catch', [types, name(fieldText(parameter, 'name')), lower.field(clause, 'body')]);
  });
  const body = block([...lower.children(field(syntax, 'resources')), lower.field(syntax, 'body')]);
  return node('try', [body, block(lower.children(ofType(syntax, 'finally_clause')[0])), ...handlers]);
};

const switches: LoweringRule = (syntax, lower) =>
  branches(
    ofType(field(syntax, 'body'), 'switch_block_statement_group', 'switch_rule').map((arm) => {
      const labels = ofType(arm, 'switch_label').flatMap((label) => lower.children(label));
      const body = caseBody(lower.each(arm.children.filter(({ named, type }) => named && type !== 'switch_label')));
      return [labels.length > 0 ? op('case', lower.field(syntax, 'condition'), list(labels)) : NOTHING, body];
    }),
  );

const literal: LoweringRule = (syntax) => {
  const text = textOf(syntax);
  return string(
    unescaped(
      text.startsWith('"""')
        ? text
            .slice(3, -3)
            .replace(/\n[ \t]*/g, '\n')
            .slice(1)
        : text.slice(1, -1),
    ),
  );
};

/** A formatter breaks a long string into a sum of short ones. */
const operation: LoweringRule = (syntax, lower) => {
  const sum = binary(syntax, lower);
  return sum.text === '+' && sum.children.every(({ kind }) => kind === 'string')
    ? string(sum.children.map(({ text }) => text).join(''))
    : sum;
};

export const JAVA = new Lowering({
  'program block class_body constructor_body interface_body enum_body enum_body_declarations': statements,
  'local_variable_declaration field_declaration constant_declaration': (syntax, lower) =>
    block(lower.each(ofType(syntax, 'variable_declarator'))),
  'expression_statement parenthesized_expression class_literal static_initializer': inner,
  'labeled_statement synchronized_statement': (syntax, lower) => lower.children(syntax).at(-1) ?? NOTHING,
  'package_declaration type_arguments annotation_type_declaration module_declaration': dropped,
  'identifier this super': identifier,
  'type_identifier generic_type scoped_type_identifier scoped_identifier': simpleType,
  'string_literal character_literal': literal,
  'decimal_integer_literal hex_integer_literal decimal_floating_point_literal': numeric,
  true: always(TRUE),
  false: always(FALSE),
  null_literal: always(NULL),
  'array_initializer element_value_array_initializer': items,
  array_creation_expression: (syntax, lower) =>
    (field(syntax, 'value') ? only('value') : wrapping('array'))(syntax, lower),
  cast_expression: only('value'),
  field_access: fieldAccess,
  method_reference: (syntax, lower) => selected(inner(syntax, lower), lower.one(syntax.children.at(-1)).text),
  array_access: fields('index', 'array', 'index'),
  method_invocation: invocation,
  object_creation_expression: (syntax, lower) =>
    call(node('new', [lower.field(syntax, 'type')]), [
      ...lower.children(field(syntax, 'arguments')),
      ...ofType(syntax, 'class_body').map((body) => node('class', [list([]), lower.one(body), list([])])),
    ]),
  'annotation marker_annotation': annotation,
  element_value_pair: (syntax, lower) => pair(string(fieldText(syntax, 'key')), lower.field(syntax, 'value')),
  unary_expression: unary,
  binary_expression: operation,
  instanceof_expression: (syntax, lower) => op('instanceof', lower.field(syntax, 'left'), lower.field(syntax, 'right')),
  update_expression: increment,
  assignment_expression: assignment,
  'variable_declarator resource': fields('let', 'name', 'value'),
  formal_parameter: only('name'),
  spread_parameter: (syntax) => node('spread', [name(fieldText(ofType(syntax, 'variable_declarator')[0], 'name'))]),
  'method_declaration constructor_declaration lambda_expression': callable,
  'class_declaration interface_declaration enum_declaration record_declaration': definition,
  import_declaration: (syntax) => {
    const [, module = '', last = ''] = /([\w.$]+)\.([\w$]+)\s*;$/.exec(textOf(syntax)) ?? [];
    return last ? importing(last, module, last) : NOTHING;
  },
  assert_statement: (syntax, lower) => call(name('assert'), [inner(syntax, lower)]),
  if_statement: conditional,
  ternary_expression: fields('choice', 'condition', 'consequence', 'alternative'),
  switch_expression: switches,
  enhanced_for_statement: fields('loop', 'name', 'value', 'body'),
  for_statement: (syntax, lower) =>
    counting(
      lower.field(syntax, 'init'),
      lower.field(syntax, 'condition'),
      lower.field(syntax, 'update'),
      lower.field(syntax, 'body'),
    ),
  'while_statement do_statement': whileLoop,
  'try_statement try_with_resources_statement': attempt,
  return_statement: wrapping('return'),
  throw_statement: wrapping('throw'),
  'break_statement continue_statement': jump,
});
