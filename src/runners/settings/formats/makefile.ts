// Makefiles and justfiles: rules with prerequisites and recipes, and variables.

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

const MAX_EXPANSIONS = 200;
const MAX_LENGTH = 1 << 14;
const REFERENCE = /\$\$|\$\(([\w.-]+)\)|\$\{([\w.-]+)\}|\{\{ *([\w-]+) *\}\}/g;
/** Variables that make or the environment provide, which are not empty even though nothing here sets them. */
const FOLDER_VARIABLE = /PATH|DIR|HOME|ROOT/;
const ASSIGNMENT = /^(?:(?:export|override) +)*([\w.-]+)\s*([:?+!]{0,2})=\s*(.*)$/;
const RULE = /^@?([^:]+)::?([^;]*)(?:;(.*))?$/;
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

/** Writes a `$(foreach)` out, once for each word. A list that a command prints counts as one word. */
function unrolled(loop: RegExpExecArray, fill: (part: string) => string): string {
  const { 0: opening, 1: name, index, input: text } = loop;
  const { args, end } = argumentsAt(text, index + opening.length);
  const [list, body] = [fill(args[0] ?? '').trim(), args.slice(1).join(',')];
  const words = list.includes('$(') ? [`$$${name}`] : (list.match(/\S+/g) ?? []);
  const reference = RegExp(`\\$(\\(${name}\\)|\\{${name}\\})`, 'g');
  const rounds = words.slice(0, MAX_EXPANSIONS).map((word) => body.replace(reference, () => word));
  return `${text.slice(0, index)}${rounds.join(' ')}${text.slice(end)}`.slice(0, MAX_LENGTH);
}

export class Makefile {
  readonly rules = new Map<string, Rule>();
  readonly variables: Map<string, string>;
  /** The first file, and those that it includes. */
  readonly files: string[] = [];

  constructor(env: Readonly<Record<string, string>>) {
    this.variables = new Map([...Object.entries(env), ['MAKE', 'make']]);
  }

  expand(text: string): string {
    let budget = MAX_EXPANSIONS;
    const fill = (part: string): string => {
      const loop = LOOP.exec(part);
      if (loop && budget-- > 0) return fill(unrolled(loop, fill));
      return part.replace(REFERENCE, (whole, round?: string, curly?: string, just?: string) => {
        const name = round ?? curly ?? just;
        const value = name && this.variables.get(name);
        if (!name || (value === undefined && FOLDER_VARIABLE.test(name))) return whole;
        return value !== undefined && budget-- > 0 ? fill(value.slice(0, MAX_LENGTH)) : '';
      });
    };
    return fill(text).slice(0, MAX_LENGTH);
  }

  /** Applies `line` if it sets a variable, and tells whether it does. */
  assign(line: string): boolean {
    const [, name, operator = '', value = ''] = ASSIGNMENT.exec(line) ?? [];
    if (!name) return false;
    const old = this.variables.get(name);
    if (operator === '+') this.variables.set(name, `${old ?? ''} ${value}`);
    else if (operator.startsWith(':')) this.variables.set(name, this.expand(value));
    else if (operator !== '?' || old === undefined) this.variables.set(name, value);
    return true;
  }

  /** `include` is told each path that the text includes, at the point where it does. */
  async read(file: string, text: string, include: (path: string) => Promise<void>): Promise<void> {
    this.files.push(file);
    const isJust = /justfile$/i.test(file);
    const conditions: string[] = [];
    let current: Rule[] = [];
    let replacesRecipe = false;
    const addToRecipe = (line: string): void => {
      for (const rule of current) {
        if (replacesRecipe) rule.recipe = [];
        rule.recipe.push({ line: line.trim(), file, conditions: [...conditions] });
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
      } else if (!this.assign(isJust ? line.replace(/:= *(["'])(.*)\1$/, ':= $2') : line)) {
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
    if (!this.assign(needs.trim())) rule.needs.push(...(needs.match(/[^\s|()]+/g) ?? []));
    return rule;
  }
}
