import { FILE_LOADED, type MarkerRequest, type Markers, type SourceReader } from '../../source-diff/source-reader.ts';
import { inserting, replacing, type SourceNode } from '../../source-diff/source-tree.ts';
import { parseWithGrammar, TYPESCRIPT_FILE } from './grammar.ts';

const BUILD_CONDITION = /import\.meta\.|NODE_ENV|require\.main|__TEST__/;

const isTyped = ({ source }: SourceNode): boolean => TYPESCRIPT_FILE.test(source.path);
const nothingIn = (node: SourceNode): string => (isTyped(node) ? 'undefined as any' : 'undefined');

/** A function declaration is hoisted, so it can stand at the end and leave every line where it was. */
function markers({ root, log, name, currentTestFile }: MarkerRequest): Markers {
  const any = isTyped(root) ? ': any' : '';
  const definition = `
;function ${name}(id${any}) {
  try {
    const self${any} = ${name}, host${any} = globalThis;
    const line = id + '\\t' + (${[...currentTestFile, "''"].join(' || ')}) + '\\n';
    if (self[line]) return;
    self[line] = true;
    const node = host.process;
    (node.getBuiltinModule ? node.getBuiltinModule('fs') : node.mainModule.require('fs')).appendFileSync(${log}, line);
  } catch (_error) {}
}
${name}(${FILE_LOADED});
`;
  return { before: (_, id) => `;${name}(${id}); `, support: [inserting(root.source.text.length, definition)] };
}

export const JAVASCRIPT_SOURCE: SourceReader = {
  parse: (source) => parseWithGrammar(source.path, (grammar) => grammar.fragment(source, source.text, 0)),
  roles: {
    function: `function_declaration function_expression generator_function generator_function_declaration
      arrow_function method_definition`,
    container: 'class class_declaration abstract_class_declaration internal_module',
    block: 'statement_block switch_case switch_default',
    binding: 'variable_declarator assignment_expression field_definition public_field_definition',
    declaration: 'pair export_specifier enum_declaration',
    effect: 'expression_statement break_statement continue_statement',
    return: 'return_statement',
    throw: 'throw_statement',
    conditional: 'if_statement while_statement ternary_expression',
    call: 'call_expression new_expression',
    binary: 'binary_expression',
    number: 'number',
    boolean: 'true false',
    string: 'string template_string',
    collection: 'array object',
    parentheses: 'parenthesized_expression formal_parameters required_parameter',
    inert: `import_statement decorator type_annotation type_arguments type_parameters type_alias_declaration
      interface_declaration ambient_declaration literal_type function_signature`,
  },
  isLayout: ({ type }) => type === 'empty_statement',
  isNotWorthTesting: (node) => node.role === 'conditional' && BUILD_CONDITION.test(node.child('condition')?.text ?? ''),
  isImplicitResult: ({ field, parent, role }) => field === 'body' && parent?.role === 'function' && role !== 'block',
  coverageExclusion: /(istanbul|c8|v8) ignore|coverage ignore/,
  compileError: /\berror TS\d+|\bTS\d{4}: |Transform failed|SyntaxError: (Unexpected|Invalid|missing|await)/,

  negated: ({ text }) => `!(${text})`,
  dropped: () => '{}',
  defaultResult: (_, value) => replacing(value, nothingIn(value), 'undefined'),
  emptiedBody(_, body) {
    if (body.role !== 'block') return nothingIn(body);
    // TypeScript may be set to refuse unused names and unreachable code, so the statements stay.
    return `{ if (Boolean(1)) return ${nothingIn(body)};${body.text.slice(1)}`;
  },
  restoredBody: (_, __, earlier) => (earlier.role === 'block' ? earlier.text : `{ return ${earlier.text}; }`),
  markers,
};
