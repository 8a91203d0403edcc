import { isMapping } from '../../../model/digest.ts';
import { GateError } from '../../../model/error.ts';
import { parseIni } from './ini.ts';
import { parseScript } from './script.ts';

async function parseYamlData(text: string): Promise<unknown> {
  const { value, problems } = (await import('../../../model/yaml.ts')).parseYaml(text);
  if (!value) throw new GateError(problems[0]?.message);
  return value.data;
}

/** Bun allows comments in a manifest. npm fails loudly on a damaged one, so what can be read of it is enough. */
function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return parseScript(text);
  }
}

const PARSERS: readonly (readonly [RegExp, (text: string) => unknown])[] = [
  [/(^|\/)package\.json$/, parseManifest],
  [/\.(json[c5]?|[cm]?[jt]s)$|\.(c8|nyc)rc$/, parseScript],
  [/\.ya?ml$|\.taprc$/, parseYamlData],
  [/\.toml$|\.cargo\/config$/, async (text) => (await import('smol-toml')).parse(text)],
  [/\.(xml|\w\wproj|props|targets|runsettings)$/, async (text) => (await import('./xml.ts')).parseMarkup(text)],
  [/\.(ini|cfg|properties|npmrc|coveragerc)$/, parseIni],
];

/** A file's data, by its name. One of no known format stays text. Throws for a file that is not sound. */
export async function parseData(path: string, text: string): Promise<unknown> {
  const parse = PARSERS.find(([pattern]) => pattern.test(path))?.[1];
  // The clone has ordinary objects, where parsers give some without a prototype.
  return parse ? structuredClone(await parse(text)) : text;
}

export function mapping(data: unknown): Record<string, unknown> {
  return isMapping(data) ? data : {};
}

/** Every value at the end of `keys`, looking through lists on the way. */
export function dig(data: unknown, ...keys: readonly string[]): unknown[] {
  const items = [data].flat(8).filter((item) => item !== undefined && item !== null);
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
