// Reads the Ruby expressions that list files or flags, such as `FileList['test/**/*_test.rb'].exclude('test/slow/*')`.

export interface FileList {
  /** Undefined if they are computed. */
  readonly included: string[] | undefined;
  readonly excluded: string[];
  /** Code that keeps only some of the files, such as `.first(3)`. Which ones cannot be told. */
  readonly filters: string[];
}

/** A string in either kind of quotes, or a list of words such as `%w[a b]`. */
const STRING = /'([^']*)'|"([^"]*)"|%[wW](?:\[([^\]]*)\]|\(([^)]*)\)|\{([^}]*)\})/g;
/** A regular expression that only looks for a piece of text, as `/slow/` and `%r{test/slow}` do. */
const PLAIN_EXPRESSION = /(?<=[(,~]\s*)(?:\/((?:[\w.-]|\\[./])+)\$?\/|%r\{((?:[\w./-]|\\\.)+)\$?\})/g;
/** What may stand around the strings of a list without changing what is in it. */
const LIST_SYNTAX =
  /\b(Rake::)?FileList(\.new)?|\bDir(\.glob)?|\.(sort|shuffle|to_a|uniq|flatten|freeze)\b|[\s[\](),+]/g;
/** Where a part starts that takes files out of the list. */
const REMOVAL = /(?=\.(?:exclude|reject|grep_v|select|filter|grep|first|last|take|drop|sample)\b|\s-\s)/;
const FILTER = /^\.(select|filter|grep|first|last|take|drop|sample)\b/;
const LOOKS_FOR_TEXT = /^\.(reject|grep_v)/;

function stringsIn(code: string): string[] {
  return [...code.matchAll(STRING)].flatMap(([, single, double, ...wordLists]) => {
    const words = wordLists.find((list) => list !== undefined);
    return words === undefined ? (single ?? double ?? '') : words.split(/\s+/).filter(Boolean);
  });
}

/** The strings that an expression lists, or undefined if it computes anything. */
export function literalsOf(code: string): string[] | undefined {
  const rest = code.replace(STRING, '').replace(LIST_SYNTAX, '');
  return rest === '' ? stringsIn(code).map((text) => text.replace(/#\{[^}]*\}/g, '$VALUE')) : undefined;
}

function patternForText(text: string): string {
  return `**/*${text.replaceAll('\\', '')}*`;
}

/** The patterns of the files that a part such as `.exclude('a')` or `- ['a']` takes out. */
export function removedBy(part: string): string[] {
  const strings = stringsIn(part).filter((text) => !text.includes('#{'));
  const expressions = [...part.replace(STRING, '').matchAll(PLAIN_EXPRESSION)].map(([, a, b]) => a ?? b ?? '');
  return [...(LOOKS_FOR_TEXT.test(part) ? strings.map(patternForText) : strings), ...expressions.map(patternForText)];
}

export function fileListOf(code: string): FileList {
  const [list = '', ...removals] = code.split(REMOVAL);
  const included = literalsOf(list);
  const isKnown = included?.every((pattern) => !pattern.includes('$'));
  return {
    included: isKnown ? included : undefined,
    excluded: removals.filter((part) => !FILTER.test(part)).flatMap(removedBy),
    filters: removals.filter((part) => FILTER.test(part)).map((part) => part.trim()),
  };
}
