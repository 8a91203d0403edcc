// Adds to and removes from a JSON file by splicing its text, so that the user's layout and comments stay as they are.
import { GateError } from '../../model/error.ts';

/** A value in the text. For an object's member, `start` is that of its key. */
export interface JsonNode {
  readonly key?: string;
  readonly start: number;
  readonly end: number;
  readonly value: unknown;
  /** Of an object or array: where its bracket is, and what it holds. */
  readonly open: number;
  readonly children: readonly JsonNode[];
}

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:[^"\\\n]|\\.)*"|[\w.+-]+|\S/g;
const MAX_DEPTH = 100;

/** Comments and trailing commas are accepted, as in the editors that these files are written with. */
export function parseJson(path: string, text: string): JsonNode {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  let at = 0;
  const fail = (): never => {
    const line = text.slice(0, tokens[at]?.index ?? text.trimEnd().length).split('\n').length;
    throw new GateError(`${path}:${line}: This is not valid JSON. Mend it, and run the command again.`);
  };
  const take = (token: string): boolean => tokens[at]?.[0] === token && ++at > 0;
  const scalar = (): unknown => {
    try {
      const value: unknown = JSON.parse(tokens[at]?.[0] ?? '');
      at++;
      return value;
    } catch {
      return fail();
    }
  };
  const node = (depth: number, keyed: boolean): JsonNode => {
    const start = tokens[at]?.index ?? fail();
    const key = keyed ? `${text[start] === '"' ? scalar() : fail()}` : undefined;
    if (keyed && !take(':')) fail();
    if (depth > MAX_DEPTH)
      throw new GateError(`${path} is nested more than ${MAX_DEPTH} levels deep, so it was not edited.`);
    const open = tokens[at]?.index ?? fail();
    const close = take('{') ? '}' : take('[') ? ']' : undefined;
    const children: JsonNode[] = [];
    while (close && !take(close)) {
      children.push(node(depth + 1, close === '}'));
      if (!take(',') && tokens[at]?.[0] !== close) fail();
    }
    const members = children.map((child) => [child.key, child.value]);
    const value = close === '}' ? Object.fromEntries(members) : close ? children.map(({ value }) => value) : scalar();
    const last = tokens[at - 1] ?? fail();
    return { key, start, end: last.index + last[0].length, value, open, children };
  };
  const root = node(0, false);
  return at < tokens.length ? fail() : root;
}

export function countComments(text: string): number {
  return [...text.matchAll(TOKEN)].filter(([token]) => /^\/[/*]/.test(token)).length;
}

export function memberOf(parent: JsonNode | undefined, key: string): JsonNode | undefined {
  return parent?.children.findLast((child) => child.key === key);
}

/** Adds `value` at the end of an array or, with `key`, of an object. */
export function append(text: string, parent: JsonNode, value: unknown, key?: string): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', parent.open) + 1))?.[0] ?? '';
  const json = `${key === undefined ? '' : `${JSON.stringify(key)}: `}${JSON.stringify(value, null, unit)}`;
  const lines = `\n${json}`.replaceAll('\n', `\n${outer}${unit}`);
  const last = parent.children.at(-1);
  const [at, added] = last ? [last.end, `,${lines}`] : [parent.open + 1, `${lines}\n${outer}`];
  return text.slice(0, at) + added + text.slice(at);
}

/** Undoes `append`, and keeps any comment beside the child. */
export function without(text: string, parent: JsonNode, child: JsonNode): string {
  const previous = parent.children[parent.children.indexOf(child) - 1];
  const noComma = (gap: string): string => {
    const comma = [...gap.matchAll(TOKEN)].find(([token]) => !/^\/[/*]/.test(token));
    return comma?.[0] === ',' ? gap.slice(0, comma.index) + gap.slice(comma.index + 1) : gap;
  };
  const from = previous?.end ?? parent.open + 1;
  const gap = noComma(text.slice(from, child.start));
  const rest = previous ? text.slice(child.end) : noComma(text.slice(child.end));
  const kept = gap.trim() === '' ? '' : gap;
  return text.slice(0, from) + kept + (parent.children.length > 1 ? rest : rest.replace(/^\n[ \t]*/, ''));
}
