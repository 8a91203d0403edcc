// Decides whether the bytes that could not be decoded in a YAML file matter. In a comment they do not.
import { REPLACEMENT_CHARACTER } from '../model/decode.ts';
import type { Pointer, Problem, Unparsed } from '../model/problem.ts';
import { FILE_TOO_LARGE, parseYaml } from '../model/yaml.ts';
import type { GoverningFile } from './source.ts';

/** The first line from `firstLine` on that has bytes which could not be decoded. */
export function undecodableProblem(text: string, firstLine = 1): Problem {
  const index = text.split('\n').findIndex((line, at) => at + 1 >= firstLine && line.includes(REPLACEMENT_CHARACTER));
  return {
    line: index < 0 ? firstLine : index + 1,
    message: 'This line is not valid UTF-8.',
    remedy: 'Save the file as UTF-8.',
  };
}

function findUndecodable(value: unknown, at: Pointer, ignoredKeys: readonly string[]): Pointer | undefined {
  if (typeof value === 'string') return value.includes(REPLACEMENT_CHARACTER) ? at : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (ignoredKeys.includes(key)) continue;
    if (key.includes(REPLACEMENT_CHARACTER)) return [...at, key];
    const found = findUndecodable(inner, [...at, key], ignoredKeys);
    if (found) return found;
  }
  return undefined;
}

/** Why the file's text cannot be taken for what its author wrote, if it cannot. Values of `ignoredKeys` do not count. */
export function unreadable({ text, fault }: GoverningFile, ignoredKeys: readonly string[] = []): Unparsed | undefined {
  if (fault === undefined) return undefined;
  if (fault === 'too-large') return FILE_TOO_LARGE;
  const { value: source, problems } = parseYaml(text);
  if (!source) return { problems };
  const pointer = findUndecodable(source.data, [], ignoredKeys);
  return pointer && { problems: [undecodableProblem(text, source.lineOf(pointer))] };
}
