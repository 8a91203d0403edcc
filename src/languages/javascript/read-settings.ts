// Reads the settings out of a file such as jest.config.js, without running it.
//
// The gate cannot tell which object such a file ends up exporting. So every object literal in it counts, and so does
// every assignment to a property, such as `config.retries = 2`.
import javascriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm?path';
import typescriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm?path';
import { ParseError } from '../../config-diff/formats/parse.ts';
import { checkLimit, LIMITS, LimitError } from '../../config-diff/limits.ts';
import { node } from '../../syntax/create.ts';
import { assignment } from '../../syntax/lower.ts';
import { grammarAt, TooComplex } from '../../syntax/parser.ts';
import { descendants } from '../../syntax/query.ts';
import type { BindingNode, Node } from '../../syntax/tree.ts';
import { inSourceOrder, type Settings, SettingValues } from './setting-values.ts';
import { JAVASCRIPT } from './syntax.ts';

const TYPESCRIPT_EXTENSIONS = ['.ts', '.cts', '.mts'];

const SETTINGS_SYNTAX = JAVASCRIPT.withRules({
  // The usual rule turns `module.exports = { … }` into one declaration for each key, and loses what is spread into it.
  assignment_expression: assignment,
  // What the grammar could still read inside a syntax error is kept.
  ERROR: (syntax, lower) => node('error', lower.each(syntax.children)),
});

/** The grammar turns brackets that are never closed into one flat error, so in a damaged file they are counted. */
function checkBracketDepth(text: string): void {
  let depth = 0;
  for (const character of text) {
    if ('([{'.includes(character)) depth++;
    if (')]}'.includes(character)) depth--;
    checkLimit(LIMITS.dataDepth, depth);
  }
}

/** Whether a syntax error has torn a key from its value, so that a setting may be missed. */
function hasBrokenSetting(tree: Node): boolean {
  const errors = [...descendants(tree)].filter(({ kind }) => kind === 'error');
  return errors.some(({ children }) => children.some(({ kind, text }) => kind === 'token' && text === ':'));
}

async function parse(text: string, path: string): Promise<Node> {
  const isTypeScript = TYPESCRIPT_EXTENSIONS.some((extension) => path.endsWith(extension));
  const grammar = await grammarAt(isTypeScript ? typescriptGrammar : javascriptGrammar);
  try {
    const { root, damaged } = grammar.fragment({ path, text }, text, 0);
    if (damaged) checkBracketDepth(text);
    const tree = SETTINGS_SYNTAX.one(root);
    if (damaged && hasBrokenSetting(tree)) throw new ParseError('a syntax error breaks up one of its settings');
    return tree;
  } catch (error) {
    if (!(error instanceof TooComplex)) throw error;
    checkBracketDepth(text);
    throw new LimitError(`it ${error.message}`);
  }
}

/** Returns the list in `export default [...]` or `export default define([...])`, which names projects. */
function exportedList({ target, value }: BindingNode): Node | undefined {
  if (target.kind !== 'name' || target.text !== 'default') return undefined;
  const exported = value.kind === 'call' && value.callee.kind === 'name' ? value.args[0] : value;
  return exported?.kind === 'list' ? exported : undefined;
}

class SettingsCollector {
  readonly #settings: Settings = Object.create(null);
  readonly #values = new SettingValues();

  collect(tree: Node): Settings {
    this.#visit(tree);
    for (const constant of this.#values.possibleExports()) this.#add(constant);
    return this.#settings;
  }

  #add(settings: unknown): void {
    this.#values.merge(this.#settings, settings);
  }

  #visit(item: Node): void {
    if (item.kind === 'map') this.#add(this.#values.ofObject(item));
    else if (item.kind === 'pair') this.#add(this.#values.ofEntries([item]));
    else if (item.kind === 'let') this.#visitDeclaration(item);
    else if (item.kind === 'assign') this.#visitAssignment(item);
    else if (item.kind === 'fn') this.#visit(item.body);
    else this.#visitChildren(item);
  }

  #visitChildren(parent: Node): void {
    for (const child of inSourceOrder(parent.children)) this.#visit(child);
  }

  #visitDeclaration(declaration: BindingNode): void {
    const { target, value } = declaration;
    const projects = exportedList(declaration);
    if (projects) this.#add({ projects: this.#values.of(projects) });
    else if (target.kind === 'name') this.#values.define(target.text, this.#leadingValue(value));
    else this.#visit(value);
  }

  #visitAssignment({ target, value }: BindingNode): void {
    const setsProperty = target.kind === 'member' && target.property !== 'exports';
    if (setsProperty) this.#add({ [target.property]: this.#leadingValue(value) });
    else this.#visit(value);
  }

  /**
   * Returns the literal or constant that an expression starts with, such as the list in `['a'].concat(more)`, or
   * undefined if it starts with neither. Objects in the rest of the expression count as settings of the file.
   */
  #leadingValue(expression: Node): unknown {
    switch (expression.kind) {
      case 'map':
      case 'list':
      case 'string':
      case 'template':
      case 'number':
      case 'regex':
      case 'constant':
      case 'name':
        return this.#values.ofKnown(expression);
      case 'member':
        return this.#leadingValue(expression.object);
      case 'call':
        for (const argument of expression.args) this.#visit(argument);
        return this.#leadingValue(expression.callee);
      case 'op':
        this.#visit(expression.right);
        return this.#leadingValue(expression.left);
      default:
        this.#visit(expression);
        return undefined;
    }
  }
}

/** Scalars come back as text. Throws `ParseError` or `LimitError`. */
export async function readSettings(text: string, path: string): Promise<Settings> {
  // JSON5 is one JavaScript expression.
  const program = path.endsWith('.json5') ? `export default ${text}` : text;
  return new SettingsCollector().collect(await parse(program, path));
}
