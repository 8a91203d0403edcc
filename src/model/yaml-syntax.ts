// Parses YAML with the `yaml` library, and turns its errors into problems that say what to do.
import {
  Composer,
  type CST,
  type Document,
  Lexer,
  LineCounter,
  Parser,
  type ScalarTag,
  visit,
  type YAMLError,
} from 'yaml';
import type { Problem } from './problem.ts';
import { withMendedLayout } from './yaml-layout.ts';

export class YamlError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.message);
    this.problem = problem;
  }
}

export interface YamlSyntax {
  readonly document: Document.Parsed;
  readonly lines: LineCounter;
}

export const MAX_DEPTH = 64;
export const NEEDS_QUOTES = 'A value that starts with * ! & [ { @ or holds ": " needs quotes, as in "**/*.ts".';
/** How many characters may be parsed again, in all, to mend the layout of one file. */
const MAX_REPARSED = 4 << 20;
/** Control characters, apart from tabs and line ends. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r\x7f-\x9f]/u;

const REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'Use single quotes around text with backslashes.',
  BAD_SCALAR_START: NEEDS_QUOTES,
  MULTILINE_IMPLICIT_KEY: 'Write it as `key: value`, with a space after the colon.',
  TAB_AS_INDENT: 'Indent with spaces.',
  TAG_RESOLVE_FAILED: NEEDS_QUOTES,
};

/** A number counts as one only if it prints as it was written. */
const NUMBER_TAGS = ['int', 'float'].map(
  (name): ScalarTag => ({
    tag: `tag:yaml.org,2002:${name}`,
    default: true,
    test: /^-?\d/,
    resolve: (text) => (String(Number(text)) === text ? Number(text) : text),
  }),
);

export function lineAt(lines: LineCounter, offset: number): number {
  return lines.linePos(offset).line;
}

/** The library's parser takes any depth, but its composer is recursive. */
function* tokensOf(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the current scalar.
    if (parser.stack.length > MAX_DEPTH + 2) {
      const line = lineAt(lines, parser.offset);
      throw new YamlError({ line, message: `The file nests deeper than ${MAX_DEPTH} levels.`, remedy: 'Flatten it.' });
    }
  }
  yield* parser.end();
}

interface Attempt extends YamlSyntax {
  readonly text: string;
  readonly secondDocument?: Document.Parsed;
  readonly error?: YAMLError;
}

function attempt(text: string): Attempt {
  const lines = new LineCounter();
  // yaml-data.ts checks that keys are unique, since the library compares each key with every other.
  const composer = new Composer({
    schema: 'failsafe',
    customTags: ['null', 'bool', ...NUMBER_TAGS],
    uniqueKeys: false,
  });
  const [document, secondDocument] = composer.compose(tokensOf(text, lines), true, text.length);
  if (!document) throw new Error('The YAML composer gave no document.');
  // The library only warns of `!src/generated`, and drops it as a tag that it does not know.
  const unknownTags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  return { text, lines, document, secondDocument, error: document.errors[0] ?? unknownTags[0] };
}

/** The library reports an unclosed quote where the value ends, which may be the end of the file. */
function startOfError({ message, pos: [offset] }: YAMLError, document: Document.Parsed): number {
  if (!message.startsWith('Missing closing')) return offset;
  let start = offset;
  visit(document, {
    Scalar(_, { range }) {
      if (range?.[1] === offset) start = Math.min(start, range[0]);
    },
  });
  return start;
}

function syntaxError(error: YAMLError, { document, lines }: YamlSyntax): YamlError {
  const { code, message } = error;
  const line = lineAt(lines, startOfError(error, document));
  if (code === 'BLOCK_AS_IMPLICIT_KEY') {
    const cause =
      'This is not valid YAML: the value is not quoted as it must be, or the next line is indented too far.';
    return new YamlError({ line, message: cause, remedy: NEEDS_QUOTES });
  }
  const remedy = REMEDIES[code] ?? `Check the indentation and the quotes. ${NEEDS_QUOTES}`;
  return new YamlError({ line, message: `This is not valid YAML: ${message}.`, remedy });
}

/** Returns the file's one document. Throws `YamlError`. */
export function parseSyntax(text: string): YamlSyntax {
  const unprintable = text.search(UNPRINTABLE);
  if (unprintable >= 0) {
    throw new YamlError({
      line: text.slice(0, unprintable).split('\n').length,
      message: 'This is not valid YAML: the line holds non-printable characters.',
      remedy: 'Remove them. Output pasted from a terminal often holds colour codes.',
    });
  }

  const first = attempt(text);
  let latest = first;
  for (let reparsed = 0; reparsed < MAX_REPARSED; reparsed += latest.text.length) {
    const mended = latest.error && withMendedLayout(latest.text, latest.error);
    if (mended === undefined) break;
    latest = attempt(mended);
  }
  // If mending did not help, the first error is the one nearest to the cause, such as a quote that is never closed.
  if (latest.error && first.error) throw syntaxError(first.error, first);
  if (latest.secondDocument) {
    const line = lineAt(latest.lines, latest.secondDocument.range[0]);
    throw new YamlError({
      line,
      message: 'The file holds several documents.',
      remedy: 'Keep one: remove the `---` line.',
    });
  }
  return latest;
}
