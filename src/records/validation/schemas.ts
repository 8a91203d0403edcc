// What each type of record must hold: schemas/record.json for the built-in types, and the user's own schemas.
import type { ValidateFunction } from 'ajv';
import builtIn from '../../../schemas/record.json';
import { toText, undecodableLine } from '../../model/decode.ts';
import { isMapping } from '../../model/digest.ts';
import { messageOf } from '../../model/error.ts';
import { SCHEMAS_FOLDER } from '../../model/layout.ts';
import type { Parsed } from '../../model/problem.ts';
import { parseYaml } from '../../model/yaml.ts';
import type { FileStore } from '../storage/file-store.ts';

export interface Schema {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: unknown;
  readonly items?: Schema;
}

export interface UserSchema {
  readonly schema: Schema;
  readonly validate: ValidateFunction;
  /** It speaks of `null`. To any other schema, a key with nothing after it is no key. */
  readonly mentionsNull: boolean;
}

const DEFINITIONS = new Map<string, Schema>(Object.entries(builtIn.definitions as Record<string, Schema>));
const { description, tags, stale_after, supersedes, superseded_by, contradicts } = builtIn.properties;

export const BUILT_IN_TYPES = [...DEFINITIONS.keys()].filter((name) => /^[A-Z]/.test(name));
/** Fields that any record may have. */
export const COMMON_FIELDS: Readonly<Record<string, Schema>> = {
  description,
  tags,
  stale_after,
  supersedes,
  superseded_by,
  contradicts,
};

export function builtInSchema(type: string): Schema | undefined {
  return BUILT_IN_TYPES.includes(type) ? DEFINITIONS.get(type) : undefined;
}

/** The shared definition that a field is an instance of, such as `time` or `references`. */
export function kindOf({ $ref }: Schema): string | undefined {
  return $ref?.split('/').pop();
}

export function expand(field: Schema): Schema {
  return DEFINITIONS.get(kindOf(field) ?? '') ?? field;
}

export const schemaFile = (type: string): string => `${SCHEMAS_FOLDER}/${type}.json`;

export function typeOfSchemaFile(path: string): string | undefined {
  return /^\.agent-gate\/schemas\/([^/]+)\.json$/.exec(path)?.[1];
}

export async function compileSchema(bytes: Buffer): Promise<Parsed<UserSchema>> {
  const line = undecodableLine(bytes);
  if (line !== undefined) {
    return { problems: [{ line, message: 'This line is not valid UTF-8.', remedy: 'Save the file as UTF-8.' }] };
  }
  const { value: source, problems } = parseYaml(toText(bytes));
  if (!source) return { problems };
  try {
    const { $schema: draft = '', ...schema } = JSON.parse(toText(bytes));
    if (!isMapping(source.data)) throw new Error('it is not an object');
    const { default: Ajv } = await (/\/20(19|20)-/.test(draft) ? import('ajv/dist/2020.js') : import('ajv'));
    const options = { allErrors: true, verbose: true, coerceTypes: true, strict: false, validateFormats: false };
    // An asynchronous validator returns a promise, which would read as "valid".
    const validate = new Ajv({ ...options, logger: false }).compile({ ...schema, $async: false });
    return { value: { schema, validate, mentionsNull: /\bnull(able)?\b/.test(JSON.stringify(schema)) } };
  } catch (error) {
    const message = `This is not a usable JSON Schema: ${messageOf(error)}.`;
    return { problems: [{ line: 1, message, remedy: 'Correct it. Drafts 7 and 2020-12 are understood.' }] };
  }
}

/** The user's schemas by type. Each is compiled when a record first needs it. */
export type UserSchemas = ReadonlyMap<string, () => Promise<Parsed<UserSchema>>>;

export async function readUserSchemas(store: FileStore): Promise<UserSchemas> {
  const schemas = new Map<string, () => Promise<Parsed<UserSchema>>>();
  for (const path of await store.list(SCHEMAS_FOLDER)) {
    const type = typeOfSchemaFile(path);
    let compiled: Promise<Parsed<UserSchema>> | undefined;
    if (type === undefined) continue;
    schemas.set(type, () => {
      compiled ??= store.bytes(path).then((bytes) => compileSchema(bytes ?? Buffer.alloc(0)));
      return compiled;
    });
  }
  return schemas;
}
