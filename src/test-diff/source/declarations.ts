// Finds declarations line by line, by the forms that most languages share. That needs no grammar, so it also works on
// the lines of a search. A declaration that is missed only means that a test's change goes unexplained.

const MAX_LINE_LENGTH = 1000;
const STRING_OR_COMMENT =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\/\/.*|\/\*.*|(?<!\S)#(?![\w[]).*|^\s*\*(?!\w).*/g;
const STARTS_STATEMENT = /^\s*(return|await|new|else|throw|yield|if|for|while|switch|catch|case|assert|raise)\b/;

const DECLARATIONS = [
  // def total, func (c *Cart) Total, class Cart
  /\b(?:def|func|fun|fn|function|class|struct|enum|trait|interface|record|module|object|macro_rules!)\b!?\*?\s+(?:\([^)]*\)\s*|self\.)?(\w+)/,
  // At the top of a file: const RATE, type Cart, RATE = 25
  /^(?:(?:export|pub|public)\S*\s+)?(?:const|let|var|val|static|type)\s+(\w+)|^(\w+)\s*(?::[^=]+)?=[^=]/,
  // A function as a value, at any depth: const total = (prices) =>, total: () =>
  /^\s*(?:(?:const|let)\s+(\w+)\s*=|(\w+)\??:)\s*(?:async\s*)?(?:function\b|\([^()]*\)\s*(?::[^=]+)?=>|\($)/,
  // exports.total =, Cart.prototype.total = function
  /^(?:\w+\.)+(\w+)\s*=[^=]/,
  // A method with modifiers or a type, and one with neither
  /^\s*(?:(?:public|protected|private|internal|static)\s[^=(]*\s)(\w+)\s*\(|^\s*(?:(?:async|static|get|set)\s+)*(\w+)\s*\([^()]*\)\s*(?::[^={]+)?\{\s*$/,
  // boolean isOpen(Cart cart) {
  /^\s*[\w.<>[\]?]+\s+(\w+)\s*\([^()]*\)\s*(?:throws [\w., ]+)?\{\s*$/,
];
/** A field, a member of an enum, or a key. */
const MEMBER =
  /^\s*(?:(?:pub|public|private|protected|readonly|static|final|self\.|this\.)\s*)*(?:\w+\s+)??(\w+)\??\s*(?:[:=;,]|\s[\w*[.\]]+\s*$|$)/;

const isString = (part: string): boolean => /^["'`]/.test(part);

/** The lines of a text without comments, and with each string emptied. */
export function codeLinesOf(text: string): string[] {
  const lines = text.split('\n').filter(({ length }) => length <= MAX_LINE_LENGTH);
  return lines.map((line) => line.replace(STRING_OR_COMMENT, (part) => (isString(part) ? '""' : '')).trimEnd());
}

/** What the strings of a text hold, as it is written. Only those within one line count. */
export function stringsIn(text: string): Set<string> {
  const lines = text.split('\n').filter(({ length }) => length <= MAX_LINE_LENGTH);
  const parts = lines.flatMap((line) => line.match(STRING_OR_COMMENT) ?? []);
  return new Set(parts.filter(isString).map((part) => part.slice(1, -1)));
}

/** The functions, types and constants that `lines` declare. */
export function declaredIn(lines: readonly string[]): Set<string> {
  const matches = lines.flatMap((line) =>
    STARTS_STATEMENT.test(line) ? [] : DECLARATIONS.flatMap((form) => form.exec(line)?.slice(1) ?? []),
  );
  return new Set(matches.filter(Boolean));
}

export function membersIn(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => MEMBER.exec(line)?.[1] ?? []));
}
