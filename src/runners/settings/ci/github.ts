// The commands that a GitHub workflow runs, for each event and each row of a matrix.
import { isMapping } from '../../../model/digest.ts';
import {
  AT_ROOT,
  type Call,
  type Context,
  guarded,
  IGNORED,
  isDynamic,
  mooted,
  resolved,
  through,
} from '../commands/call.ts';
import { callsOf } from '../commands/shell.ts';
import { dig, mapping, texts } from '../formats/data.ts';
import type { Project } from '../project.ts';
import { evaluate, interpolate, type Scope, truth, type Value } from './expression.ts';
import { triggersOf } from './triggers.ts';

type Data = Record<string, unknown>;

/** Where a job or step stands: its context, and what its expressions can know. */
interface Place {
  readonly context: Context;
  readonly known: Data;
}

const MAX_ROWS = 256;
const MAX_NESTING = 8;
const SWITCHED_OFF = 'is switched off';
/** Conditions that keep a workflow from running twice, in a fork, for a draft or for a bot. */
const ROUTINE =
  /github\.(repository|event\.(pull_request\.head\.repo|repository))|(^!|!=).*(dependabot|renovate|github-actions|pre-commit-ci)|\[(skip ci|ci skip)\]|runner\.os *[!=]= *'(linux|windows|macos)'|cache-hit|matrix\./i;

function scopeOf({ known, context }: Place): Scope {
  return (name): Value => {
    const [root = '', ...keys] = name.split('.');
    if (root === 'env') return isDynamic(context.env[keys[0] ?? ''] ?? '$x') ? undefined : context.env[keys[0] ?? ''];
    const [value] = dig(known[root], ...keys);
    if (value === undefined) return root !== 'github' && known[root] ? '' : undefined;
    return typeof value === 'object' || `${value}`.includes('${') ? undefined : `${value}`;
  };
}

function filled(data: unknown, place: Place): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mapping(data)).map(([key, value]) => [key, interpolate(`${value}`, scopeOf(place))]),
  );
}

