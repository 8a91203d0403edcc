// Reads a program's arguments as getopt does.

export interface ParsedOptions {
  /** Each option as `-x` or `--name`, with the values that it was given. */
  readonly flags: ReadonlyMap<string, readonly string[]>;
  readonly operands: readonly string[];
}

/**
 * `valueOptions` lists the options that take a value. With a trailing `?`, as in `-i?`, the value is optional and can
 * only be attached. With `stopAtOperand`, everything from the first operand on is an operand.
 */
export function readOptions(
  args: readonly string[],
  valueOptions: readonly string[] = [],
  stopAtOperand = false,
): ParsedOptions {
  const flags = new Map<string, string[]>();
  const operands: string[] = [];
  const unread = args.toReversed();

  function addOption(name: string, attached?: string): void {
    const values = flags.get(name) ?? [];
    const value = attached ?? (valueOptions.includes(name) ? unread.pop() : undefined);
    if (value !== undefined) values.push(value);
    flags.set(name, values);
  }

  function addShortOptions(group: string): void {
    for (let at = 1; at < group.length; at++) {
      const name = `-${group[at]}`;
      if (valueOptions.includes(name) || valueOptions.includes(`${name}?`)) {
        addOption(name, group.slice(at + 1) || undefined);
        return;
      }
      addOption(name);
    }
  }

  for (let arg = unread.pop(); arg !== undefined && arg !== '--'; arg = unread.pop()) {
    if (arg.startsWith('--')) {
      const equalsAt = arg.indexOf('=');
      if (equalsAt < 0) addOption(arg);
      else addOption(arg.slice(0, equalsAt), arg.slice(equalsAt + 1));
    } else if (arg.startsWith('-') && arg !== '-') {
      addShortOptions(arg);
    } else {
      operands.push(arg);
      if (stopAtOperand) break;
    }
  }
  return { flags, operands: [...operands, ...unread.reverse()] };
}

export function valuesOf({ flags }: ParsedOptions, ...names: readonly string[]): string[] {
  return names.flatMap((name) => flags.get(name) ?? []);
}

export function hasAny({ flags }: ParsedOptions, ...names: readonly string[]): boolean {
  return names.some((name) => flags.has(name));
}
