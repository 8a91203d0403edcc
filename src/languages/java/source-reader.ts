import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-java.wasm?path';
import type { MarkerRequest, Markers, SourceReader, TextEdit } from '../../source-diff/source-reader.ts';
import { replacing, type SourceNode } from '../../source-diff/source-tree.ts';
import { grammarAt } from '../../syntax/parser.ts';

// Java refuses statements that cannot be reached, except behind `if`. So code is put behind a constant condition.

const NUMERIC_TYPES: ReadonlySet<string> = new Set(['integral_type', 'floating_point_type']);

/** Undefined for a constructor or a lambda, which name no type. */
function defaultOf(owner: SourceNode): string | undefined {
  const { type } = owner.child('type') ?? {};
  if (type === undefined) return undefined;
  if (type === 'void_type') return '';
  if (type === 'boolean_type') return 'false';
  return NUMERIC_TYPES.has(type) ? '0' : 'null';
}

function defaultResult(owner: SourceNode, value: SourceNode): TextEdit | undefined {
  const result = defaultOf(owner);
  return result ? replacing(value, result) : undefined;
}

function emptiedBody(owner: SourceNode, body: SourceNode): string | undefined {
  const result = defaultOf(owner);
  return result === undefined ? undefined : `{ if (true) return ${result};${body.text.slice(1)}`;
}

function markers({ log, name }: MarkerRequest): Markers {
  const options = ['CREATE', 'APPEND'].map((option) => `java.nio.file.StandardOpenOption.${option}`).join(', ');
  const marker = (id: number): string =>
    `if (System.setProperty("${name}${id}", "") == null) try { ` +
    `java.nio.file.Files.write(java.nio.file.Paths.get(${log}), "${id}\\t\\n".getBytes(), ${options}); ` +
    `} catch (java.io.IOException ${name}) {} `;
  return { before: (_, id) => marker(id), support: [] };
}

export const JAVA_SOURCE: SourceReader = {
  parse: async (source) => (await grammarAt(grammar)).fragment(source, source.text, 0),
  roles: {
    function: 'method_declaration constructor_declaration lambda_expression',
    container: 'class_declaration interface_declaration enum_declaration record_declaration',
    block: 'block constructor_body switch_block_statement_group',
    binding: 'variable_declarator',
    declaration: 'enum_constant',
    effect: 'expression_statement break_statement continue_statement',
    return: 'return_statement',
    throw: 'throw_statement',
    conditional: 'if_statement while_statement ternary_expression',
    call: 'method_invocation object_creation_expression',
    binary: 'binary_expression',
    number: 'decimal_integer_literal decimal_floating_point_literal',
    boolean: 'true false',
    string: 'string_literal',
    collection: 'array_initializer',
    parentheses: 'parenthesized_expression',
    inert: 'import_declaration modifiers assert_statement explicit_constructor_invocation switch_label',
  },
  compileError: /COMPILATION ERROR|Compilation failed|\.java:\d+: error: /,
  isCompiled: true,

  negated: ({ text }) => `!(${text})`,
  dropped: ({ text }) => `{ if (false) ${text} }`,
  defaultResult,
  emptiedBody,
  restoredBody(owner, _, earlier) {
    const result = defaultOf(owner);
    return result === undefined ? earlier.text : `{ if (true) ${earlier.text} return ${result}; }`;
  },
  markers,
};
