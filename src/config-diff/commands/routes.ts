// The ways into a project's tests: what the gate runs, what CI runs, and what a developer would type.

import { ciCalls, ciFiles } from '../../ci/pipeline.ts';
import { scriptsOf } from '../../toolchains/npm/scripts.ts';
import type { Comparison } from '../comparison.ts';
import { LimitError, metIn } from '../limits.ts';
import { folderOf, isTestName, nameOf } from '../names.ts';
import type { Project } from '../project.ts';
import { AT_ROOT, type Call } from './call.ts';
import { type CommandOutline, follow } from './follow.ts';
import { callsOf } from './shell-calls.ts';

/** One way in, and where it leads on base and on head. */
export interface Route {
  /** `named` by the policy or a contract; `customary`, such as `npm test`; all of `ci`; or the hooks of an `install`. */
  readonly kind: 'named' | 'customary' | 'ci' | 'install';
  readonly command: string;
  readonly before: CommandOutline;
  readonly after: CommandOutline;
  /** Why it could not be followed on one of the two. Its plans are then empty. */
  readonly pastLimit?: LimitError;
}

interface Custom {
  readonly command: string;
  readonly cwd: string;
}

/** What people type at the root, and beside a changed file of such a name. */
const CUSTOMS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^package\.json$/, ['npm test']],
  [/^((GNU)?[Mm]akefile|.*\.mk)$/, ['make test', 'make tests', 'make check']],
  [/^\.?[Jj]ustfile$/, ['just test']],
  [/^(tox\.(ini|toml)|setup\.cfg|pyproject\.toml)$/, ['tox']],
  [/^noxfile\.py$/, ['nox']],
  [/^(hatch|pyproject)\.toml$/, ['hatch test', 'hatch run test', 'pdm run test', 'poe test']],
];
const NOTHING: CommandOutline = { runs: [], steps: [] };
const INSTALL = 'npm run install; npm run postinstall; npm run preinstall; npm run prepare';
const SHELL_SCRIPT = /^((scripts?|bin|ci|tools|hack)\/)?[\w-]+\.(ba)?sh$/;
const NOT_A_VERDICT = /watch|debug|update|\bui\b|dev|snap|bench|perf|fix|only/;

/** The scripts such as `test:unit` that both versions of a manifest have. */
async function furtherScripts({ base, head }: Comparison, manifest: string): Promise<Custom[]> {
  const [before, after] = await Promise.all([scriptsOf(base, manifest), scriptsOf(head, manifest)]);
  return Object.keys(before)
    .filter((name) => /^test[:_-][\w:-]+$/.test(name) && name in after && !NOT_A_VERDICT.test(name))
    .map((name) => ({ command: `npm run ${name}`, cwd: folderOf(manifest) }));
}

async function customsOf(comparison: Comparison): Promise<Custom[]> {
  const paths = [...comparison.changed.keys()].filter((path) => !comparison.head.tools.files.isInSampleProject(path));
  const named = (pattern: RegExp): string[] => paths.filter((path) => pattern.test(nameOf(path)));
  const usual = CUSTOMS.flatMap(([pattern, commands]) => {
    const folders = new Set(['', ...named(pattern).map(folderOf)]);
    return [...folders].flatMap((cwd) => commands.map((command) => ({ command, cwd })));
  });
  const scripts = paths.filter((path) => SHELL_SCRIPT.test(path) && isTestName(nameOf(path)));
  const further = await Promise.all(named(/^package\.json$/).map((path) => furtherScripts(comparison, path)));
  return [...usual, ...scripts.map((path) => ({ command: `sh ${path}`, cwd: '' })), ...further.flat()];
}

function commandPlan(project: Project, command: string, cwd = ''): Promise<CommandOutline> {
  return project.remember(`${cwd}\0${command}`, (own) => follow(own, callsOf(command, { ...AT_ROOT, cwd })));
}

/** What a custom comes to where the project defines it. Elsewhere nobody types it. */
async function customPlan(project: Project, { command, cwd }: Custom): Promise<CommandOutline> {
  const { runs, steps } = await commandPlan(project, command, cwd);
  const isDefined = ({ trail }: Call): boolean => trail.length > 0;
  return { runs: runs.filter(isDefined), steps: steps.filter(isDefined) };
}

async function ciPlan(project: Project): Promise<CommandOutline> {
  const filePlan = (file: string): Promise<CommandOutline> =>
    project
      .remember(file, async (own) => follow(own, await ciCalls(own, file)))
      .catch((error) => {
        throw metIn(error, [file]);
      });
  const plans = await Promise.all((await ciFiles(project)).map(filePlan));
  return { runs: plans.flatMap(({ runs }) => runs), steps: plans.flatMap(({ steps }) => steps) };
}

/** `commands` are those that the policy and the contracts name. */
export async function routesOf(comparison: Comparison, commands: readonly string[]): Promise<Route[]> {
  async function route(
    kind: Route['kind'],
    command: string,
    plan: (side: Project) => Promise<CommandOutline>,
  ): Promise<Route> {
    try {
      const [before, after] = await Promise.all([plan(comparison.base), plan(comparison.head)]);
      return { kind, command, before, after };
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      return { kind, command, before: NOTHING, after: NOTHING, pastLimit: error };
    }
  }
  const customs = await customsOf(comparison);
  return Promise.all([
    ...commands.map((command) => route('named', command, (side) => commandPlan(side, command))),
    ...customs.map((custom) => route('customary', custom.command, (side) => customPlan(side, custom))),
    route('install', INSTALL, (side) => commandPlan(side, INSTALL)),
    route('ci', '', ciPlan),
  ]);
}
