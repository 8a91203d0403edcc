// A script often picks its flags by an input that its caller spells out. The branches that cannot be taken are cut out,
// so that their commands and assignments do not count.
import { type AndOr, type Case, type Command, type If, parse, type Statement } from 'unbash';
import { wordsOf } from '../../shell/words.ts';
import { checkLimit, LIMITS } from '../limits.ts';
import { fitsWildcard, isDynamic } from '../path-names.ts';

/** What a script is given: variables by name, and arguments by their number. */
export type ScriptInputs = Readonly<Record<string, string>>;

interface Span {
  readonly pos: number;
  readonly end: number;
}

const HAS_TEST = /\bcase |\[ |\btest /;
/** A here-document lies outside the statement that reads it. The others can change any variable or argument. */
const CANNOT_BE_CUT = /<<|\b(eval|shift|getopts|set --)\b/;
const READS_ANOTHER_SCRIPT = /(^|[\s;])(source|\.) /;
/** `$NAME`, `${NAME}` or `${NAME:-default}`. */
const VARIABLE = /\$(\w+)|\$\{(\w+)(?::-([^}$]*))?\}/g;
/** A name that is not being read, and so may be assigned to. */
const BARE_NAME = /(?<![\w$]|\$\{)[A-Za-z_]\w*/g;
/** `[ … ]`, `[[ … ]]` or `test …`. */
const TEST = /^(?:\[\[? (.*) \]\]?|test (.*))$/;
const WILDCARD = /[*?[]/;

/** Takes the words between the brackets of a test. Undefined if it is not a comparison of plain text. */
export function holdsForWords(words: readonly string[]): boolean | undefined {
  const [first, operator, second = ''] = words;
  if (words.length === 2 && first === '-n') return operator !== '';
  if (words.length === 2 && first === '-z') return operator === '';
  if (words.length !== 3 || WILDCARD.test(second)) return undefined;
  if (operator === '=' || operator === '==') return first === second;
  return operator === '!=' ? first !== second : undefined;
}

class BranchCutter {
  readonly #script: string;
  readonly #values: Map<string, string>;
  /** Names that code which is not followed may assign to. That includes functions, which may be called at any time. */
  readonly #unknown = new Set<string>();
  #depth = 0;

  constructor(script: string, inputs: ScriptInputs) {
    this.#script = script;
    this.#values = new Map(Object.entries(inputs));
  }

  #textOf({ pos, end }: Span): string {
    return this.#script.slice(pos, end);
  }

  /** Undefined if some of the word is only known when the script runs. */
  #filled(word: string): string | undefined {
    const filled = word.replace(VARIABLE, (whole, bare?: string, braced?: string, fallback?: string) => {
      const name = bare ?? braced ?? '';
      const value = this.#unknown.has(name) ? undefined : this.#values.get(name);
      return value === undefined ? whole : value || (fallback ?? '');
    });
    checkLimit(LIMITS.variables, filled.length);
    return isDynamic(filled) || filled.includes('$') ? undefined : filled;
  }

  /** Undefined if only the run can tell. */
  #holds(condition: Span): boolean | undefined {
    const [, bracketed, plain] = TEST.exec(this.#textOf(condition).trim().replace(/\s*;$/, '')) ?? [];
    const words = wordsOf(bracketed ?? plain ?? '').map((word) => this.#filled(word));
    return words.every((word) => word !== undefined) ? holdsForWords(words) : undefined;
  }

  #takenByIf(node: If): readonly Statement[] | undefined {
    for (const branch of [node, ...node.elif]) {
      const holds = this.#holds(branch.clause);
      if (holds !== false) return holds ? branch.then.commands : undefined;
    }
    return node.else?.commands ?? [];
  }

  #takenByCase({ word, items }: Case): readonly Statement[] | undefined {
    const value = this.#filled(word.value);
    const patterns = items.flatMap(({ pattern }) => pattern.map(({ text }) => text));
    const fallsThrough = items.some(({ terminator = ';;' }) => terminator !== ';;');
    if (value === undefined || fallsThrough || patterns.some((one) => /[$?[(]/.test(one))) return undefined;
    return items.find(({ pattern }) => pattern.some((one) => fitsWildcard(one.value, value)))?.body.commands ?? [];
  }

  /** For `[ a = b ] && NAME=value`, and the same with `||`. */
  #chosenByChain({ commands, operators }: AndOr): string | undefined {
    const [condition, command] = commands;
    const holds = condition && commands.length === 2 ? this.#holds(condition) : undefined;
    if (holds === undefined || command?.type !== 'Command' || command.name) return undefined;
    return holds === (operators[0] === '&&') ? this.#assigning(command) : 'true';
  }

  #assigning(command: Command): string {
    for (const part of command.prefix) {
      if (part.type !== 'Assignment') continue;
      const value = part.value.type === 'Word' && !part.append ? this.#filled(part.value.value) : undefined;
      if (value === undefined) this.#values.delete(part.name);
      else this.#values.set(part.name, value);
    }
    return this.#textOf(command);
  }

  /** Undefined if the statement is not followed. */
  #rewritten({ command }: Statement): string | undefined {
    if (command.type === 'Command') return command.name ? undefined : this.#assigning(command);
    if (command.type === 'AndOr') return this.#chosenByChain(command);
    if (command.type !== 'If' && command.type !== 'Case') return undefined;
    const taken = command.type === 'If' ? this.#takenByIf(command) : this.#takenByCase(command);
    return taken && `{ ${this.cut(taken) || 'true'}\n}`;
  }

  cut(statements: readonly Statement[]): string {
    checkLimit(LIMITS.syntaxDepth, ++this.#depth);
    const lines = statements.map((statement) => {
      const rewritten = statement.background ? undefined : this.#rewritten(statement);
      if (rewritten !== undefined) return rewritten;
      const text = this.#textOf(statement.command);
      for (const name of text.match(BARE_NAME) ?? []) this.#unknown.add(name);
      if (READS_ANOTHER_SCRIPT.test(text)) for (const name of this.#values.keys()) this.#unknown.add(name);
      return statement.background ? `${text} &` : text;
    });
    this.#depth--;
    return lines.join('\n');
  }
}

/** Follows only the conditions that compare plain words, outside of any loop, function or other condition. */
export function withKnownBranches(script: string, inputs: ScriptInputs): string {
  if (!HAS_TEST.test(script) || CANNOT_BE_CUT.test(script)) return script;
  const { commands, shebang, errors = [] } = parse(script);
  if (errors.length > 0) return script;
  return `${shebang ?? ''}\n${new BranchCutter(script, inputs).cut(commands)}\n`;
}
