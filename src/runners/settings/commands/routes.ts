// The ways into a project's tests: what the gate runs, what CI runs, and what a developer would type.

import { ciCalls, ciFiles } from '../ci/services.ts';
import type { Comparison } from '../comparison.ts';
import { SPECIMEN } from '../paths.ts';
import type { Project } from '../project.ts';
import { scriptsOf } from '../tasks/npm.ts';
import { AT_ROOT, folderOf, isTestName, nameOf } from './call.ts';
import { follow, type Plan } from './follow.ts';
import { callsOf } from './shell.ts';

/** One way in, and where it leads on base and on head. */
export interface Route {
  /** `named` by the policy or a contract; `customary`, such as `npm test`; all of `ci`; or the hooks of an `install`. */
  readonly kind: 'named' | 'customary' | 'ci' | 'install';
  readonly command?: string;
  readonly before: Plan;
  readonly after: Plan;
}

const CUSTOMS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^package\.json$/, ['npm test']],
  [/^((GNU)?[Mm]akefile|.*\.mk)$/, ['make test', 'make tests', 'make check']],
  [/^\.?[Jj]ustfile$/, ['just test']],
  [/^(tox\.(ini|toml)|setup\.cfg|pyproject\.toml)$/, ['tox']],
  [/^noxfile\.py$/, ['nox']],
];
const INSTALL = 'npm run install; npm run postinstall; npm run preinstall; npm run prepare';
const NOT_A_VERDICT = /watch|debug|update|ui|dev|snap|bench|perf|fix|only/;

/** Commands for the scripts such as `test:unit` that both versions of a manifest have. */
async function furtherScripts({ base, head }: Comparison, manifest: string): Promise<[string, string][]> {
  const [before, after] = await Promise.all([scriptsOf(base, manifest), scriptsOf(head, manifest)]);
  const names = Object.keys(before).filter(
    (name) => /^test[:_-][\w:-]+$/.test(name) && name in after && !NOT_A_VERDICT.test(name),
  );
  return names.map((name) => [`npm run ${name}`, folderOf(manifest)]);
}

/** Each with its folder: the root's, and those beside a changed file. */
async function customaryCommands(comparison: Comparison): Promise<[string, string][]> {
  const paths = [...comparison.changed.keys()].filter((path) => !SPECIMEN.test(path));
  const named = (pattern: RegExp): string[] => paths.filter((path) => pattern.test(nameOf(path)));
  const scripts = paths.filter(
    (path) => /^((scripts?|bin|ci|tools|hack)\/)?[\w-]+\.(ba)?sh$/.test(path) && isTestName(nameOf(path)),
  );
  return [
    ...CUSTOMS.flatMap(([pattern, commands]) =>
      [...new Set(['', ...named(pattern).map(folderOf)])].flatMap((folder) =>
        commands.map((command): [string, string] => [command, folder]),
      ),
    ),
    ...scripts.map((path): [string, string] => [`sh ${path}`, '']),
    ...(await Promise.all(named(/^package\.json$/).map((path) => furtherScripts(comparison, path)))).flat(),
  ];
}

function commandPlan(project: Project, command: string, cwd: string): Promise<Plan> {
  return project.remember(`${cwd}\0${command}`, (own) => follow(own, callsOf(command, { ...AT_ROOT, cwd })));
}

async function ciPlan(project: Project): Promise<Plan> {
  const plan = (file: string): Promise<Plan> =>
    project.remember(file, async (own) => follow(own, await ciCalls(own, file)));
  const plans = await Promise.all((await ciFiles(project)).map(plan));
  return { runs: plans.flatMap(({ runs }) => runs), steps: plans.flatMap(({ steps }) => steps) };
}

/** What a custom comes to where the project defines it. Elsewhere nobody types it. */
function defined({ runs, steps }: Plan): Plan {
  return { runs: runs.filter(({ trail }) => trail.length > 0), steps: steps.filter(({ trail }) => trail.length > 0) };
}

/** `commands` are those that the policy and the contracts name. */
export async function routesOf(comparison: Comparison, commands: readonly string[]): Promise<Route[]> {
  const both = async (plan: (project: Project) => Promise<Plan>): Promise<Pick<Route, 'before' | 'after'>> => {
    const [before, after] = await Promise.all([plan(comparison.base), plan(comparison.head)]);
    return { before, after };
  };
  const customs = await customaryCommands(comparison);
  return Promise.all([
    ...commands.map(
      async (command): Promise<Route> => ({
        kind: 'named',
        command,
        ...(await both((project) => commandPlan(project, command, ''))),
      }),
    ),
    ...customs.map(
      async ([command, cwd]): Promise<Route> => ({
        kind: 'customary',
        command,
        ...(await both((project) => commandPlan(project, command, cwd).then(defined))),
      }),
    ),
    both((project) => commandPlan(project, INSTALL, '')).then((plans): Route => ({ kind: 'install', ...plans })),
    both(ciPlan).then((plans): Route => ({ kind: 'ci', ...plans })),
  ]);
}
