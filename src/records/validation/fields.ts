// Holds a record's frontmatter to its type.
import validate from '../../../schemas/record.json?validator';
import { isMapping } from '../../model/digest.ts';
import type { Observation } from '../../model/finding.ts';
import type { Problem } from '../../model/problem.ts';
import { schemaProblems, withoutEmpty } from '../../model/schema.ts';
import type { Fields, ParsedRecord } from '../parsing/record.ts';
import { parseTime } from '../parsing/time.ts';
import { builtInSchema, COMMON_FIELDS, kindOf, schemaFile, type UserSchema, type UserSchemas } from './schemas.ts';

export const FORMAT_VERSION = 1;
/** The gate writes these into every record, so a closed schema need not list them. */
const BOOKKEEPING = ['type', 'agent_gate', 'id', 'title', 'generated', 'verified', 'sources'];

export function observe(rule: Observation['rule'], path: string, problems: readonly Problem[]): Observation[] {
  return problems.map((problem) => ({ rule, path, ...problem }));
}

/** Validators write to their input, so each gets a copy. */
function copyOf(
  fields: Fields,
  keep: (name: string, value: unknown) => boolean,
  copy = withoutEmpty,
): Record<string, unknown> {
  const data: Record<string, unknown> = {};
  for (const name in fields) {
    const value = fields[name];
    if (name !== '__proto__' && keep(name, value)) data[name] = typeof value === 'object' ? copy(value) : value;
  }
  return data;
}

/** The names of a record's fields that are of one of the schema's shared kinds. */
export function fieldsOfKind({ type, fields }: ParsedRecord, ...kinds: readonly string[]): string[] {
  const properties = builtInSchema(type)?.properties ?? {};
  return Object.keys(fields).filter((name) =>
    kinds.includes(kindOf(properties[name] ?? COMMON_FIELDS[name] ?? {}) ?? ''),
  );
}

function timeProblems(record: ParsedRecord): Problem[] {
  const isUnreadable = (value: unknown): boolean =>
    Boolean(value) && !isMapping(value) && parseTime(value) === undefined;
  return fieldsOfKind(record, 'time')
    .filter((name) => isUnreadable(record.fields[name]))
    .map((name) => ({
      line: record.lineOf([name]),
      message: `\`${name}\` is ${JSON.stringify(record.fields[name])}, which is not an ISO 8601 date, so it has no effect.`,
      remedy: 'Write it as 2026-01-31 or 2026-01-31T14:00:00Z.',
    }));
}

function builtInFindings(record: ParsedRecord): Observation[] {
  const { path, type, fields, body, lineOf } = record;
  // wisk writes an empty string for a field that it has no value for.
  const data = copyOf(fields, (_, value) => (typeof value === 'string' ? value.trim() !== '' : value !== null));
  data.type = type;
  const problems = [...schemaProblems(validate, data, lineOf), ...timeProblems(record)];
  // Only a missing field is a problem of the frontmatter as a whole, on line 1.
  const lacking = problems
    .filter(({ line }) => line === 1)
    .map(({ line, message }) => ({
      line,
      message: message.replace('The file', `This ${type}`),
      remedy: `Add it. \`agent-gate record ${type} --help\` lists the fields.`,
    }));
  if (type === 'Experience' && body.trim() === '') {
    lacking.push({ line: 1, message: 'This Experience has no text.', remedy: 'Say what happened, below the fields.' });
  }
  const odd = problems.filter(({ line }) => line > 1);
  return [...observe('knowledge.invalid', path, lacking), ...observe('knowledge.value', path, odd)];
}

function ownProblems(
  { fields, lineOf }: ParsedRecord,
  { schema, validate, mentionsNull: knowsNull }: UserSchema,
): Problem[] {
  const isListed = (name: string): boolean => name in (schema.properties ?? {}) || !!schema.required?.includes(name);
  const isOpen = schema.additionalProperties === undefined && !('unevaluatedProperties' in schema);
  const data = copyOf(
    fields,
    (name, value) => (knowsNull || value !== null) && (isOpen || isListed(name) || !BOOKKEEPING.includes(name)),
    knowsNull ? structuredClone : undefined,
  );
  return schemaProblems(validate, data, lineOf);
}

export async function fieldFindings(record: ParsedRecord, schemas: UserSchemas): Promise<Observation[]> {
  const { path, type, fields } = record;
  const invalid = (message: string, remedy: string): Observation[] =>
    observe('knowledge.invalid', path, [{ line: 1, message, remedy }]);
  if (Number(fields.agent_gate) > FORMAT_VERSION) {
    const message = `The record has format version ${fields.agent_gate}, and this agent-gate reads up to ${FORMAT_VERSION}.`;
    return invalid(message, 'Upgrade agent-gate.');
  }
  const own = await schemas.get(type)?.();
  if (!own) return builtInFindings(record);
  if (!own.value) {
    return invalid(`The record cannot be checked, since ${schemaFile(type)} is faulty.`, 'Mend that schema first.');
  }
  const problems = ownProblems(record, own.value).map((problem) => ({
    ...problem,
    message: `${problem.message.replace('The file', `This ${type}`)} The schema is ${schemaFile(type)}.`,
  }));
  // A team's own Decision or Finding has the values that its schema lists, not ours.
  const standing = builtInFindings(record).filter(({ rule }) => rule === 'knowledge.invalid' || !builtInSchema(type));
  return [...observe('knowledge.invalid', path, problems), ...standing];
}
