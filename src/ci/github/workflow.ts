// The commands that a GitHub workflow runs, for each event and each row of a matrix.

import {
  AT_ROOT,
  type Call,
  type CallContext,
  enterFile,
  guarded,
  IGNORED,
  ignoringFailure,
  SWITCHED_OFF,
} from '../../config-diff/commands/call.ts';
import { withKnownBranches } from '../../config-diff/commands/known-branches.ts';
import { callsOfScript } from '../../config-diff/commands/script-calls.ts';
import { dig, mapping, texts } from '../../config-diff/formats/data.ts';
import { Budget, checkLimit, LIMITS } from '../../config-diff/limits.ts';
import { isDynamic, resolved } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { isMapping } from '../../model/digest.ts';
import { evaluate, interpolate, type Scope, truth, type Value } from './expression.ts';
import { rowsOf } from './matrix.ts';
import { needsOf } from './needs.ts';
import { triggersOf } from './triggers.ts';

type Data = Record<string, unknown>;

/** Where a job or step stands: its context, and what its expressions can know. */
interface Place {
  readonly context: CallContext;
  readonly known: Data;
  /** The commands of the whole workflow so far. */
  readonly budget: Budget;
}

/** The call of another repository's reusable workflow is listed as a program of this name. */
export const REMOTE_WORKFLOW = 'workflow';

/** The path of a workflow with a name such as `ruby-tests.yml`, `ci.yml` or `phpunit.yml`. */
const NAMED_FOR_TESTS = /\b(tests?|ci|continuous-integration|rspec|phpunit|pytest)\b[^/]*$/;

/** Conditions that keep a workflow from running twice, in a fork, for a draft or for a bot. */
const ROUTINE =
  /github\.(repository|event\.(pull_request\.head\.repo|repository))|(^!|!=).*(dependabot|renovate|github-actions|pre-commit-ci)|\[(skip ci|ci skip)\]|runner\.os *[!=]= *'(linux|windows|macos)'|cache-hit|matrix\./i;

/** Conditions that only stop a job after another one has failed, as GitHub does by default. */
const UNLESS_FAILED = /^(! *contains\(needs\.\*\.result, *|needs\.[\w-]+\.result *!= *)'(failure|cancelled)'\)?$/;

function scopeOf({ known, context }: Place): Scope {
  return (name): Value => {
    const [root = '', ...keys] = name.split('.');
    const [value] = root === 'env' ? [context.env.get(keys.join('.'))] : dig(known[root], ...keys);
    // What a known matrix row or the inputs lack is empty. Of the rest, only the run can tell.
    if (value === undefined) return /^(matrix|inputs)$/.test(root) && known[root] ? '' : undefined;
    const isComputed = root === 'env' ? isDynamic(`${value}`) : `${value}`.includes('${');
    return typeof value === 'object' || isComputed ? undefined : `${value}`;
  };
}

function filled(data: unknown, place: Place): Record<string, string> {
  return Object.fromEntries(
    Object.entries(mapping(data)).map(([key, value]) => [key, interpolate(`${value}`, scopeOf(place))]),
  );
}

