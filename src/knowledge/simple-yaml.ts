// The plain YAML that nearly all frontmatter keeps to. The full parser is too slow for thousands of records, so this
// reads that subset, and declines whatever else it meets. A property test holds the two to the same result.

type Mapping = Record<string, unknown>;

interface Line {
  readonly indent: number;
  readonly text: string;
  /** A blank line or a comment comes before it. */
  readonly apart: boolean;
}

const DECLINED = Symbol('declined');
const MAX_DEPTH = 16;
const PAIR = /^([A-Za-z][\w-]{0,99}):(?: +(.*))?$/;
const ODD_CHARACTER = /[^\n -~\xa0-\u2027\u202a-\ufefe\uff00-\uffff]/;
const FLOW_KEY = /(?:([A-Za-z][\w-]{0,99}): |"([A-Za-z][\w-]{0,99})":) */y;
const FLOW_SCALAR = /"(?:[^"\\]|\\.)*"|'[^']*'|[^,[\]{}]+/y;
const PLAIN_START = /^[\w./(\xc0-\uffff]/;
const WORD = /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE|[Nn]ull|NULL)$/;

function trimSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end--;
  return text.slice(0, end);
}

function scalar(text: string): unknown {
  if (text.startsWith('"')) return JSON.parse(text);
  if (/^'[^']*'$/.test(text)) return text.slice(1, -1);
  if (!PLAIN_START.test(text) || /: | #|:$/.test(text)) throw DECLINED;
  if (WORD.test(text)) return JSON.parse(text.toLowerCase());
  return /^\d/.test(text) && `${Number(text)}` === text ? Number(text) : text;
}

function put(mapping: Mapping, key: string | undefined, value: unknown): void {
  if (key === undefined || key in mapping || WORD.test(key)) throw DECLINED;
  mapping[key] = value;
}

/** A value on one line, which may be a list or a mapping in brackets. */
function inline(text: string): unknown {
  if (text[0] !== '[' && text[0] !== '{') return scalar(text);
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) throw DECLINED;
    at = pattern.lastIndex;
    return match;
  };
  const skip = (mark: string): boolean => {
    while (text[at] === ' ') at++;
    if (text[at] !== mark) return false;
    at++;
    return true;
  };
  const value = (depth: number): unknown => {
    if (depth > MAX_DEPTH) throw DECLINED;
    const closing = skip('[') ? ']' : skip('{') ? '}' : undefined;
    if (!closing) return scalar(trimSpaces(take(FLOW_SCALAR)[0]));
    const items: unknown[] | Mapping = closing === ']' ? [] : {};
    for (let more = true; !skip(closing); more = skip(',')) {
      if (!more) throw DECLINED;
      if (Array.isArray(items)) items.push(value(depth + 1));
      else put(items, take(FLOW_KEY).slice(1).find(Boolean), value(depth + 1));
    }
    return items;
  };
  const whole = value(0);
  if (at < text.length) throw DECLINED;
  return whole;
}

/** `lines` holds what is still to be read, with the next line last. */
function readList(lines: Line[], indent: number): unknown[] {
  const list: unknown[] = [];
  for (let line = lines.at(-1); line?.indent === indent && line.text.startsWith('- '); line = lines.at(-1)) {
    const text = line.text.slice(2);
    lines.pop();
    if (PAIR.test(text)) {
      lines.push({ indent: indent + 2, text, apart: false });
      list.push(readMapping(lines, indent + 2));
    } else list.push(inline(text));
  }
  return list;
}

function readValue(lines: Line[], indent: number, start?: string): unknown {
  let next = lines.at(-1);
  if (!start) {
    if (next && next.indent >= indent && next.text.startsWith('- ')) return readList(lines, next.indent);
    return next && next.indent > indent ? readMapping(lines, next.indent) : null;
  }
  let text = start;
  for (; next && next.indent > indent && !next.apart && PLAIN_START.test(start); next = lines.at(-1)) {
    text += ` ${lines.pop()?.text}`;
  }
  return inline(text);
}

function readMapping(lines: Line[], indent: number): Mapping {
  if (indent > MAX_DEPTH) throw DECLINED;
  const mapping: Mapping = {};
  while (lines.at(-1)?.indent === indent) {
    const pair = PAIR.exec(lines.pop()?.text ?? '');
    put(mapping, pair?.[1], readValue(lines, indent, pair?.[2]));
  }
  return mapping;
}

/** What `parseYaml` would give, or nothing if the text needs the full parser. */
export function parseSimpleYaml(text: string): Mapping | undefined {
  if (ODD_CHARACTER.test(text)) return undefined;
  const lines: Line[] = [];
  let apart = false;
  for (const line of text.split('\n')) {
    const indent = line.search(/[^ ]/);
    const isEmpty = indent < 0 || line[0] === '#';
    if (!isEmpty) lines.push({ indent, text: trimSpaces(line.slice(indent)), apart });
    apart = isEmpty;
  }
  try {
    const mapping = lines.length > 0 ? readMapping(lines.reverse(), 0) : undefined;
    return lines.length === 0 ? mapping : undefined;
  } catch {
    return undefined;
  }
}
