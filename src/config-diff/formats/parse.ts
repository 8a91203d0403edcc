// Turns a file of settings into data. The parser for each format is loaded when a file first needs it.
import { isMapping } from '../../model/digest.ts';
import { matchesAny } from '../config-patterns.ts';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';
import type { CommonFormat, DataParser, FileFormat } from './file-format.ts';
import { parseIni } from './ini.ts';

/** A file is not valid in its format. The message says why. */
export class ParseError extends Error {}

export async function parseJsonData(text: string): Promise<unknown> {
  try {
    // Nearly every file is plain JSON, and is read without loading a parser.
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return (await import('./json.ts')).parseCommentedJson(text);
  }
}

export async function parseYamlData(text: string): Promise<unknown> {
  checkLimit(LIMITS.yamlFile, text.length);
  const { parseYaml } = await import('../../model/yaml.ts');
  const { value, problems } = parseYaml(text);
  if (value) return value.data;
  const message = problems[0]?.message ?? '';
  if (message.includes('nests deeper')) throw new LimitError(LIMITS.dataDepth.reason);
  if (message.includes('expand too far')) throw new LimitError(LIMITS.constants.reason);
  throw new ParseError(message);
}

async function parseTomlData(text: string): Promise<unknown> {
  const { parse, TomlError } = await import('smol-toml');
  try {
    return parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (error.message.includes('excessively nested')) throw new LimitError(LIMITS.dataDepth.reason);
    throw new ParseError(`line ${error.line}: ${error.message.split('\n')[0]}`);
  }
}

async function parseXmlData(text: string, keepsAttributes: boolean): Promise<unknown> {
  const { parseRootElement, XmlError } = await import('./xml.ts');
  try {
    return parseRootElement(text, keepsAttributes);
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    throw new ParseError(error.message.split('\n')[0]);
  }
}

const COMMON_PARSERS: Readonly<Record<CommonFormat, DataParser>> = {
  json: parseJsonData,
  yaml: parseYamlData,
  toml: parseTomlData,
  xml: (text) => parseXmlData(text, false),
  'xml-with-attributes': (text) => parseXmlData(text, true),
  ini: parseIni,
};

const COMMON_FORMATS: readonly FileFormat[] = [
  { files: ['*.json', '*.jsonc'], parser: 'json' },
  { files: ['*.yaml', '*.yml'], parser: 'yaml' },
  { files: ['*.toml'], parser: 'toml' },
  { files: ['*.xml'], parser: 'xml' },
  { files: ['*.ini', '*.cfg', '*.properties'], parser: 'ini' },
];

function checkDepth(data: unknown, depth: number): void {
  if (typeof data !== 'object' || data === null) return;
  checkLimit(LIMITS.dataDepth, depth);
  for (const value of Object.values(data)) {
    // A key and its list count as one level.
    const isListUnderKey = isMapping(data) && Array.isArray(value);
    checkDepth(value, isListUnderKey ? depth : depth + 1);
  }
}

/**
 * Returns a file's data, or its text if its format is not known. `toolFormats` are tried before the common ones.
 * Throws `ParseError` or `LimitError`.
 */
export async function parseData(path: string, text: string, toolFormats: readonly FileFormat[]): Promise<unknown> {
  const format = [...toolFormats, ...COMMON_FORMATS].find(({ files }) => matchesAny(path, files));
  if (!format) return text;
  const parse = typeof format.parser === 'string' ? COMMON_PARSERS[format.parser] : await format.parser();
  const data = await parse(text, path);
  checkDepth(data, 1);
  // Some parsers return objects without a prototype. The clone has ordinary ones.
  return structuredClone(data);
}
