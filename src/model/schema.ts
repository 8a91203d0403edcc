import type { ErrorObject, ValidateFunction } from 'ajv';
import { isMapping } from './digest.ts';
import { GateError } from './error.ts';
import type { Pointer, Problem } from './problem.ts';
import { didYouMean } from './suggest.ts';
import type { YamlDocument } from './yaml.ts';

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  object: 'a mapping of keys to values',
  string: 'text',
};

export function listOf<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value as T];
}

/** A key with nothing after it means the same as no key. */
export function withoutEmpty(data: unknown): unknown {
  if (Array.isArray(data)) return data.filter((item) => item !== null).map(withoutEmpty);
  if (!isMapping(data)) return data;
  const entries = Object.entries(data).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([key, value]) => [key, withoutEmpty(value)]));
}

/** A later release may have given the file a meaning that this one cannot see, so nothing can be judged. */
export function refuseNewer(path: string, data: unknown, supported = 1): void {
  if (isMapping(data) && Number(data.version) > supported) {
    throw new GateError(
      `${path} has format version ${data.version}, and this agent-gate reads up to ${supported}. Upgrade agent-gate.`,
    );
  }
}

export function nameOf(pointer: Pointer): string {
  const steps = pointer.map((step) => (/^\d+$/.test(`${step}`) ? `[${step}]` : `.${step}`));
  return pointer.length > 0 ? `\`${steps.join('').replace(/^\./, '')}\`` : 'The file';
}

function pointerOf({ instancePath }: ErrorObject): string[] {
  const steps = instancePath.split('/').slice(1);
  return steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}

const BOOLEAN_WORDS: ReadonlyMap<string, boolean> = new Map([
  ['yes', true],
  ['on', true],
  ['true', true],
  ['no', false],
  ['off', false],
  ['false', false],
]);

/** Corrects a value that has only one reading, such as `yes` for true or `Observe` for observe. Returns whether it did. */
function correctSpelling(data: unknown, error: ErrorObject): boolean {
  const word = String(error.data).trim().toLowerCase();
  let meant: unknown;
  if (error.keyword === 'enum') meant = error.params.allowedValues.find((value: unknown) => value === word);
  else if (error.keyword === 'type' && error.params.type === 'boolean') {
    meant = BOOLEAN_WORDS.get(word);
  }
  const pointer = pointerOf(error);
  const key = pointer.pop();
  const parent = pointer.reduce((node, step) => (node as Record<string, unknown>)[step], data);
  if (meant === undefined || key === undefined) return false;
  (parent as Record<string, unknown>)[key] = meant;
  return true;
}

function explain(error: ErrorObject, lineOf: YamlDocument['lineOf']): Problem {
  const pointer = pointerOf(error);
  const name = nameOf(pointer);
  const line = lineOf(pointer);
  switch (error.keyword) {
    case 'additionalProperties': {
      const key: string = error.params.additionalProperty;
      const known = Object.keys(error.parentSchema?.properties ?? {});
      return {
        line: lineOf([...pointer, key]),
        message: `Unknown key "${key}"${pointer.length > 0 ? ` in ${name}` : ''}.${didYouMean(key, known)}`,
        remedy: `Correct or remove it. The keys here are ${known.join(', ')}.`,
      };
    }
    case 'enum': {
      const allowed: string[] = error.params.allowedValues.map(String);
      const message = `${name} cannot be ${JSON.stringify(error.data)}.${didYouMean(String(error.data), allowed)}`;
      return { line, message, remedy: `Use one of ${allowed.join(', ')}.` };
    }
    case 'required':
      return { line, message: `${name} lacks \`${error.params.missingProperty}\`.`, remedy: 'Add it.' };
    case 'type': {
      const wanted = `${error.params.type}`.split(',').map((type) => TYPE_NAMES[type] ?? type);
      const found = JSON.stringify(error.data)?.slice(0, 60);
      return { line, message: `${name} must be ${wanted.join(' or ')}, not ${found}.`, remedy: hintFor(error) };
    }
    default:
      return { line, message: `${name} ${error.message}.`, remedy: hintFor(error) };
  }
}

function hintFor({ parentSchema }: ErrorObject): string {
  return parentSchema?.description ?? 'Correct it.';
}

/** Checks `data` against a schema. Where a value has one sensible reading, such as "20" for 20, `data` is given it. */
export function schemaProblems(validate: ValidateFunction, data: unknown, lineOf: YamlDocument['lineOf']): Problem[] {
  if (validate(data)) return [];
  const corrected = (validate.errors ?? []).filter((error) => correctSpelling(data, error));
  if (corrected.length > 0 && validate(data)) return [];
  const errors = (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if');
  return errors.map((error) => explain(error, lineOf)).sort((a, b) => a.line - b.line);
}
