// Splits source code into tokens, as far as reading settings needs it: comments, layout and quote style drop out.

export interface Token {
  readonly text: string;
  readonly isString: boolean;
}

const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`/;
const REGEX = /(?<=[(,=:[] ?)\/(?![*/])(?:[^/\\\n]|\\.)+\/[a-z]*/;
const lexer = (comment: RegExp): RegExp =>
  RegExp(`(${comment.source})|(${STRING.source})|${REGEX.source}|\\d[\\d.]*|[\\w$]+|=>|\\.\\.\\.|\\S`, 'g');
const HASH = lexer(/#.*/);
const SLASH = lexer(/^#!.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/);

export function tokensOf(path: string, source: string): Token[] {
  const usesSlashes = /\.([cm]?[jt]sx?|json[c5]?|go|rs|java|gradle|kts)$/.test(path) || /^#!.*node/.test(source);
  return [...source.matchAll(usesSlashes ? SLASH : HASH)].flatMap(([text, comment, quoted]): Token[] => {
    if (comment) return [];
    if (!quoted) return [{ text, isString: false }];
    const quote = /^("""|''')/.test(text) && text.length >= 6 ? 3 : 1;
    return [{ text: text.slice(quote, -quote).replace(/\\([\\'"/])/g, '$1'), isString: true }];
  });
}

/** Whether `token` is one of these words or marks, and not a string that spells it. */
export function isSign(token: Token | undefined, ...signs: readonly string[]): boolean {
  return token !== undefined && !token.isString && signs.includes(token.text);
}

/** The tokens on one line, with a space only between two words. */
export function spell(tokens: readonly Token[]): string {
  const words = tokens.map(({ text, isString }) => (isString ? `"${text}"` : text));
  return words.map((word, at) => (/^\w/.test(word) && /\w$/.test(words[at - 1] ?? '') ? ` ${word}` : word)).join('');
}

/** Equal for two versions of a program that differ only in comments and layout. */
export function meaningOf(path: string, source: string): string {
  const tokens = tokensOf(path, source);
  const isLayout = (token: Token, at: number): boolean =>
    isSign(token, ';') || (isSign(token, ',') && isSign(tokens[at + 1], ')', ']', '}'));
  return spell(tokens.filter((token, at) => !isLayout(token, at)));
}
