import {
  block,
  call,
  fn,
  importing,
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
} from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { branches, conditional, jump, repeat, whileLoop } from '../../syntax/flow.ts';
import {
  access,
  assignment,
  binary,
  calling,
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
  unary,
  unescaped,
  verbatim,
  wrapping,
} from '../../syntax/lower.ts';
import type { Grammar, GrammarNode } from '../../syntax/parser.ts';
import { isNothing } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node } from '../../syntax/tree.ts';
import { macroArguments, macroDefinition } from './macros.ts';
import { macroCall, simplifiedCall, unwrapped } from './values.ts';

/** Gives each item the attributes before it as its marks. A block's last expression is its value. */
const sequence: LoweringRule = (syntax, lower) => {
  const result: Node[] = [];
  let marks: Node[] = [];
  for (const item of syntax.children.filter(({ named }) => named)) {
    const lowered = lower.one(item);
    if (item.type === 'attribute_item') marks.push(lowered);
    else if (!item.type.endsWith('comment')) {
      const { kind, children, text, at } = lowered;
      const span = at && { ...at, start: marks[0]?.at?.start ?? at.start };
      const conditions = marks.filter((mark) => mark.children[0]?.text === 'cfg');
      if (kind === 'fn' || kind === 'class')
        result.push(node(kind, [...children.slice(0, 2), list(marks)], text, span));
      else
        result.push(
          conditions.length > 0 && at
            ? node('if', [conditions.reduce((all, one) => op('&&', all, one)), lowered], '', span)
            : lowered,
        );
      marks = [];
    }
  }
  return block(result);
};

function returning(body: Node, syntax: GrammarNode | undefined): Node {
  const last = syntax?.type === 'block' ? syntax.children.findLast(({ type }) => !type.endsWith('comment')) : syntax;
  const statements = block([body]).children;
  const value = statements.at(-1);
  if (!value || !last || /statement|declaration|item/.test(last.type) || /^(if|loop|return|assign)$/.test(value.kind))
    return body;
  return block([...statements.slice(0, -1), node('return', [value], '', value.at)]);
}

const callable: LoweringRule = (syntax, lower) =>
  fn(
    fieldText(syntax, 'name'),
    lower.children(field(syntax, 'parameters')),
    returning(lower.field(syntax, 'body'), field(syntax, 'body')),
  );

function uses(syntax: GrammarNode, prefix: string): Node[] {
  const path = [prefix, fieldText(syntax, 'path')].filter(Boolean).join('::');
  if (syntax.type === 'scoped_use_list') return uses(field(syntax, 'list') ?? syntax, path);
  if (syntax.type === 'use_list')
    return syntax.children.filter(({ named }) => named).flatMap((item) => uses(item, prefix));
  if (syntax.type === 'use_wildcard' || syntax.type.endsWith('comment')) return [];
  const parts = (syntax.type === 'use_as_clause' ? path : `${prefix}::${textOf(syntax)}`)
    .split('::')
    .filter((part) => part && part !== 'self');
  const last = parts.pop() ?? '';
  return [importing(fieldText(syntax, 'alias') || last, parts.join('::'), last)];
}

const matching: LoweringRule = (syntax, lower) => {
  const subject = lower.field(syntax, 'value');
  const arms = ofType(field(syntax, 'body'), 'match_arm');
  return branches(
    arms.map((arm, index) => [
      index === arms.length - 1 ? NOTHING : op('case', subject, lower.field(arm, 'pattern')),
      lower.field(arm, 'value'),
    ]),
  );
};

const binding: LoweringRule = (syntax, lower) => {
  const [pattern, value, otherwise] = ['pattern', 'value', 'alternative'].map((key) => lower.field(syntax, key)) as [
    Node,
    Node,
    Node,
  ];
  const bound = node('let', [pattern, value], '', value.at);
  return isNothing(otherwise)
    ? bound
    : block([node('if', [not(op('case', value, pattern)), otherwise], '', value.at), bound]);
};

const structure: LoweringRule = (syntax, lower) =>
  node('map', [pair(string('(type)'), name(fieldText(syntax, 'name'))), ...lower.children(field(syntax, 'body'))]);

/** As a map, a pattern is compared field by field. So a further `tax: _` does not make it looser. */
const structPattern: LoweringRule = (syntax, lower) => {
  const entries = ofType(syntax, 'field_pattern').map((part) => {
    const key = fieldText(part, 'name');
    return pair(string(key), field(part, 'pattern') ? lower.field(part, 'pattern') : name(key));
  });
  return node('map', [pair(string('(type)'), name(fieldText(syntax, 'type'))), ...entries]);
};

