import { FAILSAFE_SCHEMA, type LoadOptions, loadAll, Type, types, YAMLException } from 'js-yaml';
import type { Parsed, Pointer, Problem, Unparsed } from './problem.ts';

declare module 'js-yaml' {
  /** The library has these, and its typings do not. */
  export const types: Readonly<Record<'null' | 'bool' | 'merge', Type>>;
}

export interface YamlDocument {
  readonly data: unknown;
  /** The line of a value, or of its nearest ancestor that exists. */
  lineOf(pointer: Pointer): number;
}

/** A key, a value or an item of a list, and where it starts. */
interface Node {
  readonly line: number;
  readonly children: Node[];
  readonly value?: unknown;
}

const MAX_CHARACTERS = 1 << 20;
/** Of the characters and values that a file stands for once its aliases are written out. */
const MAX_EXPANDED = 4 * MAX_CHARACTERS;
const MAX_DEPTH = 64;
const MAX_MERGED_KEYS = 10_000;
const QUOTE = 'A value that starts with * ! & [ { @ or holds ": " needs quotes, as in "**/*.ts".';
/** The parser's reasons, with what to do about each. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^duplicated mapping key/, 'Keep one of the two.'],
  [/^tab characters/, 'Indent with spaces.'],
  [/non-printable/, 'Remove them. Output pasted from a terminal often holds colour codes.'],
  [/^unknown escape|^expected hexadecimal/, 'Use single quotes around text with backslashes.'],
  [/multiline key/, 'Write it as `key: value`, with a space after the colon.'],
  [/^unidentified alias|^unknown tag/, QUOTE],
];

const numbers = ['int', 'float'].map(
  (name) =>
    new Type(`tag:yaml.org,2002:${name}`, {
      kind: 'scalar',
      resolve: (text) => /^-?\d/.test(text) && `${Number(text)}` === text,
      construct: Number,
    }),
);
const OPTIONS = {
  schema: FAILSAFE_SCHEMA.extend({ implicit: [types.null, types.bool, ...numbers, types.merge] }),
  maxDepth: MAX_DEPTH,
  maxTotalMergeKeys: MAX_MERGED_KEYS,
};

function refuse(message: string, remedy: string, line = 1): Unparsed {
  return { problems: [{ line, message, remedy }] };
}

export const FILE_TOO_LARGE = refuse('The file is larger than 1 MiB.', 'Make it smaller.');

function syntaxProblem({ reason, mark }: YAMLException, text: string): Problem {
  if (reason.includes('maxDepth'))
    return { line: 1, message: `The file nests deeper than ${MAX_DEPTH} levels.`, remedy: 'Flatten it.' };
  if (reason.includes('maxTotalMergeKeys')) {
    const message = `The file merges more than ${MAX_MERGED_KEYS} keys with \`<<\`.`;
    return { line: mark.line + 1, message, remedy: 'Write the values out.' };
  }
  const lines = text.split('\n');
  const above = lines.slice(0, mark.line);
  const read = lines[mark.line]?.slice(0, mark.column) ?? '';
  // The parser only notices these once it has read on to the next line that says something.
  const isLate = reason.includes('multiline key') || (reason.startsWith('unknown tag') && read.trim() === '');
  const line = isLate
    ? above.findLastIndex((one) => /^\s*[^\s#]/.test(one)) + 1
    : Math.min(mark.line + 1, lines.length);
  // It also blames the indentation for whatever ends a value too early.
  if (reason.startsWith('bad indentation') && /(:|^\s*-) /.test(read))
    return { line, message: 'This is not valid YAML: the value is not quoted as it must be.', remedy: QUOTE };
  const remedy = REMEDIES.find(([pattern]) => pattern.test(reason))?.[1];
  return {
    line,
    message: `This is not valid YAML: ${reason}.`,
    remedy: remedy ?? `Check the indentation and the quotes. ${QUOTE}`,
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

/** Aliases share their values, so a short text can stand for an enormous one, or an endless one. */
function expandsTooFar(data: unknown): boolean {
  let size = 0;
  const overflows = (value: unknown, depth: number): boolean => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (size > MAX_EXPANDED || depth > MAX_DEPTH) return true;
    return typeof value === 'object' && Object.values(value ?? {}).some((inner) => overflows(inner, depth + 1));
  };
  return overflows(data, 0);
}

/** Parses the text again, this time noting where things are. Most files never need that. */
function nodesOf(text: string): Node[] {
  const documents: Node[] = [];
  const open: Node[] = [];
  const listener: LoadOptions['listener'] = (event, { line, result }) => {
    if (event === 'open') {
      open.push({ line: line + 1, children: [] });
      return;
    }
    const { line: start = 1, children = [] } = open.pop() ?? {};
    // A list or mapping in brackets is first read as what might be a key, which puts it inside a node of its own.
    const inner = children.length === 1 && children[0]?.value === result ? children[0] : undefined;
    (open.at(-1)?.children ?? documents).push({ line: start, children: inner?.children ?? children, value: result });
  };
  loadAll(text, null, { ...OPTIONS, listener });
  return documents;
}

function lineIn(node: Node, [step, ...rest]: Pointer, line = node.line): number {
  const { value, children } = node;
  if (step === undefined) return line;
  if (Array.isArray(value)) {
    const item = children[Number(step)];
    return item ? lineIn(item, rest) : line;
  }
  // A mapping's children are its keys and values by turns.
  const at = children.findIndex((child, index) => index % 2 === 0 && `${child.value}` === `${step}`);
  const [key, member] = [children[at], children[at + 1]];
  return key && member ? lineIn(member, rest, key.line) : line;
}

/** Reads YAML or JSON. Numbers that would lose their spelling, such as `010` or `1.10`, stay text. */
export function parseYaml(text: string): Parsed<YamlDocument> {
  if (text.length > MAX_CHARACTERS) return FILE_TOO_LARGE;
  if (text.includes('\0')) return refuse('The file is not UTF-8 text; it may be UTF-16.', 'Save it as UTF-8.');
  let documents: unknown[];
  try {
    documents = loadAll(text, null, OPTIONS);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    return { problems: [pasteProblem(text) ?? syntaxProblem(error, text)] };
  }
  const [data = null] = documents;
  if (documents.length > 1) {
    const above = text.split('\n', nodesOf(text)[1]?.line);
    const line = above.findLastIndex((one) => /^(---|\.\.\.)/.test(one)) + 1;
    return refuse('The file holds several documents.', 'Keep one: remove the `---` line.', line || 1);
  }
  if (text.includes('*') && expandsTooFar(data))
    return refuse("The file's aliases expand too far, or one contains itself.", 'Write the values out.');

  let root: Node | undefined;
  const lineOf = (pointer: Pointer): number => {
    root ??= nodesOf(text)[0];
    return root ? lineIn(root, pointer) : 1;
  };
  return { value: { data, lineOf } };
}
