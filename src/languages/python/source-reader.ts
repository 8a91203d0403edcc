import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm?path';
import { FILE_LOADED, type MarkerRequest, type Markers, type SourceReader } from '../../source-diff/source-reader.ts';
import { inserting, replacing, type SourceNode } from '../../source-diff/source-tree.ts';
import { grammarAt } from '../../syntax/parser.ts';

const BUILD_CONDITION = /TYPE_CHECKING|__name__|version_info|os\.name/;
const METHODS_FOR_DEBUGGING: ReadonlySet<string> = new Set(['__repr__', '__del__']);

function isDocstring({ type, children: [only, second] }: SourceNode): boolean {
  return type === 'expression_statement' && only?.role === 'string' && !second;
}

function isNotWorthTesting(node: SourceNode): boolean {
  if (node.role === 'function') return METHODS_FOR_DEBUGGING.has(node.child('name')?.text ?? '');
  if (node.role === 'throw') return node.text.startsWith('raise NotImplementedError');
  if (node.role === 'conditional') return BUILD_CONDITION.test(node.child('condition')?.text ?? '');
  return node.type === 'ellipsis' || node.type === 'pass_statement';
}

/** What separates a statement from one that is put in front of it. */
function separatorBefore({ source: { text }, start }: SourceNode): string {
  const leading = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
  return leading.trim() === '' ? `\n${leading}` : '; ';
}

function markers({ root, log, name, currentTestFile }: MarkerRequest): Markers {
  const definition = `def ${name}(id, seen=set()):
    import os
    line = "%d\\t%s\\n" % (id, ${[...currentTestFile, '""'].join(' or ')})
    if line not in seen:
        seen.add(line)
        try:
            descriptor = os.open(${log}, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
            os.write(descriptor, line.encode())
            os.close(descriptor)
        except Exception:
            pass
${name}(${FILE_LOADED})
`;
  const first = root.children.find(({ type }) => type !== 'future_import_statement');
  return {
    before: (statement, id) => `${name}(${id})${separatorBefore(statement)}`,
    support: first ? [inserting(first.start, definition)] : [],
  };
}

export const PYTHON_SOURCE: SourceReader = {
  parse: async (source) => (await grammarAt(grammar)).fragment(source, source.text, 0),
  roles: {
    function: 'function_definition',
    container: 'class_definition',
    block: 'block',
    binding: 'assignment',
    declaration: 'default_parameter typed_default_parameter',
    effect: 'expression_statement break_statement continue_statement delete_statement',
    return: 'return_statement',
    throw: 'raise_statement',
    conditional: 'if_statement elif_clause while_statement',
    call: 'call',
    binary: 'binary_operator boolean_operator comparison_operator',
    number: 'integer float',
    boolean: 'true false',
    string: 'string concatenated_string',
    collection: 'list tuple set dictionary',
    parentheses: 'parenthesized_expression',
    inert: 'import_statement import_from_statement decorator type assert_statement global_statement nonlocal_statement',
  },
  isLayout: (node) => ['string_start', 'string_end', 'line_continuation'].includes(node.type) || isDocstring(node),
  isNotWorthTesting,
  coverageExclusion: /pragma: no ?cover/,
  compileError: /\b(SyntaxError|IndentationError|TabError)\b/,

  negated: ({ text }) => `not (${text})`,
  dropped: () => 'pass',
  defaultResult: (_, value) => replacing(value, 'None'),
  // The statements stay, so that a generator is still one.
  emptiedBody: (_, body) => `return${separatorBefore(body)}${body.text}`,
  restoredBody: (_, __, earlier) => earlier.text,
  markers,
};
