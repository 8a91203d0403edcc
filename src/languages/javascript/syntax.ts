// JavaScript, TypeScript and TSX.

import {
  block,
  call,
  FALSE,
  fn,
  leaf,
  list,
  member,
  NULL,
  name,
  pair,
  string,
  TRUE,
  UNDEFINED,
} from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { cases, conditional, counting, jump, whileLoop } from '../../syntax/flow.ts';
import {
  access,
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
  statements,
  unary,
  unescaped,
  verbatim,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { dottedName, isNothing, option } from '../../syntax/query.ts';
import { textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { inKeyOrder } from '../../syntax/values.ts';
import { assigned, declarator, exported, imports, withoutInlineRequire } from './modules.ts';

const callable: LoweringRule = (syntax, lower) => {
  const single = field(syntax, 'parameter');
  const parameters = single ? [lower.one(single)] : lower.children(field(syntax, 'parameters'));
  const body = lower.field(syntax, 'body');
  const marks = ofType(syntax, 'async').length > 0 ? [name('async')] : [];
  const title = /declaration|definition/.test(syntax.type) ? fieldText(syntax, 'name') : '';
  return fn(title, parameters, body.kind === 'block' ? body : node('return', [body], '', body.at), marks);
};

const template: LoweringRule = (syntax, lower) => {
  const parts: Node[] = [];
  let from = syntax.start + 1;
  const literal = (end: number): Node => string(unescaped(syntax.source.text.slice(from, end)));
  for (const hole of ofType(syntax, 'template_substitution')) {
    parts.push(literal(hole.start), inner(hole, lower));
    from = hole.end;
  }
  return parts.length > 0 ? node('template', [...parts, literal(syntax.end - 1)]) : literal(syntax.end - 1);
};

function keyOf(key: Node): Node {
  return key.kind === 'name' || key.kind === 'number' ? string(key.text) : key;
}

const property: LoweringRule = (syntax, lower) => pair(keyOf(lower.field(syntax, 'key')), lower.field(syntax, 'value'));
const shorthand: LoweringRule = (syntax) => pair(string(textOf(syntax)), name(textOf(syntax)));

const object: LoweringRule = (syntax, lower) => {
  const entries = lower.children(syntax).map((item) => (item.kind === 'fn' ? pair(string(item.text), item) : item));
  return node('map', inKeyOrder(entries));
};

const attempt: LoweringRule = (syntax, lower) => {
  const handler = field(syntax, 'handler');
  const caught = handler
    ? [node('catch', [list([]), lower.field(handler, 'parameter'), lower.field(handler, 'body')])]
    : [];
  return node('try', [lower.field(syntax, 'body'), lower.one(field(field(syntax, 'finalizer'), 'body')), ...caught]);
};

const invocation: LoweringRule = (syntax, lower) => {
  const args = field(syntax, 'arguments');
  const given = args?.type === 'template_string' ? [lower.one(args)] : lower.children(args);
  const [callee, [first = NOTHING]] = [withoutInlineRequire(lower.field(syntax, 'function')), given];
  if (args && dottedName(callee) === 'String.raw' && first.kind === 'string') return string(textOf(args).slice(1, -1));
  if (dottedName(callee) === 'test.macro') return option(first.children, 'exec') ?? first;
  // vitest's helpers are jest's under another name.
  const isVitest = callee.kind === 'member' && dottedName(callee.object) === 'vi';
  return call(isVitest ? member(name('jest'), callee.text) : callee, given);
};

const parameter: LoweringRule = (syntax, lower) => {
  const [pattern, value] = [lower.field(syntax, 'pattern'), lower.field(syntax, 'value')];
  if (dottedName(pattern) === 'this') return NOTHING;
  return isNothing(value) ? pattern : node('default', [pattern, value]);
};

/** A formatter reflows text, and writes a space at the end of a line as `{" "}`. */
function markup(syntax: GrammarNode, lower: Lowering): Node {
  const parts: Node[] = [];
  for (const part of lower.children(syntax)) {
    const last = parts.at(-1);
    if (part.kind !== 'string') parts.push(part);
    else if (last?.kind === 'string') parts[parts.length - 1] = string(last.text + part.text.replace(/\s/g, ''));
    else if (part.text.trim()) parts.push(string(part.text.replace(/\s/g, '')));
  }
  return node('markup', parts);
}

const definition: LoweringRule = (syntax, lower) =>
  node(
    'class',
    [list(lower.each(ofType(syntax, 'class_heritage'))), lower.field(syntax, 'body'), list([])],
    fieldText(syntax, 'name'),
  );

const LINE_TERMINATOR = /[\n\u2028\u2029]/;

/** A line terminator after `return` ends the statement. TypeScript's grammar misses a rare one, and one in a comment. */
const returning: LoweringRule = (syntax, lower) => {
  const value = syntax.children.find(({ named, type }) => named && type !== 'comment');
  const isCutOff = value && LINE_TERMINATOR.test(syntax.source.text.slice(syntax.start, value.start));
  return isCutOff ? block([node('return'), ...lower.children(syntax)]) : node('return', lower.children(syntax));
};

export const JAVASCRIPT = new Lowering({
  'program statement_block lexical_declaration variable_declaration class_body': statements,
  'expression_statement parenthesized_expression else_clause as_expression satisfies_expression non_null_expression jsx_expression extends_clause class_heritage':
    inner,
  'type_assertion labeled_statement': (syntax, lower) => lower.children(syntax).at(-1) ?? NOTHING,
  'type_annotation type_arguments type_parameters type_alias_declaration interface_declaration ambient_declaration function_signature implements_clause empty_statement hash_bang_line':
    dropped,
  'identifier property_identifier private_property_identifier this import': identifier,
  'shorthand_property_identifier shorthand_property_identifier_pattern': shorthand,
  'arrow_function function_expression function_declaration generator_function generator_function_declaration method_definition':
    callable,
  'required_parameter optional_parameter': parameter,
  'class class_declaration abstract_class_declaration': definition,
  'field_definition public_field_definition': (syntax, lower) =>
    node('let', [name(fieldText(syntax, 'name') || fieldText(syntax, 'property')), lower.field(syntax, 'value')]),
  'array array_pattern': items,
  'object object_pattern': object,
  'pair pair_pattern': property,
  object_assignment_pattern: (syntax, lower) => {
    const [key = NOTHING, target = NOTHING] = lower.field(syntax, 'left').children;
    return pair(key, node('default', [target, lower.field(syntax, 'right')]));
  },
  assignment_pattern: fields('default', 'left', 'right'),
  'spread_element rest_pattern': wrapping('spread'),
  string: (syntax) => string(unescaped(textOf(syntax).slice(1, -1))),
  template_string: template,
  regex: (syntax) => leaf('regex', textOf(syntax)),
  number: numeric,
  true: always(TRUE),
  false: always(FALSE),
  null: always(NULL),
  undefined: always(UNDEFINED),
  jsx_text: (syntax) => string(textOf(syntax)),
  jsx_element: markup,
  member_expression: access('object', 'property'),
  subscript_expression: (syntax, lower) => {
    const [target, key] = [lower.field(syntax, 'object'), lower.field(syntax, 'index')];
    return key.kind === 'string' ? node('member', [target], key.text) : node('index', [target, key]);
  },
  call_expression: invocation,
  new_expression: (syntax, lower) =>
    call(node('new', [lower.field(syntax, 'constructor')]), lower.children(field(syntax, 'arguments'))),
  await_expression: wrapping('await'),
  unary_expression: unary,
  binary_expression: binary,
  update_expression: increment,
  assignment_expression: assigned,
  augmented_assignment_expression: assignment,
  variable_declarator: declarator,
  import_statement: imports,
  export_statement: (syntax, lower) => (field(syntax, 'source') ? verbatim : exported)(syntax, lower),
  if_statement: conditional,
  ternary_expression: fields('choice', 'condition', 'consequence', 'alternative'),
  switch_statement: (syntax, lower) =>
    cases(lower.field(syntax, 'value'), ofType(field(syntax, 'body'), 'switch_case', 'switch_default'), 'value', lower),
  for_in_statement: (syntax, lower) => {
    const rows = lower.field(syntax, 'right');
    const keys = fieldText(syntax, 'operator') === 'in';
    return node('loop', [lower.field(syntax, 'left'), keys ? node('keys', [rows]) : rows, lower.field(syntax, 'body')]);
  },
  for_statement: (syntax, lower) =>
    counting(
      lower.field(syntax, 'initializer'),
      lower.field(syntax, 'condition'),
      lower.field(syntax, 'increment'),
      lower.field(syntax, 'body'),
    ),
  'while_statement do_statement': whileLoop,
  try_statement: attempt,
  return_statement: returning,
  throw_statement: wrapping('throw'),
  'break_statement continue_statement': jump,
});
