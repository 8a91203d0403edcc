// Reads the workflows as they are, whoever wrote them, for the mistakes that leave a check green or red for good.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isMapping } from '../../model/digest.ts';
import type { DoctorResult } from '../../model/doctor-result.ts';
import { listOf } from '../../model/schema.ts';
import { parseYaml } from '../../model/yaml.ts';
import { namesIn, readText } from '../../system/files.ts';
import type { Site } from '../files/managed.ts';
import { PARTS } from './action-copy.ts';
import { isElsewhere } from './remote.ts';
import { proveRequired } from './required-check.ts';
import { CHECK_NAME } from './workflow-text.ts';

type Mapping = Record<string, unknown>;

/** A step that runs the Action. */
interface Use {
  readonly path: string;
  readonly workflow: Mapping;
  readonly id: string;
  readonly job: Mapping;
  readonly step: Mapping;
  readonly inputs: Mapping;
}

type Flaw = readonly [status: 'failed' | 'warning', message: string, remedy: string];

const FOLDER = '.github/workflows';
const mapping = (value: unknown): Mapping => (isMapping(value) ? value : {});
const isOn = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(`${value}`);

function usesIn(root: string): Use[] {
  const paths = namesIn(join(root, FOLDER)).flatMap((name) => (/\.ya?ml$/.test(name) ? `${FOLDER}/${name}` : []));
  return paths.flatMap((path) => {
    const workflow = mapping(parseYaml(readText(join(root, path)) ?? '').value?.data);
    // A hosted copy may have any name, and then the step that confirms or reruns gives it away.
    const named = JSON.stringify(workflow).match(/(?<="uses":")[^"]+(?=","with":\{"role":"(confirm|rerun)")/)?.[0];
    return Object.entries(mapping(workflow.jobs)).flatMap(([id, job]) => {
      const steps = listOf(mapping(job).steps).map(mapping);
      const ours = steps.filter(({ uses }) => /agent-gate/i.test(`${uses}`) || (named && uses === named));
      return ours.map((step) => ({ path, workflow, id, job: mapping(job), step, inputs: mapping(step.with) }));
    });
  });
}

function triggers({ on }: Mapping): Mapping {
  return isMapping(on) ? on : Object.fromEntries(listOf(on).map((event) => [event, null]));
}

function flawsOf(root: string, judge: Use, confirmer?: Use): Flaw[] {
  const { path, workflow, id, job, step, inputs } = judge;
  const last = confirmer ?? judge;
  const earlier = listOf(job.steps).slice(0, listOf(job.steps).indexOf(step));
  const events = triggers(workflow);
  const trigger = mapping(events.pull_request);
  const permissions = job.permissions ?? workflow.permissions;
  const uses = `${step.uses}`;
  const flaws: readonly (Flaw | false)[] = [
    uses.startsWith('./.agent-gate/') &&
      !['action.yml', 'main', ...PARTS].every((name) => existsSync(join(root, uses, name))) && [
        'failed',
        `${path} runs ${uses}, which is missing or incomplete.`,
        'Run `agent-gate init`.',
      ],
    confirmer !== undefined &&
      !/\balways\(\)/.test(`${confirmer.job.if}`) && [
        'failed',
        `Job ${confirmer.id} in ${path} is skipped when ${id} fails or is stopped, and a skipped job passes a required check.`,
        'Give it `if: always()`.',
      ],
    [last.job, last.step].some((one) => isOn(one['continue-on-error'])) && [
      'failed',
      `Job ${last.id} in ${path} has \`continue-on-error\`, so it passes whatever the verdict.`,
      'Remove that. To try the gate out, set `mode: observe` in the policy.',
    ],
    ('paths' in trigger || 'paths-ignore' in trigger) && [
      'failed',
      `${path} runs only for some paths, so other pull requests are not judged.`,
      'Remove the path filter.',
    ],
    isOn(inputs.static) && ['warning', `Job ${id} in ${path} is static, so no tests run.`, 'Remove `static`.'],
    (permissions === undefined || /write/.test(JSON.stringify(permissions))) && [
      'warning',
      `Job ${id} in ${path} runs a pull request's code with a token that may write.`,
      'Give it read permissions only, and leave the writing to a job with `role: confirm`.',
    ],
    confirmer === undefined &&
      earlier.some((one) => 'run' in mapping(one)) && [
        'warning',
        `Job ${id} in ${path} runs commands before the gate, so an install script in a pull request could switch it off.`,
        'Require a job with `role: confirm`, as the workflow that `agent-gate init` writes has.',
      ],
    !listOf(trigger.types).includes('edited') && [
      'warning',
      `${path} does not run again when a pull request gets another base.`,
      'Give `pull_request` the types opened, synchronize, reopened and edited.',
    ],
    !('issue_comment' in events && 'pull_request_review' in events) && [
      'warning',
      `In ${path}, an approval does not start the check again.`,
      'Add a job with `role: rerun` on issue_comment and pull_request_review.',
    ],
  ];
  return flaws.filter((flaw) => flaw !== false);
}

/** The names under which the job, or one that sums it up, can be required. */
function checkNames({ workflow, id }: Use): string[] {
  const jobs = Object.entries(mapping(workflow.jobs)).map(([key, job]) => [key, mapping(job)] as const);
  const judging = jobs.filter(([key, job]) => key === id || listOf(job.needs).includes(id));
  return judging.map(([key, { name = key }]) => (`${name}`.includes(`'${CHECK_NAME}'`) ? CHECK_NAME : `${name}`));
}

export async function proveWorkflow(site: Site): Promise<DoctorResult[]> {
  const id = 'workflow';
  const uses = usesIn(site.root);
  const judges = uses.filter(
    ({ inputs, workflow }) => (inputs.role ?? 'judge') === 'judge' && 'pull_request' in triggers(workflow),
  );
  const main = judges.find(({ inputs }) => !isOn(inputs.static)) ?? judges[0];
  if (!main) {
    const elsewhere = await isElsewhere(site);
    const message = 'No valid GitHub workflow runs the gate on pull requests, and hooks can be skipped.';
    const remedy = elsewhere ? 'Run `agent-gate check` in your CI.' : 'Run `agent-gate init`, or mend the workflow.';
    return [{ id, status: elsewhere ? 'skipped' : 'failed', message, remedy }];
  }
  const confirmer = uses.find(({ path, inputs }) => path === main.path && inputs.role === 'confirm');
  const flaws = flawsOf(site.root, main, confirmer).map(([status, message, remedy]) => ({
    id,
    status,
    message,
    remedy,
  }));
  return [
    ...(flaws.length > 0 ? flaws : [{ id, status: 'ok', message: `${main.path} judges every pull request.` } as const]),
    await proveRequired(site, main.path, checkNames(confirmer ?? main)),
  ];
}
