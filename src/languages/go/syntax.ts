import { block, call, FALSE, fn, importing, list, member, NULL, name, pair, string, TRUE } from '../../syntax/build.ts';
import { NOTHING, node, unmodelled, withSpan } from '../../syntax/create.ts';
import { cases, conditional, counting, jump, repeat } from '../../syntax/flow.ts';
import {
  access,
  always,
  assignment,
  binary,
  calling,
  dropped,
  field,
  fields,
  fieldText,
  identifier,
  increment,
  inner,
  Lowering,
  type LoweringRule,
  numeric,
  ofType,
  statements,
  unary,
  unescaped,
  wrapping,
} from '../../syntax/lower.ts';
import type { GrammarNode } from '../../syntax/parser.ts';
import { entryKey, objectOf } from '../../syntax/parts.ts';
import { isNothing } from '../../syntax/query.ts';
import { spanOf, textOf } from '../../syntax/spans.ts';
import type { Node, SourceFile } from '../../syntax/tree.ts';

/** Where the functions of `ioutil` live now. The rest are in `io`. */
const IOUTIL: Readonly<Record<string, string>> = {
  ReadFile: 'ReadFile',
  WriteFile: 'WriteFile',
  ReadDir: 'ReadDir',
  TempDir: 'MkdirTemp',
  TempFile: 'CreateTemp',
};
/** The types that are declared where the lowering of a file has got to, by name. */
const typesIn = new WeakMap<SourceFile, Map<string, GrammarNode | undefined>>();

const scoped: LoweringRule = (syntax, lower) => {
  const outer = typesIn.get(syntax.source) ?? new Map();
  const specs = ofType(syntax, 'type_declaration').flatMap((declaration) => ofType(declaration, 'type_spec'));
  const own = specs.map((spec) => [fieldText(spec, 'name'), field(spec, 'type')] as const);
  if (own.length > 0) typesIn.set(syntax.source, new Map([...outer, ...own]));
  const lowered = statements(syntax, lower);
  typesIn.set(syntax.source, outer);
  return lowered;
};

const selector: LoweringRule = (syntax, lower) => {
  const value = access('operand', 'field')(syntax, lower);
  if (objectOf(value).text !== 'ioutil') return value;
  return member(name(IOUTIL[value.text] ? 'os' : 'io'), IOUTIL[value.text] ?? value.text);
};

function namesOf(declaration: GrammarNode): string[] {
  return declaration.children.filter((item) => item.field === 'name').map(textOf);
}

function parametersOf(syntax: GrammarNode | undefined): Node[] {
  return ofType(syntax, 'parameter_declaration', 'variadic_parameter_declaration').flatMap((declaration) => {
    const names = namesOf(declaration).map(name);
    if (declaration.type.startsWith('variadic')) return node('spread', names);
    return names.length > 0 ? names : name('_');
  });
}

/** A method's name is `Type.method`, and its receiver is its mark. */
const callable: LoweringRule = (syntax, lower) => {
  const receiver = field(syntax, 'receiver');
  const type = /(\w+)(\[.*\])?$/.exec(fieldText(receiver?.children[0], 'type'))?.[1];
  const title = type ? `${type}.${fieldText(syntax, 'name')}` : fieldText(syntax, 'name');
  return fn(title, parametersOf(field(syntax, 'parameters')), lower.field(syntax, 'body'), parametersOf(receiver));
};

/** The elements of a literal. Those of a struct get their field names, where the type spells them out. */
function elements(body: GrammarNode | undefined, written: GrammarNode | undefined, lower: Lowering): Node {
  const type = (written && typesIn.get(written.source)?.get(textOf(written))) ?? written;
  const element = field(type, 'element') ?? field(type, 'value');
  const keys = ofType(ofType(type, 'field_declaration_list')[0], 'field_declaration').flatMap(namesOf);
  const value = (item: GrammarNode | undefined): Node => {
    const [nested] = ofType(item, 'literal_value');
    if (!nested) return lower.one(item);
    return withSpan(elements(nested, element, lower), spanOf(nested));
  };
  const entries = ofType(body, 'literal_element', 'keyed_element').map((item, index) => {
    const key = keys[index];
    if (item.type === 'literal_element') return key === undefined ? value(item) : pair(string(key), value(item));
    const given = value(field(item, 'key'));
    const entry = pair(
      given.kind === 'name' && type?.type !== 'map_type' ? string(given.text) : given,
      value(field(item, 'value')),
    );
    return withSpan(entry, spanOf(item));
  });
  if (!entries.some(({ kind }) => kind === 'pair')) return list(entries);
  return node(
    'map',
    entries.sort((a, b) => entryKey(a).hash - entryKey(b).hash),
  );
}

