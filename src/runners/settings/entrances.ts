// The ways into a project's tests: what the gate runs, what CI runs, and what a developer would type.
import { AT_ROOT, type Call, folderOf, isTestName, nameOf } from './call.ts';
import { ciCalls } from './ci/services.ts';
import type { Comparison } from './comparison.ts';
import { SPECIMEN } from './paths.ts';
import type { Project } from './project.ts';
import { callsOf } from './shell.ts';
import { scriptsOf } from './tasks/npm.ts';

export interface Entrance {
  /** `check`: one command, whose linters and own scripts count too. `ci`: many jobs, of which only the tests count. */
  readonly kind: 'check' | 'ci';
  /** Nobody is known to run it, so it may go if CI or the gate still runs its tests. */
  readonly isCustom?: true;
  calls(project: Project): Promise<Call[]>;
}

const CUSTOMS: readonly (readonly [RegExp, string])[] = [
  [/^package\.json$/, 'npm test'],
  [/^((GNU)?[Mm]akefile|.*\.mk)$/, 'make test'],
  [/^((GNU)?[Mm]akefile|.*\.mk)$/, 'make check'],
  [/^((GNU)?[Mm]akefile|.*\.mk)$/, 'make tests'],
  [/^\.?[Jj]ustfile$/, 'just test'],
  [/^(tox\.(ini|toml)|setup\.cfg|pyproject\.toml)$/, 'tox'],
  [/^noxfile\.py$/, 'nox'],
];
const NOT_A_VERDICT = /watch|debug|update|ui|dev|snap|bench|perf|fix|only/;

function typed(command: string, cwd = ''): Entrance {
  return { kind: 'check', isCustom: true, calls: async () => callsOf(command, { ...AT_ROOT, cwd }) };
}

/** The scripts such as `test:unit` that both versions of a manifest have. */
async function namedScripts({ base, head }: Comparison, manifest: string): Promise<Entrance[]> {
  const [before, after] = await Promise.all([scriptsOf(base, manifest), scriptsOf(head, manifest)]);
  const names = Object.keys(before).filter(
    (name) => /^test[:_-][\w:-]+$/.test(name) && name in after && !NOT_A_VERDICT.test(name),
  );
  return names.map((name) => typed(`npm run ${name}`, folderOf(manifest)));
}

/** `commands` are those that the policy and the contracts name. */
export async function entrancesOf(comparison: Comparison, commands: readonly string[]): Promise<Entrance[]> {
  const paths = [...comparison.changed].filter((path) => !SPECIMEN.test(path));
  const folders = (pattern: RegExp): string[] => [
    ...new Set(['', ...paths.filter((path) => pattern.test(nameOf(path))).map(folderOf)]),
  ];
  const scripts = paths.filter(
    (path) => /^((scripts?|bin|ci|tools|hack)\/)?[\w-]+\.(ba)?sh$/.test(path) && isTestName(nameOf(path)),
  );
  const named = await Promise.all(
    paths.filter((path) => nameOf(path) === 'package.json').map((path) => namedScripts(comparison, path)),
  );
  return [
    ...commands.map((command): Entrance => ({ ...typed(command), isCustom: undefined })),
    ...CUSTOMS.flatMap(([pattern, command]) => folders(pattern).map((folder) => typed(command, folder))),
    ...scripts.map((path) => typed(`sh ${path}`)),
    ...named.flat(),
    { kind: 'ci', calls: (project) => ciCalls(project, () => comparison.base.paths()) },
  ];
}