const armPattern: LoweringRule = (syntax, lower) => {
  const isOnlyStruct = syntax.children.every(({ type }) => type === 'struct_pattern');
  return (isOnlyStruct ? inner : verbatim)(syntax, lower);
};

export function rustLowering(grammar: Grammar): Lowering {
  return new Lowering({
    'source_file block declaration_list': sequence,
    'expression_statement parenthesized_expression else_clause attribute_item unsafe_block mut_pattern reference_pattern':
      inner,
    inner_attribute_item: wrapping('attribute'),
    'type_arguments mutable_specifier empty_statement type_item extern_crate_declaration self_parameter label': dropped,
    'identifier field_identifier self super crate': (syntax, lower) =>
      textOf(syntax) === 'None' ? NULL : identifier(syntax, lower),
    'string_literal char_literal': (syntax) =>
      string(
        unescaped(
          textOf(syntax)
            .replace(/\\\n\s*/g, '')
            .replace(/^(b?)["']|["']$/g, '$1'),
        ),
      ),
    raw_string_literal: (syntax) => string(textOf(syntax).replace(/^(b?)r#*"|"#*$/g, '$1')),
    'integer_literal float_literal': numeric,
    boolean_literal: (syntax) => leaf('constant', textOf(syntax)),
    'tuple_expression tuple_pattern slice_pattern': items,
    array_expression: (syntax, lower) => (field(syntax, 'length') ? verbatim : items)(syntax, lower),
    struct_expression: structure,
    struct_pattern: structPattern,
    match_pattern: armPattern,
    field_initializer: (syntax, lower) => pair(string(fieldText(syntax, 'field')), lower.field(syntax, 'value')),
    shorthand_field_initializer: (syntax) => pair(string(textOf(syntax)), name(textOf(syntax))),
    field_expression: access('value', 'field'),
    scoped_identifier: (syntax, lower) => member(lower.field(syntax, 'path'), fieldText(syntax, 'name')),
    generic_function: only('function'),
    reference_expression: only('value'),
    index_expression: wrapping('index'),
    call_expression: (syntax, lower) => simplifiedCall(calling('function')(syntax, lower)),
    try_expression: (syntax, lower) => unwrapped(inner(syntax, lower)),
    macro_invocation: (syntax, lower) => {
      const title = fieldText(syntax, 'macro').replace(/.*::/, '');
      return macroCall(title, macroArguments(ofType(syntax, 'token_tree')[0], grammar, lower));
    },
    macro_definition: (syntax, lower) => macroDefinition(syntax, grammar, lower),
    metavariable: identifier,
    attribute: (syntax, lower) => {
      const args = macroArguments(field(syntax, 'arguments'), grammar, lower);
      return call(inner(syntax, lower), field(syntax, 'value') ? [lower.field(syntax, 'value')] : args);
    },
    await_expression: wrapping('await'),
    unary_expression: unary,
    binary_expression: binary,
    'assignment_expression compound_assignment_expr': assignment,
    let_declaration: binding,
    let_condition: (syntax, lower) => op('case', lower.field(syntax, 'value'), lower.field(syntax, 'pattern')),
    'const_item static_item': fields('let', 'name', 'value'),
    parameter: only('pattern'),
    'function_item closure_expression': callable,
    async_block: (syntax, lower) => fn('', [], inner(syntax, lower)),
    // A module that lives in another file has nothing for its body.
    mod_item: (syntax, lower) =>
      node('class', [name('mod'), lower.field(syntax, 'body'), list([])], fieldText(syntax, 'name')),
    impl_item: (syntax, lower) =>
      node(
        'class',
        [name('impl'), lower.field(syntax, 'body'), list([])],
        `${fieldText(syntax, 'trait')} ${fieldText(syntax, 'type')}`.trim(),
      ),
    'struct_item enum_item trait_item union_item': dropped,
    use_declaration: (syntax) => {
      const at = spanOf(syntax);
      return block(uses(field(syntax, 'argument') ?? syntax, '').map((item) => withSpan(item, at)));
    },
    if_expression: conditional,
    match_expression: matching,
    for_expression: fields('loop', 'pattern', 'value', 'body'),
    while_expression: whileLoop,
    loop_expression: (syntax, lower) => repeat(TRUE, lower.field(syntax, 'body')),
    return_expression: wrapping('return'),
    'break_expression continue_expression': jump,
  });
}
