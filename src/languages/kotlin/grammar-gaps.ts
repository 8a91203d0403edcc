// Rewrites what the grammar misreads into text of the same length that it reads well.

/** `assertFailsWith<Error> {`, which the grammar takes for two comparisons. */
const TYPE_BEFORE_LAMBDA = /(?<=(?<![\w.]|fun )[a-z]\w*|\.[a-z]\w*)<([A-Z][\w.]*)([\w.,?*<> ]*)>(?= *\{)/g;

/** The prefix of a string in which one dollar sign is plain text. */
const DOLLARS_BEFORE_QUOTE = /\${2,}(?=")/g;

export function withoutGrammarGaps(text: string): string {
  return text
    .replace(DOLLARS_BEFORE_QUOTE, (dollars) => ' '.repeat(dollars.length))
    .replace(TYPE_BEFORE_LAMBDA, (_, type: string, rest: string) => `(${type}${' '.repeat(rest.length)})`);
}
