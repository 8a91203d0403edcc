// JSON with comments and trailing commas, as editors accept it.
import { createScanner, type Node, type ParseError, parseTree } from 'jsonc-parser';

export interface ParsedJsonc {
  /** As much as could be read. Undefined if the text holds no value, or is too deep. */
  readonly root?: Node;
  /** Where the first syntax error is, if there is one. */
  readonly errorOffset?: number;
  readonly isTooDeep: boolean;
}

export interface JsoncToken {
  readonly text: string;
  readonly offset: number;
}

/** The brackets, commas, values and comments of `text`, without the white space between them. */
export function* jsoncTokens(text: string): Generator<JsoncToken> {
  const scanner = createScanner(text);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const token = text.slice(offset, scanner.getPosition());
    if (token.trim() !== '') yield { text: token, offset };
  }
}

export function isJsoncComment({ text }: JsoncToken): boolean {
  return text.startsWith('//') || text.startsWith('/*');
}

function nestsDeeperThan(text: string, maxDepth: number): boolean {
  const closers: string[] = [];
  for (const token of jsoncTokens(text)) {
    if (token.text === '{') closers.push('}');
    else if (token.text === '[') closers.push(']');
    else if (token.text === closers.at(-1)) closers.pop();
    if (closers.length > maxDepth) return true;
  }
  return false;
}

/** The parser is recursive and has no limit, so text that nests deeper than `maxDepth` is not handed to it. */
export function parseJsonc(text: string, maxDepth: number): ParsedJsonc {
  if (nestsDeeperThan(text, maxDepth)) return { isTooDeep: true };
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  return { root, errorOffset: errors[0]?.offset, isTooDeep: false };
}