/** Applies the `if`, `continue-on-error` and `env` of a workflow, job or step. */
function enter(outer: Place, data: Data): Place {
  const env = outer.context.env.withAll(filled(data.env, outer));
  const scope = scopeOf({ ...outer, context: { ...outer.context, env } });
  const condition = `${data.if ?? true}`
    .replace(/\$\{\{|\}\}/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const holds = truth(evaluate(condition, scope));
  const isUnusual = (part: string): boolean =>
    evaluate(part, scope) === undefined && !ROUTINE.test(part.trim()) && !UNLESS_FAILED.test(part.trim());
  // A plain comparison that is known to hold, as for this row of a matrix, restricts nothing.
  const isMet = (part: string): boolean => !/[(|)]/.test(part) && truth(evaluate(part, scope)) === true;
  const open = condition.split('&&').filter((part) => !isMet(part));
  const guards = holds === undefined && open.some(isUnusual) ? [`only if \`${open.join('&&').trim()}\``] : [];
  // Where only the run can tell, it is taken to forgive, unless it picks rows of a matrix.
  const onError = `${data['continue-on-error'] ?? false}`;
  const forgives = truth(evaluate(onError, scope)) ?? !onError.includes('matrix.');
  const context = guarded({ ...outer.context, env }, ...guards);
  return { ...outer, context: ignoringFailure(context, holds === false ? SWITCHED_OFF : forgives && IGNORED) };
}

/** The place inside a called workflow or action, whose inputs are its defaults and what the caller gives. */
function calling(place: Place, file: string, declared: unknown, given: unknown): Place {
  const defaults = Object.entries(mapping(declared)).map(([name, input]) => [name, mapping(input).default]);
  const inputs = { ...Object.fromEntries(defaults), ...filled(given, place) };
  checkLimit(LIMITS.commandDepth, place.context.trail.length, [file]);
  return { ...place, context: enterFile(place.context, file), known: { ...place.known, inputs } };
}

/** What an action that runs a command for the workflow is told to run. */
function commandOf(action: string, given: Record<string, string>): string {
  if (/\/cargo@/.test(action)) return `cargo ${given.command} ${given.args ?? ''}`;
  const linter = /(golangci-lint|ruff|eslint|pyright|mypy|staticcheck|pre-commit|prek)(-action|\/action)/.exec(
    action,
  )?.[1];
  if (linter) return linter;
  if (action.startsWith('php-actions/phpunit@')) return `phpunit ${given.args ?? ''}`;
  if (/gradle/.test(action)) return `gradle ${given.arguments ?? ''}`;
  return /github-script/.test(action) ? '' : (given.run ?? given.command ?? given.script ?? '');
}

async function stepCalls(project: Project, step: Data, outer: Place, defaults: Data): Promise<Call[]> {
  const place = enter(outer, step);
  const { run, uses = '', shell = '', 'working-directory': folder = '' } = filled({ ...defaults, ...step }, place);
  if (uses.startsWith('./')) {
    const file = (await project.first(resolved('', uses), ['action.yml', 'action.yaml'])) ?? '';
    // An action that uses itself is already being followed.
    if (place.context.trail.includes(file)) return [];
    const action = mapping(await project.data(file));
    const inner = calling(place, file, action.inputs, step.with);
    return stepsCalls(project, dig(action, 'runs', 'steps'), inner, {});
  }
  const script = run ?? commandOf(uses, filled(step.with, place));
  const context = ignoringFailure(
    { ...place.context, cwd: isDynamic(folder) ? '' : resolved('', folder) },
    /^(true|echo|cat)\b/.test(shell) && SWITCHED_OFF,
  );
  const errexit = !/^(ba)?sh .*\{0\}/.test(shell) || / -\w*e|-\w*l/.test(shell);
  project.countAsRead(script.length);
  // An earlier step can override the job's variables, but not the step's own.
  const decided = withKnownBranches(script, filled(step.env, outer));
  const pipefail = shell === 'bash' || shell.includes('pipefail');
  const calls = await callsOfScript(project, decided, context, { errexit, pipefail });
  place.budget.spend(Math.max(0, calls.length - 1));
  return calls;
}

async function stepsCalls(project: Project, steps: unknown[], place: Place, defaults: Data): Promise<Call[]> {
  place.budget.spend(steps.length);
  const calls: Call[][] = [];
  for (const step of steps) calls.push(await stepCalls(project, mapping(step), place, defaults));
  return calls.flat();
}

async function jobCalls(project: Project, workflow: Data, job: Data, place: Place): Promise<Call[]> {
  if (typeof job.uses !== 'string') {
    const defaults = Object.assign({}, ...dig([workflow, job], 'defaults', 'run'));
    return stepsCalls(project, dig(job.steps), place, defaults);
  }
  if (!job.uses.startsWith('./')) {
    const [name = ''] = job.uses.split('@');
    return NAMED_FOR_TESTS.test(name) ? [{ ...place.context, words: [REMOTE_WORKFLOW, name] }] : [];
  }
  const file = resolved('', job.uses);
  if (place.context.trail.includes(file)) return [];
  const called = mapping(await project.data(file));
  const inner = calling(place, file, dig(called, 'on', 'workflow_call', 'inputs')[0], job.with);
  return jobsCalls(project, called, inner);
}

async function jobsCalls(project: Project, workflow: Data, outer: Place): Promise<Call[]> {
  const top = enter(outer, { env: workflow.env });
  const jobs = mapping(workflow.jobs);
  const isSkipped = (name: string): boolean =>
    truth(evaluate(`${mapping(jobs[name]).if ?? true}`, scopeOf(top))) === false;
  const calls: Call[][] = [];
  for (const [id, job] of Object.entries(jobs)) {
    if (!isMapping(job)) continue;
    const waitsInVain = job.if === undefined && texts(job.needs).some(isSkipped);
    const { known: needs, watches = top.context.watches } = await needsOf(job, jobs, isSkipped, !top.context.watches);
    const context = ignoringFailure(
      { ...top.context, watches, job: `${top.context.trail.at(-1)} ${id}` },
      waitsInVain && SWITCHED_OFF,
    );
    for (const matrix of rowsOf(job)) {
      top.budget.spend();
      calls.push(
        await jobCalls(project, workflow, job, enter({ ...top, context, known: { ...top.known, matrix, needs } }, job)),
      );
    }
  }
  return calls.flat();
}

export async function workflowCalls(project: Project, file: string): Promise<Call[]> {
  const workflow = mapping(await project.data(file));
  const context = enterFile(AT_ROOT, file);
  const budget = new Budget(LIMITS.commands);
  const places = triggersOf(workflow.on).map(({ event, ref, guards, watches }): Place => {
    return {
      budget,
      context: { ...context, guards, watches },
      known: { github: { event_name: event, event: { pull_request: { draft: false } }, ref, workspace: '.' } },
    };
  });
  // Such a workflow is still read, so that a finding can say what became of its tests.
  if (places.length === 0)
    places.push({ context: ignoringFailure(context, 'no longer runs for pull requests or pushes'), known: {}, budget });
  return (await Promise.all(places.map((place) => jobsCalls(project, workflow, place)))).flat();
}
