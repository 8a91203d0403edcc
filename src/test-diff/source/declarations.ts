// Finds declarations line by line, by the forms that their language lists. That needs no grammar, so it also works on
// the lines of a search. A declaration that is missed only means that a test's change goes unexplained.

const MAX_LINE_LENGTH = 1000;
const STRING_OR_COMMENT =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`|\/\/.*|\/\*.*|(?<!\S)#(?![\w[]).*|^\s*\*(?!\w).*/g;
const STARTS_STATEMENT = /^\s*(return|await|new|else|throw|yield|if|for|while|switch|catch|case|assert|raise)\b/;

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
export function declaredIn(lines: readonly string[], forms: readonly RegExp[]): Set<string> {
  const matches = lines.flatMap((line) =>
    STARTS_STATEMENT.test(line) ? [] : forms.flatMap((form) => form.exec(line)?.slice(1) ?? []),
  );
  return new Set(matches.filter(Boolean));
}

export function membersIn(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => MEMBER.exec(line)?.[1] ?? []));
}
