// Splits source code into tokens, as far as reading settings needs it: comments, layout and quote style drop out.

/** Whether comments start with `#`, or with `//` and `/*`. */
export type CommentStyle = 'hash' | 'slash';

export interface Token {
  readonly text: string;
  readonly isString: boolean;
}

const STRING =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|`[^`\\]*(?:\\[\s\S][^`\\]*)*`/;
const REGEX = /(?<=[(,=:[] ?)\/(?![*/])(?:[^/\\\n]|\\.)+\/[a-z]*/;
/** A number, a name, `=>`, `...` or any other single character. */
const OTHER_TOKEN = /\d[\d.]*|[\w$]+|=>|\.\.\.|\S/;

/** Matches one token. The first group is set for a comment, and the second for a string. */
function lexer(comment: RegExp): RegExp {
  return RegExp(`(${comment.source})|(${STRING.source})|${REGEX.source}|${OTHER_TOKEN.source}`, 'g');
}

const LEXERS: Readonly<Record<CommentStyle, RegExp>> = {
  hash: lexer(/#.*/),
  slash: lexer(/^#!.*|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/),
};

/** Pieces of text are joined this many at a time, so that a large file is never held as tokens. */
const BATCH = 4096;

function* eachToken(style: CommentStyle, source: string): Generator<Token> {
  for (const [text, comment, quoted] of source.matchAll(LEXERS[style])) {
    if (quoted) {
      const quote = /^("""|''')/.test(text) && text.length >= 6 ? 3 : 1;
      yield { text: text.slice(quote, -quote).replace(/\\([\\'"/])/g, '$1'), isString: true };
    } else if (!comment) yield { text, isString: false };
  }
}

export function tokensOf(style: CommentStyle, source: string): Token[] {
  return [...eachToken(style, source)];
}

/** `replace` gets each string with its quotes, and the code since the last string or comment. */
export function replaceStrings(
  style: CommentStyle,
  source: string,
  replace: (literal: string, codeBefore: string) => string,
): string {
  let end = 0;
  return source.replace(LEXERS[style], (text: string, comment: unknown, quoted: unknown, index: number) => {
    if (!comment && !quoted) return text;
    const codeBefore = source.slice(end, index);
    end = index + text.length;
    return quoted ? replace(text, codeBefore) : text;
  });
}

/** Turns comments into spaces and empties strings. Every line keeps its number. */
export function blankStringsAndComments(style: CommentStyle, source: string): string {
  return source.replace(LEXERS[style], (text: string, comment: unknown, quoted: unknown) => {
    const lineBreaks = text.replace(/[^\n]/g, '');
    if (quoted) return `(${lineBreaks})`;
    return comment ? lineBreaks : text;
  });
}

export interface Comment {
  /** With its signs. */
  readonly text: string;
  readonly line: number;
  /** Only comments stand before it in the file. */
  readonly isBeforeCode: boolean;
  /** No code stands before it on its line. */
  readonly standsAlone: boolean;
}

export function commentsOf(style: CommentStyle, source: string): Comment[] {
  const comments: Comment[] = [];
  let line = 1;
  let lineEnd = source.indexOf('\n');
  let endOfCode = 0;
  for (const { 0: text, 1: isComment, index } of source.matchAll(LEXERS[style])) {
    if (!isComment) {
      endOfCode = index + text.length;
      continue;
    }
    for (; lineEnd >= 0 && lineEnd < index; line++) lineEnd = source.indexOf('\n', lineEnd + 1);
    const standsAlone = endOfCode <= source.lastIndexOf('\n', index) + 1;
    comments.push({ text, line, isBeforeCode: endOfCode === 0, standsAlone });
  }
  return comments;
}

/** Whether `token` is one of these words or marks, and not a string that spells it. */
export function isSign(token: Token | undefined, ...signs: readonly string[]): boolean {
  return token !== undefined && !token.isString && signs.includes(token.text);
}

/** The tokens on one line, with a space only between two words. */
export function spell(tokens: Iterable<Token>): string {
  let line = '';
  const batch: string[] = [];
  let followsWord = false;
  for (const { text, isString } of tokens) {
    const word = isString ? `"${text}"` : text;
    batch.push(followsWord && /^\w/.test(word) ? ` ${word}` : word);
    followsWord = /\w/.test(word.slice(-1));
    if (batch.length === BATCH) line += batch.splice(0).join('');
  }
  return line + batch.join('');
}

/** Leaves out semicolons, and commas before a closing bracket. */
function* withoutLayout(tokens: Iterable<Token>): Generator<Token> {
  let comma: Token | undefined;
  for (const token of tokens) {
    if (comma && !isSign(token, ')', ']', '}')) yield comma;
    comma = isSign(token, ',') ? token : undefined;
    if (!comma && !isSign(token, ';')) yield token;
  }
  if (comma) yield comma;
}

/** Equal for two versions of a program that differ only in comments and layout. */
export function normalizeCode(style: CommentStyle, source: string): string {
  return spell(withoutLayout(eachToken(style, source)));
}