const composite: LoweringRule = (syntax, lower) => {
  const type = field(syntax, 'type');
  const value = elements(field(syntax, 'body'), type, lower);
  const named = type && /identifier|qualified|generic/.test(type.type);
  return named ? node('map', [pair(string('(type)'), name(textOf(type))), ...value.children]) : value;
};

const loop: LoweringRule = (syntax, lower) => {
  const body = lower.field(syntax, 'body');
  const [range] = ofType(syntax, 'range_clause');
  const [clause] = ofType(syntax, 'for_clause');
  if (range)
    return node('loop', [
      list(lower.children(field(range, 'left'))),
      call(name('enumerate'), [lower.field(range, 'right')]),
      body,
    ]);
  if (!clause) return repeat(lower.each(syntax.children.filter((item) => item.named && !item.field))[0] ?? TRUE, body);
  return counting(
    lower.field(clause, 'initializer'),
    lower.field(clause, 'condition'),
    lower.field(clause, 'update'),
    body,
  );
};

const switches: LoweringRule = (syntax, lower) => {
  const arms = ofType(syntax, 'expression_case', 'type_case', 'communication_case', 'default_case');
  const key = { expression_switch_statement: 'value', type_switch_statement: 'type' }[syntax.type] ?? 'communication';
  return block([
    lower.field(syntax, 'initializer'),
    withSpan(cases(lower.field(syntax, 'value'), arms, key, lower), lower.field(syntax, 'value').at),
  ]);
};

const declaration: LoweringRule = (syntax, lower) => {
  const names = namesOf(syntax).map(name);
  return node('let', [names.length > 1 ? list(names) : (names[0] ?? NOTHING), lower.field(syntax, 'value')]);
};

const imported: LoweringRule = (syntax, lower) => {
  const module = lower.field(syntax, 'path').text;
  const local =
    fieldText(syntax, 'name') ||
    (module
      .replace(/[/.]v\d+$/, '')
      .split('/')
      .at(-1) ??
      '');
  return local === '_' ? call(name('import'), [string(module)]) : importing(local, module, '');
};

/** The comment that an example's output is compared with. */
const comment: LoweringRule = (syntax) => {
  if (!/^\/\/\s*(unordered )?output:/i.test(textOf(syntax))) return NOTHING;
  const lines = /(?:[ \t]*\/\/.*\n?)+/y;
  lines.lastIndex = syntax.start;
  return call(name('assertOutput'), [
    string((lines.exec(syntax.source.text)?.[0] ?? '').replace(/\s*\/\/\s*/g, '\n').trim()),
  ]);
};

export const GO = new Lowering({
  'source_file block statement_list': scoped,
  'import_declaration import_spec_list var_declaration var_spec_list const_declaration': statements,
  'expression_statement parenthesized_expression literal_element': inner,
  labeled_statement: (syntax, lower) => lower.children(syntax).at(-1) ?? NOTHING,
  'package_clause type_declaration empty_statement type_arguments': dropped,
  comment,
  'identifier field_identifier package_identifier': identifier,
  interface_type: (syntax) =>
    unmodelled('type_identifier', [], textOf(syntax).replace(/\s/g, '').replace('interface{}', 'any')),
  interpreted_string_literal: (syntax) => string(unescaped(textOf(syntax).slice(1, -1))),
  raw_string_literal: (syntax) => string(textOf(syntax).slice(1, -1)),
  'int_literal float_literal': numeric,
  true: always(TRUE),
  false: always(FALSE),
  nil: always(NULL),
  expression_list: (syntax, lower) => {
    const values = lower.children(syntax);
    return values.length > 1 ? list(values) : (values[0] ?? NOTHING);
  },
  composite_literal: composite,
  selector_expression: selector,
  index_expression: fields('index', 'operand', 'index'),
  call_expression: calling('function'),
  variadic_argument: wrapping('spread'),
  unary_expression: unary,
  binary_expression: binary,
  'inc_statement dec_statement': increment,
  assignment_statement: assignment,
  short_var_declaration: fields('let', 'left', 'right'),
  'var_spec const_spec': declaration,
  import_spec: imported,
  'function_declaration method_declaration func_literal': callable,
  if_statement: (syntax, lower) => {
    const [first, test] = [lower.field(syntax, 'initializer'), conditional(syntax, lower)];
    return isNothing(first) ? test : block([first, withSpan(test, spanOf(syntax))]);
  },
  'expression_switch_statement type_switch_statement select_statement': switches,
  for_statement: loop,
  return_statement: wrapping('return'),
  'break_statement continue_statement goto_statement': jump,
});
