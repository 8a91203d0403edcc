import javascriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm?path';
import tsxGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-tsx.wasm?path';
import typescriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm?path';
import { type Grammar, grammarAt, type Parsed } from '../../syntax/parser.ts';

export const TYPESCRIPT_FILE = /\.([cm]?ts|tsx)$/;

/** Calls `read` with the grammar that suits the file at `path`. */
export async function parseWithGrammar(path: string, read: (grammar: Grammar) => Parsed): Promise<Parsed> {
  if (TYPESCRIPT_FILE.test(path)) return read(await grammarAt(path.endsWith('x') ? tsxGrammar : typescriptGrammar));
  const parsed = read(await grammarAt(javascriptGrammar));
  // Flow's types are close to TypeScript's.
  return parsed.damaged ? read(await grammarAt(tsxGrammar)) : parsed;
}
