import {
  block,
  call,
  FALSE,
  fn,
  importing,
  list,
  NULL,
  name,
  not,
  op,
  pair,
  string,
  TRUE,
} from '../../syntax/build.ts';
import { NOTHING, node, withChildren, withSpan } from '../../syntax/create.ts';
import { branches, jump, whileLoop } from '../../syntax/flow.ts';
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
  inner,
  items,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  only,
  statements,
  unary,
  wrapping,
} from '../../syntax/lower.ts';
import { isNothing } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { template } from '../../syntax/values.ts';
import { dictionary, invocation, literal, operation, set } from './values.ts';

const OPERATORS: Readonly<Record<string, string>> = { is: '===', 'is not': '!==', '<>': '!=', and: '&&', or: '||' };

/** `a < b < c` as `a < b && b < c`. */
const comparison: LoweringRule = (syntax, lower) => {
  const operands = lower.children(syntax);
  const links = syntax.children
    .filter((item) => !item.named)
    .map(({ type }, index) => {
      const [left = NOTHING, right = NOTHING] = operands.slice(index);
      return type === 'not in' ? not(op('in', left, right)) : op(OPERATORS[type] ?? type, left, right);
    });
  return links.length > 0 ? links.reduce((all, link) => op('&&', all, link)) : list(operands);
};

const imports: LoweringRule = (syntax) => {
  const module = fieldText(syntax, 'module_name');
  const at = spanOf(syntax);
  const names = syntax.children.filter((item) => item.field === 'name');
  return block(
    names.map((item) => {
      const [alias, imported] = [fieldText(item, 'alias'), fieldText(item, 'name') || textOf(item)];
      const top = imported.replace(/\..*/, '');
      return withSpan(
        module ? importing(alias || imported, module, imported) : importing(alias || top, alias ? imported : top, ''),
        at,
      );
    }),
  );
};

const decorated: LoweringRule = (syntax, lower) => {
  const definition = lower.field(syntax, 'definition');
  const { children } = definition;
  const marks = [...(children[2]?.children ?? []), ...lower.each(ofType(syntax, 'decorator'))];
  return withChildren(definition, [...children.slice(0, 2), list(marks)]);
};

const ifs: LoweringRule = (syntax, lower) =>
  branches(
    [syntax, ...ofType(syntax, 'elif_clause', 'else_clause')].map((arm) => [
      lower.field(arm, 'condition'),
      lower.one(field(arm, 'consequence') ?? field(arm, 'body')),
    ]),
  );

/** `value as pattern` is a pair of the pattern and the value. */
function aliased(value: Node): Node {
  return value.kind === 'pair' ? value : withSpan(pair(NOTHING, value), value.at);
}

const attempt: LoweringRule = (syntax, lower) => {
  const bodyOf = (type: string): Node =>
    block(ofType(syntax, type).flatMap((clause) => lower.each(ofType(clause, 'block'))));
  const handlers = ofType(syntax, 'except_clause').map((clause) => {
    const [pattern = NOTHING, types = NOTHING] = aliased(lower.field(clause, 'value')).children;
    const caught = types.kind === 'list' ? types : list(isNothing(types) ? [] : [types]);
    return node('catch', [caught, pattern, lower.one(ofType(clause, 'block')[0])]);
  });
  return node('try', [
    block([lower.field(syntax, 'body'), bodyOf('else_clause')]),
    bodyOf('finally_clause'),
    ...handlers,
  ]);
};

const expression: LoweringRule = (syntax, lower) => {
  const values = lower.children(syntax);
  if (values.length !== 1) return list(values);
  return values[0]?.kind === 'string' ? NOTHING : (values[0] ?? NOTHING);
};

