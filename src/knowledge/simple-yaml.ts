// The plain YAML that nearly all frontmatter keeps to. The full parser is too slow for thousands of records, so this
// reads that subset, and declines whatever else it meets. A property test holds the two to the same result.

type Mapping = Record<string, unknown>;

const DECLINED = Symbol('declined');
const MAX_INDENT = 16;
const PAIR = /^([A-Za-z][\w-]{0,99}):(?: +(.*))?$/;
const ODD_CHARACTER = /[^\P{Cc}\n]|[\u2028\u2029\ufeff]/u;
const FLOW_ITEM = / *(?:([A-Za-z][\w-]{0,99}): +)?("(?:[^"\\]|\\.)*"|'[^']*'|[^,[\]{}"' ][^,[\]{}]*) *(?:,|$)/y;
const WORD = /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE|[Nn]ull|NULL)$/;

function trimSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end--;
  return text.slice(0, end);
}

function scalar(text: string): unknown {
  if (text.startsWith('"')) return JSON.parse(text);
  if (/^'[^']*'$/.test(text)) return text.slice(1, -1);
  if (!/^[\w./(\u00c0-\uffff]/.test(text) || /: | #|:$/.test(text)) throw DECLINED;
  if (WORD.test(text)) return JSON.parse(text.toLowerCase());
  return /^\d/.test(text) && `${Number(text)}` === text ? Number(text) : text;
}

function put(mapping: Mapping, key: string | undefined, value: unknown): void {
  if (key === undefined || key in mapping || WORD.test(key)) throw DECLINED;
  mapping[key] = value;
}

function inline(text: string): unknown {
  const brackets = `${text[0]}${text.at(-1)}`;
  if (brackets !== '[]' && brackets !== '{}') return scalar(text);
  const inner = trimSpaces(text.slice(1, -1));
  const [list, mapping]: [unknown[], Mapping] = [[], {}];
  for (FLOW_ITEM.lastIndex = 0; FLOW_ITEM.lastIndex < inner.length; ) {
    const [, key, item] = FLOW_ITEM.exec(inner) ?? [];
    if (item === undefined || (brackets === '[]' && key !== undefined)) throw DECLINED;
    if (brackets === '[]') list.push(scalar(trimSpaces(item)));
    else put(mapping, key, scalar(trimSpaces(item)));
  }
  return brackets === '[]' ? list : mapping;
}

interface Line {
  readonly indent: number;
  readonly text: string;
}

/** `lines` holds what is still to be read, with the next line last. */
function readList(lines: Line[], indent: number): unknown[] {
  const list: unknown[] = [];
  for (let line = lines.at(-1); line?.indent === indent && line.text.startsWith('- '); line = lines.at(-1)) {
    const text = line.text.slice(2);
    lines.pop();
    if (PAIR.test(text)) {
      lines.push({ indent: indent + 2, text });
      list.push(readMapping(lines, indent + 2));
    } else list.push(inline(text));
  }
  return list;
}

function readBlock(lines: Line[], indent: number): unknown {
  const next = lines.at(-1);
  if (next && next.indent >= indent && next.text.startsWith('- ')) return readList(lines, next.indent);
  return next && next.indent > indent ? readMapping(lines, next.indent) : null;
}

function readMapping(lines: Line[], indent: number): Mapping {
  if (indent > MAX_INDENT) throw DECLINED;
  const mapping: Mapping = {};
  while (lines.at(-1)?.indent === indent) {
    const [, key, value] = PAIR.exec(lines.pop()?.text ?? '') ?? [];
    put(mapping, key, value ? inline(value) : readBlock(lines, indent));
  }
  return mapping;
}

/** What `parseYaml` would give, or nothing if the text needs the full parser. */
export function parseSimpleYaml(text: string): Mapping | undefined {
  if (ODD_CHARACTER.test(text)) return undefined;
  const lines: Line[] = [];
  for (const line of text.split('\n').reverse()) {
    const indent = line.search(/[^ ]/);
    if (indent >= 0) lines.push({ indent, text: trimSpaces(line.slice(indent)) });
  }
  try {
    const mapping = lines.length > 0 ? readMapping(lines, 0) : undefined;
    return lines.length === 0 ? mapping : undefined;
  } catch {
    return undefined;
  }
}
