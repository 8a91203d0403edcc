// Makefiles and justfiles: rules with prerequisites and recipes, and variables.

import { Budget, checkLimit, LIMITS } from '../../config-diff/limits.ts';
import type { Variables } from '../../shell/variables.ts';

export interface RecipeLine {
  readonly line: string;
  readonly file: string;
  /** The `ifdef` and `ifeq` lines around it. */
  readonly conditions: readonly string[];
}

export interface Rule {
  readonly needs: string[];
  recipe: RecipeLine[];
}

/** What a reference counts for besides its value, so that endless references to empty variables meet the limit too. */
const REFERENCE_COST = 16;
const REFERENCE = /\$\$|\$\(([\w.-]+)\)|\$\{([\w.-]+)\}|\{\{ *([\w-]+) *\}\}/g;
/** Variables that make or the environment provide, which are not empty even though nothing here sets them. */
const FOLDER_VARIABLE = /PATH|DIR|HOME|ROOT/;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.-]+)\s*([:?+!]{0,2})=\s*(.*)$/;
const RULE = /^@?([^:]+)::?([^;]*)(?:;(.*))?$/;
/** The default in a justfile's `flags := env("FLAGS", "-q")`. */
const JUST_DEFAULT = /:= *(?:env|env_var_or_default)\( *["']\w+["'] *, *(".*"|'.*') *\)$/;
const LOOP = /\$\(foreach +([\w-]+) *,/;

/** The arguments of a function whose text starts at `start`, and where the call ends. */
function argumentsAt(text: string, start: number): { args: string[]; end: number } {
  const args = [''];
  let [at, depth] = [start, 0];
  for (; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '(') depth++;
    else if (char === ')' && depth-- === 0) break;
    if (char === ',' && depth === 0) args.push('');
    else args[args.length - 1] += char;
  }
  return { args, end: at + 1 };
}

export class Makefile {
  readonly rules: Map<string, Rule>;
  variables: Variables;
  /** The first file, and those that it includes. */
  readonly files: Set<string>;
  readonly #expanded = new Budget(LIMITS.variables);
  /** The variables that are being filled in, outermost first. */
  readonly #open = new Set<string>();

  constructor(variables: Variables, rules = new Map<string, Rule>(), files = new Set<string>()) {
    this.variables = variables;
    this.rules = rules;
    this.files = files;
  }

  /** The same rules, with variables that can be set apart from these. */
  copy(): Makefile {
    return new Makefile(this.variables, this.rules, this.files);
  }

  expand(text: string, depth = 0): string {
    checkLimit(LIMITS.syntaxDepth, depth);
    let expanded = '';
    let rest = text;
    for (let loop = LOOP.exec(rest); loop; loop = LOOP.exec(rest)) {
      const { args, end } = argumentsAt(rest, loop.index + loop[0].length);
      expanded += this.#filled(rest.slice(0, loop.index), depth) + this.#unrolled(loop[1] ?? '', args, depth + 1);
      rest = rest.slice(end);
    }
    return expanded + this.#filled(rest, depth);
  }

  /** Writes a `$(foreach)` out, once for each word. A list that a command prints counts as one word. */
  #unrolled(name: string, [written = '', ...parts]: readonly string[], depth: number): string {
    const [list, body] = [this.expand(written, depth).trim(), parts.join(',')];
    const words = list.includes('$(') ? [`$$${name}`] : (list.match(/\S+/g) ?? []);
    const pieces = body.split(RegExp(`\\$(?:\\(${name}\\)|\\{${name}\\})`));
    const rounds = words.map((word) => {
      this.#expanded.spend(REFERENCE_COST + body.length + pieces.length * word.length);
      return this.expand(pieces.join(word), depth);
    });
    return rounds.join(' ');
  }

  #filled(text: string, depth: number): string {
    return text.replace(REFERENCE, (whole, round?: string, curly?: string, just?: string) => {
      const name = round ?? curly ?? just;
      const value = name && this.variables.get(name);
      if (!name || (value === undefined && FOLDER_VARIABLE.test(name))) return whole;
      // make itself stops with an error at a variable that refers to itself.
      if (value === undefined || this.#open.has(name)) return '';
      this.#expanded.spend(REFERENCE_COST + value.length);
      this.#open.add(name);
      const expanded = this.expand(value, depth + 1);
      this.#open.delete(name);
      return expanded;
    });
  }

  /** Applies `line` if it sets a variable, and tells whether it does. */
  assign(line: string): boolean {
    const [, name, operator = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return false;
    const old = this.variables.get(name);
    if (operator === '+') this.variables = this.variables.with(name, `${old ?? ''} ${value}`);
    else if (operator.startsWith(':')) this.variables = this.variables.with(name, this.expand(value));
    else if (operator !== '?' || old === undefined) this.variables = this.variables.with(name, value);
    return true;
  }

  /** `include` is told each path that the text includes, at the point where it does. */
  async read(file: string, text: string, include: (path: string) => Promise<void>): Promise<void> {
    this.files.add(file);
    const isJust = /(justfile|\.just)$/i.test(file);
    const conditions: string[] = [];
    let current: Rule[] = [];
    let replacesRecipe = false;
    const addToRecipe = (line: string): void => {
      checkLimit(LIMITS.conditions, conditions.length);
      const step = { line: line.trim(), file, conditions: [...conditions] };
      for (const rule of current) {
        if (replacesRecipe) rule.recipe = [];
        rule.recipe.push(step);
      }
      replacesRecipe = false;
    };
    for (const raw of text.replace(/\\\n\s*/g, ' ').split('\n')) {
      const line = raw.replace(/(^|\s)#.*/, '').trim();
      if (raw.startsWith('\t') || (isJust && raw.startsWith(' '))) addToRecipe(raw);
      else if (/^ifn?(eq|def)\b/.test(line)) conditions.push(line);
      else if (line === 'endif') conditions.pop();
      else if (/^[-s]?include /.test(line)) {
        for (const path of this.expand(line).split(/\s+/).slice(1)) await include(path);
      } else if (
        !this.assign(isJust ? line.replace(JUST_DEFAULT, ':= $1').replace(/:= *(["'])(.*)\1$/, ':= $2') : line)
      ) {
        const [, targets, needs = '', inline] = RULE.exec(this.expand(line)) ?? [];
        const callsFunction = /^\$\(\w+ /.test(line);
        if (!targets || callsFunction) continue;
        // In a justfile, the words after the first are parameters.
        const names = targets.trim().split(/\s+/, isJust ? 1 : undefined);
        current = names.map((name) => this.#define(name, needs));
        replacesRecipe = conditions.length === 0 && !line.includes('::');
        if (inline) addToRecipe(inline);
      }
    }
  }

  /** In place of prerequisites, a target may have a variable of its own. */
  #define(target: string, needs: string): Rule {
    const rule = this.rules.get(target) ?? { needs: [], recipe: [] };
    this.rules.set(target, rule);
    if (!this.assign(needs.trim())) for (const need of needs.match(/[^\s|()]+/g) ?? []) rule.needs.push(need);
    return rule;
  }
}
