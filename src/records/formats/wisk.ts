// What an open wisk run must do next: the first item of its RunSpec that it has not met.
import { isMapping, sha256 } from '../../model/digest.ts';
import type { NextAction } from '../../model/knowledge.ts';
import { parseYaml } from '../../model/yaml.ts';
import { type Fields, keywordOf, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { oldestFirst, timeOf } from '../parsing/time.ts';
import type { RecordIndex } from '../storage/record-index.ts';

type Unmet = readonly [requirement: string, action: string];

const DEMANDS = [
  ['reading', 'RunReading'],
  ['goal', 'RunGoal'],
  ['evidence', 'RunEvidence'],
] as const;

/** A child's required lists add to its parent's; its other fields replace them. */
function inherited(index: RecordIndex, reference: unknown, seen: readonly ParsedRecord[] = []): Fields | undefined {
  const spec = index.find(textOf(reference) ?? '');
  if (!spec || seen.includes(spec)) return undefined;
  const parent = inherited(index, spec.fields.parent_spec, [...seen, spec]) ?? {};
  const lists = Object.keys(parent).filter((name) => name.startsWith('required_'));
  const joined = lists.map((name) => [name, [...new Set([...textsOf(parent[name]), ...textsOf(spec.fields[name])])]]);
  return { ...parent, ...spec.fields, ...Object.fromEntries(joined) };
}

/** The latest must pass. Where the times do not tell which is latest, a failure stands. */
function passes(checks: readonly ParsedRecord[]): boolean {
  const times = checks.map(timeOf);
  const latest = times.includes(0) ? checks : checks.filter((_, at) => times[at] === Math.max(...times));
  return latest.every(({ fields }) => /^pass(ed)?$/.test(keywordOf(fields.status) ?? ''));
}

function* unmetBy(index: RecordIndex, run: ParsedRecord, spec: Fields): Generator<Unmet> {
  const parts = (type: string, kind?: string): ParsedRecord[] =>
    index.ofType(type).filter(({ fields }) => textOf(fields.run) === run.id && (!kind || textOf(fields.kind) === kind));
  const outcome = oldestFirst(parts('RunOutcome')).at(-1)?.fields;
  const handoffs = index.ofType('Handoff').filter(({ fields }) => textOf(fields.created_by_run) === run.id);
  const isPartial = keywordOf(outcome?.work_status) === 'partial';
  function* checks(kinds: readonly string[]): Generator<Unmet> {
    for (const kind of kinds) {
      const made = parts('RunCheck', kind);
      if (made.length === 0) yield [`check:${kind}`, `record a RunCheck of kind "${kind}"`];
      // A run that owns up to partial work may close on a failing check.
      else if (!passes(made) && !isPartial)
        yield [`check:${kind}`, `make its "${kind}" check pass, or record a partial outcome`];
    }
  }

  for (const [name, type] of DEMANDS) {
    for (const kind of textsOf(spec[`required_${name}_kinds`])) {
      if (parts(type, kind).length === 0) yield [`${name}:${kind}`, `record a ${type} of kind "${kind}"`];
    }
  }
  yield* checks(textsOf(spec.required_check_kinds));
  if (!outcome) yield ['outcome', 'record a RunOutcome'];
  const allowed = textsOf(spec.allowed_result_states);
  if (allowed.length > 0 && !allowed.includes(textOf(outcome?.result_state) ?? '')) {
    yield ['outcome:result_state', `give its outcome one of the result states ${allowed.join(', ')}`];
  }
  if (textOf(run.fields.resumed_handoff)) yield* checks(['handoff-environment', 'handoff-disposition']);
  const carried = handoffs.flatMap(({ fields }) => textsOf(fields.goals));
  for (const { id, fields } of parts('RunGoal')) {
    const state = keywordOf(fields.status);
    if (state !== 'achieved' && state !== 'carried-forward')
      yield [`goal-state:${id}`, `achieve ${id}, or carry it forward`];
    if (state === 'carried-forward' && !carried.includes(id)) yield [`handoff:${id}`, `list ${id} in a Handoff`];
  }
  if (isPartial && handoffs.length === 0) yield ['handoff', 'leave a Handoff for its partial work'];
}

function firstUnmet(index: RecordIndex, run: ParsedRecord): Unmet {
  const { run_spec, run_spec_snapshot, run_spec_digest } = run.fields;
  const snapshot = textOf(run_spec_snapshot);
  if (snapshot && textOf(run_spec_digest) !== `sha256:${sha256(snapshot)}`) {
    return ['snapshot', 'restore its `run_spec_snapshot`, which no longer matches `run_spec_digest`'];
  }
  const spec = snapshot ? parseYaml(snapshot).value?.data : inherited(index, run_spec);
  if (!isMapping(spec)) return ['run-spec', `add its RunSpec "${run_spec}", which is not in this checkout`];
  const [first] = unmetBy(index, run, spec);
  return first ?? ['complete', 'close it, since its RunSpec is met'];
}

export function isOpenRun({ type, fields }: ParsedRecord): boolean {
  return type === 'LoopRun' && keywordOf(fields.status) !== 'closed';
}

export function nextInRun(index: RecordIndex, run: ParsedRecord): NextAction {
  const [requirement, action] = firstUnmet(index, run);
  return { requirement, message: `In the run ${run.id}, ${action} (${requirement}).` };
}
