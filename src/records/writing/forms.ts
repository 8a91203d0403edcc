// The fields that `record TYPE` takes, and what it fills in by itself.
import { GateError } from '../../model/error.ts';
import { UNASSIGNED } from '../../model/knowledge.ts';
import { describeProblems } from '../../model/problem.ts';
import { listOf } from '../../model/schema.ts';
import { didYouMean } from '../../model/suggest.ts';
import { parseYaml } from '../../model/yaml.ts';
import { type Fields, keywordOf } from '../parsing/record.ts';
import { MAINTENANCE_TYPES } from '../record-types.ts';
import {
  BUILT_IN_TYPES,
  builtInSchema,
  COMMON_FIELDS,
  expand,
  kindOf,
  type Schema,
  schemaFile,
  type UserSchemas,
} from '../validation/schemas.ts';

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly schema: Schema;
  readonly preset?: unknown;
  /** It names one record or several. */
  readonly isReference: boolean;
}

export interface Form {
  readonly type: string;
  readonly fields: readonly Field[];
}

const MANAGED = ['type', 'id', 'title', 'sources', 'generated', 'verified', 'agent_gate'];
/** These require no field, so a team's own schema for one of them takes its place altogether. */
const REPLACEABLE_TYPES = ['Hypothesis', 'Dataset', 'Execution'];
/** Only a real verdict fills these in. */
const FROM_CHECK = ['verdict', 'tree'];

function presets(title: string, now: string): Record<string, Fields> {
  return {
    Worklog: { task: UNASSIGNED, state: 'in-progress', timestamp: now },
    Handoff: { status: 'active', state: 'open', created_at: now, next_action: title },
    Experience: { status: 'observation', timestamp: now },
    WikiEntry: { status: 'active' },
    AgentSkill: { status: 'experimental', version: '0.1.0' },
    SkillProposal: { status: 'draft', target_skill: title },
    Hypothesis: { status: 'open' },
    Execution: { timestamp: now },
    SkillEvaluation: { timestamp: now },
    LoopRun: { status: 'in_progress', started_at: now },
    RunCheck: { observed_at: now },
    RunObservation: { observed_at: now },
  };
}

export function recordableTypes(schemas: UserSchemas): string[] {
  return [...new Set([...schemas.keys(), ...BUILT_IN_TYPES])].filter((type) => !MAINTENANCE_TYPES.includes(type));
}

export async function formFor(typed: string, schemas: UserSchemas, title: string, now: string): Promise<Form> {
  const types = recordableTypes(schemas);
  const type = types.find((name) => name === typed) ?? types.find((name) => name.toLowerCase() === typed.toLowerCase());
  if (!type) {
    const way = `\`agent-gate record --help\` lists the types, and a JSON Schema in ${schemaFile('TYPE')} adds one.`;
    throw new GateError(`"${typed}" is not a type that can be recorded.${didYouMean(typed, types)} ${way}`);
  }
  const own = await schemas.get(type)?.();
  if (own?.problems) throw new GateError(describeProblems(schemaFile(type), own.problems));
  const isReplaced = own !== undefined && REPLACEABLE_TYPES.includes(type);
  const parts = [isReplaced ? undefined : builtInSchema(type), own?.value.schema].filter(
    (schema) => schema !== undefined,
  );
  const required = parts.flatMap((schema) => schema.required ?? []);
  const properties: Record<string, Schema> = Object.assign({}, COMMON_FIELDS, ...parts.map((part) => part.properties));
  const names = [
    ...new Set([
      ...required,
      ...parts.flatMap((part) => Object.keys(part.properties ?? {})),
      ...Object.keys(properties),
    ]),
  ];
  const preset = isReplaced ? undefined : presets(title, now)[type];
  const fields = names
    .filter((name) => !MANAGED.includes(name) && !(type === 'Experience' && FROM_CHECK.includes(name)))
    .map((name) => {
      const schema = expand(properties[name] ?? {});
      const isReference = ['reference', 'references'].includes(kindOf(properties[name] ?? {}) ?? '');
      return { name, required: required.includes(name), schema, isReference, preset: schema.default ?? preset?.[name] };
    });
  return { type, fields };
}

/** Text from a command line, as the type that the field has. */
function typed(given: unknown, schema: Schema): unknown {
  const types = listOf(schema.type);
  if (types.includes('array')) {
    const item = (one: unknown): unknown => typed(one, schema.items ?? {});
    const isList = (one: unknown): one is string => typeof one === 'string' && /^\[.*\]$/s.test(one);
    return listOf(given).flatMap((one) => (isList(one) ? listOf(parseYaml(one).value?.data ?? one) : [item(one)]));
  }
  if (typeof given !== 'string') return given;
  if (schema.enum) return schema.enum.find((value) => keywordOf(value) === keywordOf(given)) ?? given;
  if (types.length === 0 || types.includes('string')) return given;
  return /^-?\d+(\.\d+)?$/.test(given) ? Number(given) : (parseYaml(given).value?.data ?? given);
}

export function fillIn({ type, fields }: Form, given: Fields): Fields {
  const names = fields.map(({ name }) => name);
  for (const name of Object.keys(given).filter((key) => !names.includes(key))) {
    const hint = didYouMean(name, names);
    // Records may hold fields of their own, but one that is nearly a known field is a slip.
    if (
      hint ||
      MANAGED.includes(name) ||
      (type === 'Experience' && FROM_CHECK.includes(name)) ||
      !/^\p{L}/u.test(name)
    ) {
      throw new GateError(`\`${name}\` cannot be set in a ${type}.${hint} Its fields are ${names.join(', ')}.`);
    }
  }
  const filled = fields.map(({ name, schema, preset }) => [
    name,
    given[name] === undefined ? preset : typed(given[name], schema),
  ]);
  return Object.fromEntries([...filled, ...Object.entries(given).filter(([name]) => !names.includes(name))]);
}
