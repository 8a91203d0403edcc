// Turns a parsed YAML document into plain data. The library's own `toJS` searches the whole document for each alias,
// and does not bound how far aliases and merge keys expand.
import { type Alias, isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode, type YAMLMap } from 'yaml';
import { isMapping } from './digest.ts';
import { lineAt, MAX_DEPTH, NEEDS_QUOTES, YamlError, type YamlSyntax } from './yaml-syntax.ts';

/** The most characters and values that a file may stand for, once its aliases are written out. */
const MAX_EXPANDED = 4 << 20;
const MAX_MERGED_KEYS = 10_000;
const WRITE_OUT = 'Write the values out.';

interface Converted {
  readonly value: unknown;
  /** With aliases written out. */
  readonly size: number;
  readonly depth: number;
}

function isMergeKey(key: unknown): boolean {
  return isScalar(key) && key.type === 'PLAIN' && key.value === '<<';
}

function collection(value: unknown, members: readonly Converted[]): Converted {
  let size = 1;
  let depth = 0;
  for (const member of members) {
    size += member.size;
    depth = Math.max(depth, member.depth);
  }
  return { value, size, depth: depth + 1 };
}

class Converter {
  readonly #syntax: YamlSyntax;
  /** An anchor is `undefined` here while the value that bears it is still being read. */
  readonly #anchors = new Map<string, Converted | undefined>();
  #mergedKeys = 0;

  constructor(syntax: YamlSyntax) {
    this.#syntax = syntax;
  }

  convert(node: ParsedNode | null): Converted {
    if (node === null) return { value: null, size: 1, depth: 0 };
    if (isAlias(node)) return this.#alias(node);
    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    const converted = this.#value(node);
    if (converted.size > MAX_EXPANDED || converted.depth > MAX_DEPTH) throw this.#expandsTooFar(node);
    if (node.anchor) this.#anchors.set(node.anchor, converted);
    return converted;
  }

  #value(node: Exclude<ParsedNode, Alias.Parsed>): Converted {
    if (isMap(node)) return this.#mapping(node);
    if (isSeq(node)) {
      const items = node.items.map((item) => this.convert(item));
      const values = items.map(({ value }) => value);
      return collection(values, items);
    }
    const { value } = node;
    return { value, size: typeof value === 'string' ? value.length + 1 : 1, depth: 0 };
  }

  #alias(alias: Alias.Parsed): Converted {
    if (!this.#anchors.has(alias.source)) {
      throw this.#error(alias, `This is not valid YAML: no anchor is named "${alias.source}".`, NEEDS_QUOTES);
    }
    const target = this.#anchors.get(alias.source);
    if (!target) throw this.#expandsTooFar(alias);
    return target;
  }

  #mapping(map: YAMLMap.Parsed): Converted {
    const entries = new Map<string, unknown>();
    const writtenKeys = new Set<string>();
    const members: Converted[] = [];
    for (const pair of map.items) {
      const key = String(this.convert(pair.key).value);
      const member = this.convert(pair.value);
      members.push(member);
      if (isMergeKey(pair.key)) {
        this.#merge(member.value, entries, pair);
      } else if (writtenKeys.has(key)) {
        throw this.#error(pair.key, 'This is not valid YAML: duplicated mapping key.', 'Keep one of the two.');
      } else {
        writtenKeys.add(key);
        entries.set(key, member.value);
      }
    }
    return collection(Object.fromEntries(entries), members);
  }

  /** `<<: *defaults` adds the keys that the mapping does not have yet. */
  #merge(value: unknown, entries: Map<string, unknown>, { key }: Pair<ParsedNode, ParsedNode | null>): void {
    for (const source of Array.isArray(value) ? value : [value]) {
      if (!isMapping(source)) throw this.#error(key, 'This is not valid YAML: `<<` merges only mappings.', WRITE_OUT);
      for (const [name, member] of Object.entries(source)) {
        if (++this.#mergedKeys > MAX_MERGED_KEYS) {
          throw this.#error(key, `The file merges more than ${MAX_MERGED_KEYS} keys with \`<<\`.`, WRITE_OUT);
        }
        if (!entries.has(name)) entries.set(name, member);
      }
    }
  }

  #expandsTooFar(node: ParsedNode): YamlError {
    return this.#error(node, "The file's aliases expand too far, or one contains itself.", WRITE_OUT);
  }

  #error(node: ParsedNode, message: string, remedy: string): YamlError {
    return new YamlError({ line: lineAt(this.#syntax.lines, node.range[0]), message, remedy });
  }
}

/** Throws `YamlError`. */
export function dataOf(syntax: YamlSyntax): unknown {
  return new Converter(syntax).convert(syntax.document.contents).value;
}
