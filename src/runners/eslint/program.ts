// Works out what a file such as eslint.config.js exports, without running it. Unlike other settings, these are a list
// whose order matters, and whose imported items are presets.
import javascriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-javascript.wasm?path';
import typescriptGrammar from '@vscode/tree-sitter-wasm/wasm/tree-sitter-typescript.wasm?path';
import { Budget, checkLimit, LIMITS, LimitError } from '../../config-diff/limits.ts';
import { inSourceOrder } from '../../languages/javascript/setting-values.ts';
import { JAVASCRIPT } from '../../languages/javascript/syntax.ts';
import { isMapping } from '../../model/digest.ts';
import { assignment } from '../../syntax/lower.ts';
import { grammarAt, TooComplex } from '../../syntax/parser.ts';
import { dottedName } from '../../syntax/query.ts';
import type { BindingNode, CallNode, Node } from '../../syntax/tree.ts';
import { Imported, SPREAD } from './imported.ts';

const SYNTAX = JAVASCRIPT.withRules({ assignment_expression: assignment });
/** These functions only join their arguments into one list. */
const JOINING_FUNCTIONS = ['defineConfig', 'config', 'defineFlatConfig', 'fixupConfigRules', 'composer'];
/** These add their arguments to the list that they are called on. */
const APPENDING_METHODS = ['concat', 'append'];

function member(object: unknown, key: string): unknown {
  if (object instanceof Imported) return new Imported(object.module, [...object.keys, key]);
  return isMapping(object) && Object.hasOwn(object, key) ? object[key] : undefined;
}

class Evaluator {
  readonly constants = new Map<string, unknown>();
  readonly #expandedSize = new Budget(LIMITS.constants);

  run(statement: Node): void {
    if (statement.kind === 'import') {
      const { localName, module, importedName } = statement;
      this.constants.set(localName, new Imported(module, importedName ? [importedName] : []));
    } else if (statement.kind === 'let' || statement.kind === 'assign') {
      this.#bind(statement);
    } else if (statement.kind === 'fn') {
      this.constants.set(statement.name, this.#valueOf(statement));
    } else if (
      statement.kind === 'call' &&
      statement.callee.kind === 'member' &&
      statement.callee.property === 'push'
    ) {
      const list = this.constants.get(dottedName(statement.callee.object));
      if (Array.isArray(list)) list.push(...this.#listOf(statement.args));
    } else {
      for (const child of statement.children) this.run(child);
    }
  }

  #bind({ target, value }: BindingNode): void {
    if (dottedName(target) === 'module.exports') this.constants.set('default', this.#valueOf(value));
    else if (target.kind === 'name') this.constants.set(target.text, this.#valueOf(value));
    else if (target.kind === 'member' || target.kind === 'index') {
      const object = this.#valueOf(target.object);
      const key = target.kind === 'member' ? target.property : target.key.text;
      // The copy keeps an object from ending up inside itself.
      const copy = JSON.parse(JSON.stringify(this.#valueOf(value) ?? null));
      if (isMapping(object) && !(object instanceof Imported)) object[key] = copy;
    }
  }

  #listOf(items: readonly Node[]): unknown[] {
    return items.flatMap((item) => (item.kind === 'spread' ? this.#valueOf(item.value) : [this.#valueOf(item)]));
  }

  #objectOf(entries: readonly Node[]): Record<string, unknown> {
    const object: Record<string, unknown> = Object.create(null);
    for (const entry of inSourceOrder(entries)) {
      const value = entry.kind === 'pair' || entry.kind === 'spread' ? this.#valueOf(entry.value) : undefined;
      if (entry.kind === 'pair') object[entry.key.text] = value;
      else if (value instanceof Imported) object[SPREAD] = [object[SPREAD] ?? [], value].flat();
      else if (isMapping(value)) Object.assign(object, value);
    }
    return object;
  }

  #resultOf({ callee, args }: CallNode): unknown {
    const name = callee.kind === 'member' ? callee.property : callee.text;
    const values = this.#listOf(args);
    if (name === 'require') return new Imported(`${values[0]}`);
    if (name === 'resolve') return values.at(-1);
    if (name === 'globalIgnores') return { ignores: values[0] };
    if (name === 'extends') return { extends: values };
    if (JOINING_FUNCTIONS.includes(name)) return values;
    if (callee.kind === 'member') {
      const list = this.#valueOf(callee.object);
      if (APPENDING_METHODS.includes(name)) return [list, ...values];
      // `presets.map((preset) => ({ ...preset, files }))` keeps the presets.
      if (name === 'map' || name === 'filter') return list;
    }
    // A shared configuration is often a function that takes the project's own settings.
    return [this.#valueOf(callee), ...values.filter((value) => typeof value !== 'string')];
  }

  #valueOf(expression: Node): unknown {
    switch (expression.kind) {
      case 'string':
      case 'number':
      case 'constant':
        return expression.text;
      case 'name': {
        const value = this.constants.get(expression.text);
        this.#expandedSize.spend(JSON.stringify(value)?.length ?? 0);
        return value;
      }
      case 'list':
        return this.#listOf(expression.items);
      case 'map':
        return this.#objectOf(expression.items);
      case 'member':
        return member(this.#valueOf(expression.object), expression.property);
      case 'index':
        return member(this.#valueOf(expression.object), expression.key.text);
      case 'call':
        return this.#resultOf(expression);
      case 'await':
      case 'return':
        return this.#valueOf(expression.value);
      case 'choice':
        return this.#choiceOf(expression.consequence, expression.alternative);
      case 'fn':
        return this.#valueOf(expression.body);
      case 'block':
        for (const statement of expression.items.slice(0, -1)) this.run(statement);
        return this.#listOf(expression.items.slice(-1))[0];
      default:
        return undefined;
    }
  }

  /** Of two levels the gate takes `off`, since a condition can be written never to hold. Two lists both count. */
  #choiceOf(...branches: readonly Node[]): unknown {
    const values = this.#listOf(branches);
    if (values.some((value) => typeof value === 'object')) return values;
    return values.find((value) => value === 'off' || value === '0') ?? values[0];
  }
}

/** Returns the file's constants by name. What it exports as a whole is under `default`. */
export async function constantsOf(path: string, text: string): Promise<ReadonlyMap<string, unknown>> {
  checkLimit(LIMITS.parsedFile, text.length, [path]);
  const grammar = await grammarAt(path.endsWith('ts') ? typescriptGrammar : javascriptGrammar);
  const evaluator = new Evaluator();
  try {
    evaluator.run(SYNTAX.one(grammar.fragment({ path, text }, text, 0).root));
  } catch (error) {
    throw error instanceof TooComplex ? new LimitError(`it ${error.message}`, [path]) : error;
  }
  return evaluator.constants;
}