/** Applies the `if`, `continue-on-error` and `env` of a workflow, job or step. */
function enter(outer: Place, data: Data): Place {
  const env = { ...outer.context.env, ...filled(data.env, outer) };
  const scope = scopeOf({ ...outer, context: { ...outer.context, env } });
  const condition = `${data.if ?? true}`
    .replace(/\$\{\{|\}\}/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const holds = truth(evaluate(condition, scope));
  const forgives =
    truth(evaluate(`${data['continue-on-error'] ?? false}`, scope)) ?? !/matrix\./.test(`${data['continue-on-error']}`);
  const isOpen =
    holds === undefined &&
    condition.split('&&').some((part) => evaluate(part, scope) === undefined && !ROUTINE.test(part.trim()));
  const context = guarded({ ...outer.context, env }, ...(isOpen ? [`only if \`${condition}\``] : []));
  return { ...outer, context: mooted(context, holds === false ? SWITCHED_OFF : forgives && IGNORED) };
}

/** A matrix that is computed gives one row of which nothing is known. */
function rowsOf(matrix: unknown): (Data | undefined)[] {
  const { include, exclude, ...axes } = mapping(matrix);
  if (typeof matrix === 'string' || [include, ...Object.values(axes)].some((axis) => typeof axis === 'string'))
    return [undefined];
  const product = Object.entries(axes).reduce<Data[]>(
    (rows, [key, values]) =>
      rows.flatMap((row) => dig(values).map((value) => ({ ...row, [key]: value }))).slice(0, MAX_ROWS),
    [{}],
  );
  const fits = (row: Data, part: unknown): boolean =>
    Object.entries(mapping(part)).every(([key, value]) => !(key in axes) || `${row[key]}` === `${value}`);
  const extras = dig(include).map(mapping);
  const kept =
    Object.keys(axes).length + Number(extras.length === 0) > 0
      ? product.filter((row) => !dig(exclude).some((part) => fits(row, part)))
      : [];
  const extended = kept.map((row) => Object.assign({}, row, ...extras.filter((extra) => fits(row, extra))));
  return [...extended, ...extras.filter((extra) => !kept.some((row) => fits(row, extra)))].slice(0, MAX_ROWS);
}

/** The place inside a called workflow or action, whose inputs are its defaults and what the caller gives. */
function calling(place: Place, file: string, declared: unknown, given: unknown): Place {
  const defaults = Object.entries(mapping(declared)).map(([name, input]) => [name, mapping(input).default]);
  const inputs = { ...Object.fromEntries(defaults), ...filled(given, place) };
  return { context: through(place.context, file), known: { ...place.known, inputs } };
}

/** What an action that runs a command for the workflow is told to run. */
function commandOf(action: string, given: Record<string, string>): string {
  if (/\/cargo@/.test(action)) return `cargo ${given.command} ${given.args ?? ''}`;
  const linter = /(golangci-lint|ruff|eslint|staticcheck|pre-commit)(-action|\/action)/.exec(action)?.[1];
  if (linter) return linter;
  if (/gradle/.test(action)) return `gradle ${given.arguments ?? ''}`;
  return /github-script/.test(action) ? '' : (given.run ?? given.command ?? given.script ?? '');
}

async function stepCalls(project: Project, step: Data, outer: Place, defaults: Data): Promise<Call[]> {
  const place = enter(outer, step);
  const { run, uses = '', shell = '', 'working-directory': folder = '' } = filled({ ...defaults, ...step }, place);
  if (uses.startsWith('./') && place.context.trail.length < MAX_NESTING) {
    const file = (await project.first(resolved('', uses), ['action.yml', 'action.yaml'])) ?? '';
    const action = mapping(await project.data(file));
    const inner = calling(place, file, action.inputs, step.with);
    return (
      await Promise.all(dig(action, 'runs', 'steps').map((one) => stepCalls(project, mapping(one), inner, {})))
    ).flat();
  }
  const script = run ?? commandOf(uses, filled(step.with, place));
  const context = mooted(
    { ...place.context, cwd: isDynamic(folder) ? '' : resolved('', folder) },
    /^(true|echo|cat)\b/.test(shell) && SWITCHED_OFF,
  );
  const errexit = !/^(ba)?sh .*\{0\}/.test(shell) || / -\w*e|-\w*l/.test(shell);
  return callsOf(script, context, { errexit, pipefail: shell === 'bash' || shell.includes('pipefail') });
}

async function jobCalls(project: Project, workflow: Data, job: Data, place: Place): Promise<Call[]> {
  if (typeof job.uses !== 'string') {
    const defaults = Object.assign({}, ...dig([workflow, job], 'defaults', 'run'));
    return (await Promise.all(dig(job.steps).map((step) => stepCalls(project, mapping(step), place, defaults)))).flat();
  }
  if (!job.uses.startsWith('./')) {
    const [name = ''] = job.uses.split('@');
    return /\b(tests?|ci)\b[^/]*$/.test(name) ? [{ ...place.context, words: ['workflow', name] }] : [];
  }
  const file = resolved('', job.uses);
  const called = mapping(await project.data(file));
  const inner = calling(place, file, dig(called, 'on', 'workflow_call', 'inputs')[0], job.with);
  return place.context.trail.length < MAX_NESTING ? jobsCalls(project, called, inner) : [];
}

async function jobsCalls(project: Project, workflow: Data, outer: Place): Promise<Call[]> {
  const top = enter(outer, { env: workflow.env });
  const jobs = mapping(workflow.jobs);
  const isSkipped = (name: string): boolean =>
    truth(evaluate(`${mapping(jobs[name]).if ?? true}`, scopeOf(top))) === false;
  const calls = Object.entries(jobs).flatMap(([id, job]) => {
    if (!isMapping(job)) return [];
    const waitsInVain = job.if === undefined && texts(job.needs).some(isSkipped);
    const context = mooted({ ...top.context, job: `${top.context.trail.at(-1)} ${id}` }, waitsInVain && SWITCHED_OFF);
    // Rows mostly differ in versions, which no command mentions.
    const text = JSON.stringify([
      job.if,
      job.env,
      job.with,
      job['continue-on-error'],
      job.defaults,
      dig(job.steps).map((step) => ({
        ...mapping(step),
        name: 0,
        with: /setup-|cache|upload/.test(`${mapping(step).uses}`) || mapping(step).with,
      })),
    ]);
    const mentioned = (row?: Data): string =>
      JSON.stringify(Object.entries(row ?? {}).filter(([key]) => text.includes(`matrix.${key}`)));
    const rows = new Map(rowsOf(mapping(job.strategy).matrix).map((row) => [mentioned(row), row]));
    return [...rows.values()].map((matrix) =>
      jobCalls(project, workflow, job, enter({ context, known: { ...top.known, matrix } }, job)),
    );
  });
  return (await Promise.all(calls)).flat();
}

export async function workflowCalls(project: Project, file: string): Promise<Call[]> {
  const workflow = mapping(await project.data(file));
  const context = through(AT_ROOT, file);
  const places = triggersOf(workflow.on).map(({ event, guards, watches }): Place => {
    const ref = event === 'push' ? undefined : 'refs/pull/1/merge';
    return {
      context: { ...context, guards, watches },
      known: { github: { event_name: event, event: { pull_request: { draft: false } }, ref, workspace: '.' } },
    };
  });
  // Such a workflow is still read, so that a finding can say what became of its tests.
  if (places.length === 0)
    places.push({ context: mooted(context, 'no longer runs for pull requests or pushes'), known: {} });
  return (await Promise.all(places.map((place) => jobsCalls(project, workflow, place)))).flat();
}
