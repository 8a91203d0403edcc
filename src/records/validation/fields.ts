// Checks a record's frontmatter against the schemas of its type.
import validateBuiltIn from '../../../schemas/record.json?validator';
import { isMapping } from '../../model/digest.ts';
import type { Problem } from '../../model/problem.ts';
import { schemaProblems, withoutEmpty } from '../../model/schema.ts';
import type { Fields, ParsedRecord } from '../parsing/record.ts';
import { parseTime } from '../parsing/time.ts';
import { problemsIn, type RecordProblem } from './problem.ts';
import { builtInSchema, COMMON_FIELDS, kindOf, schemaFile, type UserSchema, type UserSchemas } from './schemas.ts';

export const FORMAT_VERSION = 1;
/** The gate writes these into every record. A user cannot set them, and a closed schema need not list them. */
const MANAGED_FIELDS = ['type', 'agent_gate', 'id', 'title', 'generated', 'verified', 'sources'];

/** Validators write to their input, so each gets a copy. */
function copyFields(
  fields: Fields,
  keep: (name: string, value: unknown) => boolean,
  copyValue = withoutEmpty,
): Record<string, unknown> {
  const copy: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) {
    if (name === '__proto__' || !keep(name, value)) continue;
    copy[name] = typeof value === 'object' ? copyValue(value) : value;
  }
  return copy;
}

/** Returns the names of a record's fields that are of one of the given kinds, such as `time` or `reference`. */
export function fieldsOfKind({ type, fields }: ParsedRecord, ...kinds: readonly string[]): string[] {
  const properties = builtInSchema(type)?.properties ?? {};
  return Object.keys(fields).filter((name) => {
    const schema = properties[name] ?? COMMON_FIELDS[name] ?? {};
    return kinds.includes(kindOf(schema) ?? '');
  });
}

function isUnreadableTime(value: unknown): boolean {
  return Boolean(value) && !isMapping(value) && parseTime(value) === undefined;
}

function timeProblems(record: ParsedRecord): Problem[] {
  return fieldsOfKind(record, 'time')
    .filter((name) => isUnreadableTime(record.fields[name]))
    .map((name) => ({
      line: record.lineOf([name]),
      message: `\`${name}\` is ${JSON.stringify(record.fields[name])}, which is not an ISO 8601 date, so it has no effect.`,
      remedy: 'Write it as 2026-01-31 or 2026-01-31T14:00:00Z.',
    }));
}

/** wisk writes an empty string for a field that it has no value for. */
function hasValue(value: unknown): boolean {
  return typeof value === 'string' ? value.trim() !== '' : value !== null;
}

function builtInSchemaProblems(record: ParsedRecord): RecordProblem[] {
  const { path, type, fields, body, lineOf } = record;
  const data = copyFields(fields, (_, value) => hasValue(value));
  data.type = type;
  const problems = [...schemaProblems(validateBuiltIn, data, lineOf), ...timeProblems(record)];
  // Line 1 stands for the frontmatter as a whole, and only a missing field is reported there.
  const missing = problems
    .filter(({ line }) => line === 1)
    .map(({ line, message }) => ({
      line,
      message: message.replace('The file', `This ${type}`),
      remedy: `Add it. \`agent-gate record ${type} --help\` lists the fields.`,
    }));
  if (type === 'Experience' && body.trim() === '') {
    missing.push({ line: 1, message: 'This Experience has no text.', remedy: 'Say what happened, below the fields.' });
  }
  const wrongValues = problems.filter(({ line }) => line > 1);
  return [...problemsIn(path, 'invalid', missing), ...problemsIn(path, 'value', wrongValues)];
}

function userSchemaProblems(record: ParsedRecord, { schema, validate, mentionsNull }: UserSchema): Problem[] {
  const allowsOtherFields = schema.additionalProperties === undefined && !('unevaluatedProperties' in schema);
  const isListed = (name: string): boolean => name in (schema.properties ?? {}) || !!schema.required?.includes(name);
  const isChecked = (name: string, value: unknown): boolean => {
    if (value === null && !mentionsNull) return false;
    return allowsOtherFields || isListed(name) || !MANAGED_FIELDS.includes(name);
  };
  const data = copyFields(record.fields, isChecked, mentionsNull ? structuredClone : withoutEmpty);
  return schemaProblems(validate, data, record.lineOf).map((problem) => ({
    ...problem,
    message: `${problem.message.replace('The file', `This ${record.type}`)} The schema is ${schemaFile(record.type)}.`,
  }));
}

export async function validateFields(record: ParsedRecord, schemas: UserSchemas): Promise<RecordProblem[]> {
  const { path, type, fields } = record;
  if (Number(fields.agent_gate) > FORMAT_VERSION) {
    const message = `The record has format version ${fields.agent_gate}, and this agent-gate reads up to ${FORMAT_VERSION}.`;
    return [{ kind: 'invalid', path, line: 1, message, remedy: 'Upgrade agent-gate.' }];
  }
  const userSchema = await schemas.get(type)?.();
  if (!userSchema) return builtInSchemaProblems(record);
  if (!userSchema.value) {
    const message = `The record cannot be checked, since ${schemaFile(type)} is faulty.`;
    return [{ kind: 'invalid', path, line: 1, message, remedy: 'Mend that schema first.' }];
  }
  // Where a team has its own schema for a built-in type such as Decision, that schema decides which values are allowed.
  const builtIn = builtInSchemaProblems(record).filter(({ kind }) => kind === 'invalid' || !builtInSchema(type));
  return [...problemsIn(path, 'invalid', userSchemaProblems(record, userSchema.value)), ...builtIn];
}
