// What can be said of a file in a language that is not parsed.

/** Indentation has a meaning in these. */
const INDENTED_FILE = /\.(ya?ml|sass|haml|pug|coffee|nim)$|(^|\/)Makefile$/;
/** In these, `#` starts code. */
const HASH_IS_CODE = /\.(c|h|cc|cpp|hpp|cs|m|mm|swift|css|scss|less|html?|vue|svelte)$/;
const DASH_COMMENTS = /\.(sql|lua|hs|elm)$/;
const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
const COMMON_COMMENTS = String.raw`(?<!\S)//.*|(?<!\S)/\*[^]*?(?:\*/|$(?![^]))|<!--[^]*?(?:-->|$(?![^]))`;

/** The text without the usual kinds of comment, and without white space outside strings. */
export function withoutCommentsAndSpace(path: string, text: string): string {
  const comments = [COMMON_COMMENTS];
  if (!HASH_IS_CODE.test(path)) comments.push(String.raw`(?<!\S)#(?![!{\[]).*`);
  if (DASH_COMMENTS.test(path)) comments.push('--.*');
  const stringOrComment = RegExp(`(${STRING})|${comments.join('|')}`, 'gm');
  const code = text.replace(stringOrComment, (_, string = '') => string);
  if (!INDENTED_FILE.test(path))
    return code.replace(RegExp(String.raw`(${STRING})|\s+`, 'g'), (_, string = '') => string);
  const lines = code.split('\n').map((line) => line.trimEnd());
  return lines.filter(Boolean).join('\n');
}