export const PYTHON = new Lowering({
  'module block': statements,
  expression_statement: expression,
  'parenthesized_expression decorator as_pattern_target typed_parameter': inner,
  'type type_alias_statement pass_statement ellipsis future_import_statement line_continuation keyword_separator positional_separator':
    dropped,
  'global_statement nonlocal_statement': wrapping('borrow'),
  named_expression: fields('assign', 'name', 'value'),
  slice: (syntax, lower) => node('slice', lower.each(syntax.children)),
  identifier,
  string: literal,
  concatenated_string: (syntax, lower) => template(lower.children(syntax)),
  'integer float': numeric,
  true: always(TRUE),
  false: always(FALSE),
  none: always(NULL),
  set,
  'list tuple expression_list pattern_list tuple_pattern list_pattern': items,
  dictionary,
  pair: fields('pair', 'key', 'value'),
  keyword_argument: (syntax, lower) => pair(string(fieldText(syntax, 'name')), lower.field(syntax, 'value')),
  'list_splat dictionary_splat list_splat_pattern dictionary_splat_pattern': wrapping('spread'),
  'default_parameter typed_default_parameter': fields('default', 'name', 'value'),
  attribute: access('object', 'attribute'),
  subscript: (syntax, lower) => node('index', lower.children(syntax)),
  call: invocation,
  await: wrapping('await'),
  not_operator: (syntax, lower) => not(inner(syntax, lower)),
  unary_operator: unary,
  binary_operator: operation,
  boolean_operator: (syntax, lower) => {
    const { text, children } = binary(syntax, lower);
    return node('op', children, OPERATORS[text]);
  },
  comparison_operator: comparison,
  conditional_expression: (syntax, lower) => {
    const [then = NOTHING, condition = NOTHING, otherwise = NOTHING] = lower.children(syntax);
    return node('choice', [condition, then, otherwise]);
  },
  'assignment augmented_assignment': (syntax, lower) => (field(syntax, 'right') ? assignment(syntax, lower) : NOTHING),
  // `assert(a == b, "why")` asserts a tuple, which is always true.
  assert_statement: (syntax, lower) => call(name('assert'), [inner(syntax, lower)]),
  function_definition: (syntax, lower) =>
    fn(
      fieldText(syntax, 'name'),
      lower.children(field(syntax, 'parameters')),
      lower.field(syntax, 'body'),
      ofType(syntax, 'async').map(() => name('async')),
    ),
  lambda: (syntax, lower) =>
    fn('', lower.children(field(syntax, 'parameters')), node('return', [lower.field(syntax, 'body')])),
  class_definition: (syntax, lower) =>
    node(
      'class',
      [list(lower.children(field(syntax, 'superclasses'))), lower.field(syntax, 'body'), list([])],
      fieldText(syntax, 'name'),
    ),
  decorated_definition: decorated,
  'import_statement import_from_statement': imports,
  if_statement: ifs,
  match_statement: (syntax, lower) =>
    branches(
      ofType(field(syntax, 'body'), 'case_clause').map((arm) => [
        op('case', lower.field(syntax, 'subject'), list(lower.each(ofType(arm, 'case_pattern', 'if_clause')))),
        lower.field(arm, 'consequence'),
      ]),
    ),
  for_statement: (syntax, lower) =>
    block(
      [
        withSpan(fields('loop', 'left', 'right', 'body')(syntax, lower), lower.field(syntax, 'right').at),
        node('if', [name('exhausted'), lower.one(field(field(syntax, 'alternative'), 'body'))]),
      ].slice(0, field(syntax, 'alternative') ? 2 : 1),
    ),
  while_statement: whileLoop,
  as_pattern: (syntax, lower) => pair(lower.field(syntax, 'alias'), inner(syntax, lower)),
  with_item: only('value'),
  with_statement: (syntax, lower) => {
    const managers = lower
      .children(ofType(syntax, 'with_clause')[0])
      .flatMap((item) => (item.kind === 'list' ? item.children : item));
    return managers.reduceRight(
      (body, item) => node('with', [aliased(item), block([body])], '', item.at),
      lower.field(syntax, 'body'),
    );
  },
  try_statement: attempt,
  return_statement: wrapping('return'),
  yield: (syntax, lower) => node('yield', [items(syntax, lower).children[0] ?? NOTHING]),
  raise_statement: wrapping('throw'),
  'break_statement continue_statement': jump,
});
