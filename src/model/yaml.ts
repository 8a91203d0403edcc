import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf } from './error.ts';
import type { Parsed, Pointer, Problem, Unparsed } from './problem.ts';

export interface Source {
  readonly data: unknown;
  /** The line of a value, or of its nearest ancestor that exists. */
  lineOf(pointer: Pointer): number;
}

const MAX_CHARACTERS = 1 << 20;
const MAX_DEPTH = 64;
const MAX_ALIASES = 1000;
const QUOTE = 'A value that starts with * ! & [ { @ or holds ": " needs quotes, as in "**/*.ts".';

function refuse(message: string, remedy: string, line = 1): Unparsed {
  return { problems: [{ line, message, remedy }] };
}

/** Looked at before parsing, since the parser recurses. Brackets in text that never close are rare and few. */
function nestsTooDeep(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
    depth = bracket === '[' || bracket === '{' ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MAX_DEPTH * 4) return true;
  }
  return false;
}

function syntaxProblem({ code, message, pos }: YAMLError, lines: LineCounter): Problem {
  const remedies: Partial<Record<typeof code, string>> = {
    DUPLICATE_KEY: 'Keep one of the two.',
    MULTIPLE_DOCS: 'Keep one document: remove the `---` line.',
    TAB_AS_INDENT: 'Indent with spaces.',
    BAD_DQ_ESCAPE: 'Use single quotes around text with backslashes.',
  };
  const cause = code === 'MULTIPLE_DOCS' ? 'the file holds several documents' : message.replace(/\.$/, '');
  return {
    line: lines.linePos(pos[0]).line,
    message: `This is not valid YAML: ${cause}.`,
    remedy: remedies[code] ?? `Check the indentation and the quotes. ${QUOTE}`,
  };
}

/** What copying from a web page or a chat leaves in a file, and the parser's own message would not name. */
function pasteProblem(text: string): Problem | undefined {
  const lines = text.split('\n');
  const fence = lines.findIndex((line) => line.startsWith('```'));
  if (fence >= 0) return { line: fence + 1, message: 'This line is a Markdown fence.', remedy: 'Remove it.' };
  const space = lines.findIndex((line) => /^[ -]*([\w.]+:)?\u00a0/.test(line));
  if (space < 0) return undefined;
  return { line: space + 1, message: 'This line has a no-break space.', remedy: 'Type an ordinary space there.' };
}

function offsetOf(document: Document, pointer: Pointer): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of pointer) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && `${key.value}` === `${step}`) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** Reads YAML or JSON. Numbers that would lose their spelling, such as `010` or `1.10`, stay text. */
export function parseYaml(text: string): Parsed<Source> {
  if (text.length > MAX_CHARACTERS) return refuse('The file is larger than 1 MiB.', 'Make it smaller.');
  if (text.includes('\0')) return refuse('The file is not UTF-8 text; it may be UTF-16.', 'Save it as UTF-8.');
  const tooDeep = refuse(`The file nests deeper than ${MAX_DEPTH} levels.`, 'Flatten it.');
  if (nestsTooDeep(text)) return tooDeep;

  const lines = new LineCounter();
  const document = parseDocument(text, { lineCounter: lines, merge: true, prettyErrors: false, logLevel: 'error' });
  // An unquoted `!pattern` reads as a tag on an empty value, which would silently drop the exclusion.
  const error = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (error?.code === 'RESOURCE_EXHAUSTION') return tooDeep;
  if (error) return { problems: [pasteProblem(text) ?? syntaxProblem(error, lines)] };

  let refusal: Unparsed | undefined;
  let aliases = 0;
  visit(document, (_, node, ancestors) => {
    if (ancestors.length > MAX_DEPTH * 2) refusal = tooDeep;
    else if (isScalar(node) && typeof node.value === 'number' && `${node.value}` !== node.source) {
      node.value = node.source;
    } else if (isAlias(node)) {
      const target = node.resolve(document);
      const line = lines.linePos(node.range?.[0] ?? 0).line;
      if (!target) refusal = refuse(`*${node.source} reads as a YAML alias, and nothing defines it.`, QUOTE, line);
      else if (ancestors.includes(target)) refusal = refuse(`*${node.source} contains itself.`, 'Remove it.', line);
      else if (++aliases > MAX_ALIASES)
        refusal = refuse(`The file has over ${MAX_ALIASES} aliases.`, 'Use fewer.', line);
    }
    return refusal ? visit.BREAK : undefined;
  });
  if (refusal) return refusal;

  try {
    const data: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { value: { data, lineOf: (pointer) => lines.linePos(offsetOf(document, pointer)).line || 1 } };
  } catch (error) {
    return refuse(`The file's aliases cannot be expanded: ${messageOf(error)}.`, 'Write the values out.');
  }
}
