export interface ParsedOptions {
  /** Each option as `-x` or `--name`, with the values that it was given. */
  readonly flags: ReadonlyMap<string, readonly string[]>;
  readonly operands: readonly string[];
}

/**
 * Reads arguments as getopt does. `valued` lists the options that take a value; with a trailing `?` the value can only
 * be attached. With `stopAtOperand`, everything from the first operand on is an operand.
 */
export function readOptions(
  args: readonly string[],
  valued: readonly string[] = [],
  stopAtOperand = false,
): ParsedOptions {
  const flags = new Map<string, string[]>();
  const operands: string[] = [];
  const rest = args.toReversed();
  const note = (name: string, attached?: string): void => {
    const value = attached ?? (valued.includes(name) ? rest.pop() : undefined);
    flags.set(name, [...(flags.get(name) ?? []), ...(value === undefined ? [] : [value])]);
  };
  for (let arg = rest.pop(); arg !== undefined && arg !== '--'; arg = rest.pop()) {
    if (arg.startsWith('--')) {
      const [, name = arg, value] = /^([^=]*)=(.*)$/s.exec(arg) ?? [];
      note(name, value);
    } else if (/^-./.test(arg)) {
      for (let at = 1; at < arg.length; at++) {
        const name = `-${arg[at]}`;
        const takesRest = valued.includes(name) || valued.includes(`${name}?`);
        note(name, (takesRest && arg.slice(at + 1)) || undefined);
        if (takesRest) break;
      }
    } else {
      operands.push(arg);
      if (stopAtOperand) break;
    }
  }
  return { flags, operands: [...operands, ...rest.reverse()] };
}

export function valuesOf({ flags }: ParsedOptions, ...names: readonly string[]): string[] {
  return names.flatMap((name) => flags.get(name) ?? []);
}

export function hasAny({ flags }: ParsedOptions, ...names: readonly string[]): boolean {
  return names.some((name) => flags.has(name));
}
