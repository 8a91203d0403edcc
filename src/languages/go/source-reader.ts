import grammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-go.wasm?path';
import type { MarkerRequest, Markers, SourceReader, TextEdit } from '../../source-diff/source-reader.ts';
import { inserting, replacing, type SourceNode } from '../../source-diff/source-tree.ts';
import { grammarAt } from '../../syntax/parser.ts';

// Go refuses unused imports and variables. So code is never taken out here: it is put behind a constant condition.

const NILABLE_TYPE = /^(\*|\[\]|map\[|chan\b|<-chan\b|func\b|interface\b|error$|any$)/;
const NUMERIC_TYPE = /^(u?int\d*|float\d+|byte|rune|uintptr)$/;
const PASSES_ERROR_ON = /^\{\s*return\b[^\n]*\berr\b[^\n]*\s*\}$/;
/** For example `fmt.Fprintln(os.Stderr, err)`. What goes to any other writer, such as a response, is a result. */
const PRINTS_MESSAGE = /^(_, _ = )?fmt\.Fprint(f|ln)?\([\w.]*(Stderr|Stdout|Output|Err|Out)(\(\))?,/;

function zeroOf(type: string): string {
  if (NILABLE_TYPE.test(type)) return 'nil';
  if (NUMERIC_TYPE.test(type)) return '0';
  if (type === 'string') return '""';
  return type === 'bool' ? 'false' : `*new(${type})`;
}

/** A `return` with the zero value of each result. */
function zeroReturn(owner: SourceNode): string {
  const result = owner.child('result');
  if (!result) return 'return';
  if (result.type !== 'parameter_list') return `return ${zeroOf(result.text)}`;
  const zeros = result.children.flatMap((declaration) => {
    const names = declaration.children.filter(({ field }) => field === 'name');
    return Array.from({ length: Math.max(1, names.length) }, () => zeroOf(declaration.child('type')?.text ?? ''));
  });
  return `return ${zeros.join(', ')}`;
}

function defaultResult(owner: SourceNode, { parent }: SourceNode): TextEdit | undefined {
  const zeros = zeroReturn(owner);
  // An empty struct literal is its type's zero value already.
  const isZero = parent?.text.replace(/([\w.]+)\{\}/g, '*new($1)') === zeros;
  return parent && !isZero ? replacing(parent, `if true { ${zeros} }; ${parent.text}`, zeros) : undefined;
}

/** `if err != nil { return err }`, where the error comes from the statement before. */
function onlyPassesErrorOn(node: SourceNode): boolean {
  if (node.role !== 'block' || node.field !== 'consequence') return false;
  return node.parent?.child('condition')?.text === 'err != nil' && PASSES_ERROR_ON.test(node.text);
}

/** A test runs in its package's folder, so that folder stands for the test's file. */
function markers({ root, log, name }: MarkerRequest): Markers {
  const imports = `; import (${name}Fmt "fmt"; ${name}Os "os"; ${name}Sync "sync")`;
  const definition = `
var ${name}Seen ${name}Sync.Map

func ${name}(id int) {
	if _, seen := ${name}Seen.LoadOrStore(id, true); seen {
		return
	}
	folder, _ := ${name}Os.Getwd()
	if file, err := ${name}Os.OpenFile(${log}, ${name}Os.O_WRONLY|${name}Os.O_CREATE|${name}Os.O_APPEND, 0600); err == nil {
		${name}Fmt.Fprintf(file, "%d\\t%s\\n", id, folder)
		file.Close()
	}
}
`;
  const packageEnd = root.children.find(({ type }) => type === 'package_clause')?.end ?? 0;
  return {
    before: (_, id) => `${name}(${id}); `,
    support: [inserting(packageEnd, imports), inserting(root.source.text.length, definition)],
  };
}

export const GO_SOURCE: SourceReader = {
  parse: async (source) => (await grammarAt(grammar)).fragment(source, source.text, 0),
  roles: {
    function: 'function_declaration method_declaration func_literal',
    block: 'block statement_list',
    binding: 'const_spec var_spec short_var_declaration',
    declaration: 'field_declaration type_spec',
    effect: 'expression_statement assignment_statement inc_statement dec_statement break_statement continue_statement',
    return: 'return_statement',
    conditional: 'if_statement',
    call: 'call_expression',
    binary: 'binary_expression',
    number: 'int_literal float_literal',
    boolean: 'true false',
    string: 'interpreted_string_literal raw_string_literal',
    collection: 'literal_value',
    parentheses: 'parenthesized_expression expression_list',
    inert: 'import_declaration type_declaration array_type defer_statement',
  },
  isNotWorthTesting: (node) => onlyPassesErrorOn(node) || (node.role === 'effect' && PRINTS_MESSAGE.test(node.text)),
  coverageExclusion: /coverage:ignore/,
  compileError: /\[(build|setup) failed\]/,
  isCompiled: true,

  negated: ({ text }) => `!(${text})`,
  dropped: ({ text }) => `if false { ${text} }`,
  defaultResult,
  emptiedBody: (owner, body) => `{ if true { ${zeroReturn(owner)} };${body.text.slice(1)}`,
  restoredBody: (owner, body, earlier) => `{ if true { ${earlier.text}; ${zeroReturn(owner)} };${body.text.slice(1)}`,
  markers,
};
