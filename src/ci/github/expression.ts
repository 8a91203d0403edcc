// Evaluates the expressions of GitHub workflows as far as they are known before a run.
import { checkLimit, LIMITS } from '../../config-diff/limits.ts';

/** `undefined` is a value that only the run can tell. */
export type Value = string | boolean | undefined;
export type Scope = (name: string) => Value;

const TOKEN = /'(?:[^']|'')*'|[\w.*-]+(?:\[[^\]]*\])?|&&|\|\||[=!<>]=|\S/g;
const FUNCTIONS: Readonly<Record<string, (a: string, b: string) => Value>> = {
  always: () => true,
  success: () => true,
  failure: () => false,
  cancelled: () => false,
  contains: (a, b) => a.includes(b),
  startswith: (a, b) => a.startsWith(b),
  endswith: (a, b) => a.endsWith(b),
  fromjson: (a) => a,
};

export function truth(value: Value): boolean | undefined {
  return value === undefined ? undefined : !/^(false|0|)$/.test(`${value}`);
}

export function evaluate(expression: string, scope: Scope): Value {
  // In reverse, so that the next token is the last.
  const tokens: string[] = (expression.replace(/\$\{\{|\}\}/g, ' ').match(TOKEN) ?? []).toReversed();
  const take = (token: string): boolean => tokens.at(-1) === token && tokens.pop() !== undefined;
  let depth = 0;
  const lower = (value: Value): string => `${value}`.toLowerCase();

  function term(): Value {
    checkLimit(LIMITS.syntaxDepth, ++depth);
    const value = termValue();
    depth--;
    return value;
  }

  function termValue(): Value {
    if (take('!')) {
      const inner = truth(term());
      return inner === undefined ? undefined : !inner;
    }
    const name = tokens.at(-1) === '(' ? '' : (tokens.pop() ?? '');
    if (!take('(')) {
      if (name.startsWith("'")) return name.slice(1, -1);
      return name === 'null' ? '' : /^(true|false|\d[\d.]*)$/.test(name) ? name : scope(name);
    }
    const args: Value[] = [];
    while (tokens.length > 0 && !take(')')) if (!take(',')) args.push(either());
    if (name === '') return args[0];
    const known = Object.hasOwn(FUNCTIONS, lower(name)) && !args.includes(undefined);
    return known ? FUNCTIONS[lower(name)]?.(lower(args[0]), lower(args[1])) : undefined;
  }

  function comparison(): Value {
    const left = term();
    const operator = /^([=!<>]=|[<>])$/.test(tokens.at(-1) ?? '') ? tokens.pop() : undefined;
    if (!operator) return left;
    const right = term();
    if (left === undefined || right === undefined || /[<>]/.test(operator)) return undefined;
    return (lower(left) === lower(right) || (!truth(left) && !truth(right))) === (operator === '==');
  }

  /** A chain ends at the first operand whose truth is `decisive`, even after unknown ones. */
  function chain(operator: string, operand: () => Value, decisive: boolean): Value {
    const values = [operand()];
    while (take(operator)) values.push(operand());
    const decided = values.find((value) => truth(value) === decisive);
    return decided ?? (values.includes(undefined) ? undefined : values.at(-1));
  }

  function either(): Value {
    return chain('||', () => chain('&&', comparison, false), true);
  }

  return either();
}

/** Fills in the `${{ }}` of a text. What is unknown becomes a shell variable. */
export function interpolate(text: string, scope: Scope): string {
  return text.replace(
    /\$\{\{((?:(?!\$\{\{).)*?)\}\}/gs,
    (_, expression: string) => `${evaluate(expression, scope) ?? `\${${expression.trim().replace(/\W+/g, '_')}}`}`,
  );
}
