import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-rust.wasm?path';
import type { MarkerRequest, Markers, SourceReader, TextEdit } from '../../source-diff/source-reader.ts';
import { replacing, type SourceNode } from '../../source-diff/source-tree.ts';
import { grammarAt } from '../../syntax/parser.ts';
import { defaultOf } from './default-values.ts';
import { parsable } from './macros.ts';

// A crate may deny warnings, such as those for unused code. So code is never taken out here: it is put behind a constant
// condition.

/** The nodes that hand the value of a child on as their own. */
const PASSES_VALUE_ON: ReadonlySet<string> = new Set([
  ...['block', 'unsafe_block', 'else_clause', 'if_expression', 'match_expression', 'match_block', 'match_arm'],
]);
/** The traits that make messages. */
const FORMATS_TEXT = /\b(Debug|Display)$/;
/** Code that is built only for some targets, features or profiles. */
const CONDITIONAL_ATTRIBUTE = /^#\[cfg\(/;

function givesValueToFunction(node: SourceNode): boolean {
  const { parent, field } = node;
  if (!parent) return false;
  if (parent.type === 'function_item') return field === 'body';
  if (parent.role === 'block' && parent.children.at(-1) !== node) return false;
  const isTested = ['condition', 'pattern'].includes(field) || (field === 'value' && parent.type !== 'match_arm');
  const isBareStatement = parent.role === 'effect' && !parent.text.endsWith(';');
  return !isTested && (PASSES_VALUE_ON.has(parent.type) || isBareStatement) && givesValueToFunction(parent);
}

function isImplicitResult(node: SourceNode): boolean {
  const isStatement = node.role === 'effect' || node.role === 'binding' || node.role === 'return';
  if (isStatement || PASSES_VALUE_ON.has(node.type) || !node.enclosing('function')?.child('return_type')) return false;
  return givesValueToFunction(node);
}

function defaultResult(owner: SourceNode, value: SourceNode): TextEdit | undefined {
  const type = owner.child('return_type');
  const result = type && defaultOf(type.text);
  return result === undefined ? undefined : replacing(value, `if true { ${result} } else { ${value.text} }`, result);
}

function hasConditionalAttribute({ previous }: SourceNode): boolean {
  if (previous?.role !== 'attribute') return false;
  return CONDITIONAL_ATTRIBUTE.test(previous.text) || hasConditionalAttribute(previous);
}

function isNotWorthTesting(node: SourceNode): boolean {
  // The attribute of a `match` arm stands inside it.
  const isConditionalArm = node.type === 'match_arm' && CONDITIONAL_ATTRIBUTE.test(node.text);
  return isConditionalArm || hasConditionalAttribute(node) || FORMATS_TEXT.test(node.child('trait')?.text ?? '');
}

/** A type without a known default leaves only a panic. */
function emptiedBody(owner: SourceNode, body: SourceNode): string {
  const result = defaultOf(owner.child('return_type')?.text);
  return `{ #![allow(unused)] if true { ${result ? `return ${result}` : 'panic!()'}; } ${body.text} }`;
}

function markers({ log }: MarkerRequest): Markers {
  const isConstFunction = (statement: SourceNode): boolean =>
    statement.enclosing('function')?.children.some(({ tokens }) => tokens.includes('const')) === true;
  const marker = (id: number): string =>
    [
      '#[allow(warnings, unused, unused_extern_crates, unused_qualifications)] { extern crate std;',
      'static ONCE: std::sync::Once = std::sync::Once::new(); ONCE.call_once(|| {',
      `let _ = std::fs::OpenOptions::new().create(true).append(true).open(${log})`,
      `.and_then(|mut file| std::io::Write::write_all(&mut file, b"${id}\\t\\n")); }); }; `,
    ].join(' ');
  return { before: (statement, id) => (isConstFunction(statement) ? undefined : marker(id)), support: [] };
}

export const RUST_SOURCE: SourceReader = {
  parse: async (source) => (await grammarAt(grammar)).fragment(source, parsable(source.text), 0),
  roles: {
    function: 'function_item closure_expression',
    container: 'impl_item trait_item mod_item',
    macro: 'macro_definition',
    block: 'block',
    binding: 'const_item static_item let_declaration',
    declaration: 'struct_item enum_item enum_variant field_declaration',
    effect: 'expression_statement',
    return: 'return_expression',
    conditional: 'if_expression while_expression',
    call: 'call_expression macro_invocation',
    binary: 'binary_expression',
    number: 'integer_literal float_literal',
    boolean: 'boolean_literal',
    string: 'string_literal raw_string_literal',
    collection: 'array_expression',
    parentheses: 'parenthesized_expression',
    attribute: 'attribute_item',
    inert: 'use_declaration inner_attribute_item type_arguments array_type token_tree match_pattern',
  },
  isLayout: ({ type }) => type === 'empty_statement',
  testAttribute: /^#\[(cfg\((all\()?test\b|(\w+::)*(rs)?test\b)/,
  isNotWorthTesting,
  isImplicitResult,
  compileError: /^error: could not compile|Couldn't compile the test/m,
  isCompiled: true,

  negated: ({ type, text }) => (type.startsWith('let_') ? undefined : `!(${text})`),
  dropped: ({ text }) => `if false { ${text} }`,
  defaultResult,
  emptiedBody,
  restoredBody: (_, body, earlier) => `{ #![allow(unused)] if true { return ${earlier.text}; } ${body.text} }`,
  markers,
};
