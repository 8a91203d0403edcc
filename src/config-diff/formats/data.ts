import { parseScript } from '../../languages/javascript/read-settings.ts';
import { isMapping } from '../../model/digest.ts';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';
import { parseIni } from './ini.ts';

/** A file is not valid in its format. The message says why. */
export class ParseError extends Error {}

/** GitLab's tag for a part of another job, and the header in which a pipeline declares its inputs. */
const GITLAB_SYNTAX = /!reference(?=\s+[[-])|^spec:\n(?:[ #].*\n|\n)*---$/gm;

async function parseYamlData(text: string): Promise<unknown> {
  checkLimit(LIMITS.yamlFile, text.length);
  const { value, problems } = (await import('../../model/yaml.ts')).parseYaml(text.replace(GITLAB_SYNTAX, ''));
  if (value) return value.data;
  const message = problems[0]?.message ?? '';
  if (message.includes('nests deeper')) throw new LimitError(LIMITS.dataDepth.reason);
  if (message.includes('expand too far')) throw new LimitError(LIMITS.constants.reason);
  throw new ParseError(message);
}

async function parseToml(text: string): Promise<unknown> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (error.message.includes('excessively nested')) throw new LimitError(LIMITS.dataDepth.reason);
    throw new ParseError(`line ${error.line}: ${error.message.split('\n')[0]}`);
  }
}

async function parseXml(text: string): Promise<unknown> {
  const { parseMarkup, XmlError } = await import('./xml.ts');
  try {
    return parseMarkup(text);
  } catch (error) {
    throw error instanceof XmlError ? new ParseError(error.message.split('\n')[0]) : error;
  }
}

/** Bun allows comments in a manifest. npm fails loudly on a damaged one, so what can be read of it is enough. */
function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return parseScript(text);
  }
}

const PARSERS: readonly (readonly [RegExp, (text: string) => unknown])[] = [
  [/(^|\/)package\.json$/, parseManifest],
  [/\.(json[c5]?|[cm]?[jt]s)$|\.(c8|nyc)rc$/, parseScript],
  [/\.ya?ml$|\.taprc$/, parseYamlData],
  [/\.toml$|\.cargo\/config$/, parseToml],
  [/\.(xml|\w\wproj|props|targets|runsettings)$/, parseXml],
  [/\.(ini|cfg|properties|npmrc|coveragerc)$/, parseIni],
];

/** A list under a key is on the key's level. */
function checkDepth(data: unknown, depth: number): void {
  if (typeof data !== 'object' || data === null) return;
  checkLimit(LIMITS.dataDepth, depth);
  for (const value of Object.values(data))
    checkDepth(value, isMapping(data) && Array.isArray(value) ? depth : depth + 1);
}

/** A file's data, by its name. One of no known format stays text. Throws `ParseError` or `LimitError`. */
export async function parseData(path: string, text: string): Promise<unknown> {
  const parse = PARSERS.find(([pattern]) => pattern.test(path))?.[1];
  if (!parse) return text;
  const data = await parse(text);
  checkDepth(data, 1);
  // The clone has ordinary objects, where parsers give some without a prototype.
  return structuredClone(data);
}

export function mapping(data: unknown): Record<string, unknown> {
  return isMapping(data) ? data : {};
}

/** Every value at the end of `keys`, looking through lists on the way. */
export function dig(data: unknown, ...keys: readonly string[]): unknown[] {
  const items = [data].flat(Number.POSITIVE_INFINITY).filter((item) => item !== undefined && item !== null);
  const [key, ...rest] = keys;
  return key === undefined ? items : items.flatMap((item) => dig(mapping(item)[key], ...rest));
}

/** The table at the end of `keys`, or an empty one. */
export function tableAt(data: unknown, ...keys: readonly string[]): Record<string, unknown> {
  return mapping(dig(data, ...keys)[0]);
}

/** The scalars at the end of `keys`, as text. */
export function texts(data: unknown, ...keys: readonly string[]): string[] {
  return dig(data, ...keys).flatMap((item) => (typeof item === 'object' ? [] : `${item}`));
}

/** Every key and value, at any depth, each with the keys that lead to it. */
export function* entriesOf(data: unknown, keys: readonly string[] = []): Generator<[string[], unknown]> {
  for (const item of dig(data)) {
    for (const [key, value] of Object.entries(mapping(item))) {
      yield [[...keys, key], value];
      yield* entriesOf(value, [...keys, key]);
    }
  }
}
