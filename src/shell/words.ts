// Small helpers for the words of a command line.

const COMMENT_LINE = /^[ \t]*#.*/gm;
/** A run of bare text and quoted strings, such as `--name="a b"`. */
const WORD = /(?:[^\s"']+|"[^"]*"|'[^']*')+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;

/** Splits a line that holds nothing but words, and takes their quotes off. */
export function wordsOf(line: string): string[] {
  const words = line.replace(COMMENT_LINE, '').match(WORD) ?? [];
  return words.map((word) => word.replace(QUOTED, '$1$2'));
}

/** Takes the flags that match `flag` out of `args`, with their values. */
export function takeFlag(args: readonly string[], flag: RegExp): { values: string[]; rest: string[] } {
  const values: string[] = [];
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? '';
    const [name = '', ...attached] = arg.split('=');
    if (!flag.test(name)) rest.push(arg);
    else if (attached.length > 0) values.push(attached.join('='));
    else values.push(args[++at] ?? '');
  }
  return { values, rest };
}

/** Returns the arguments before `--`, and those after it. */
export function splitAtDashes(args: readonly string[]): [string[], string[]] {
  const at = args.indexOf('--');
  return at < 0 ? [[...args], []] : [args.slice(0, at), args.slice(at + 1)];
}

export function isFlag(word: string): boolean {
  return word.startsWith('-');
}
