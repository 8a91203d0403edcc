// The ways into a project's tests: what the gate runs, what CI runs, and what a developer would type.
import type { Comparison } from '../comparison.ts';
import { LimitError, withFiles } from '../limits.ts';
import { folderOf, isTestName, nameOf } from '../path-names.ts';
import type { Project } from '../project.ts';
import { runsTests } from '../runs/families.ts';
import type { PipelineReader } from '../tools.ts';
import { AT_ROOT, type Call } from './call.ts';
import { type CommandOutline, follow } from './follow.ts';
import { callsOf } from './shell-calls.ts';

type EntryPointKind =
  /** A command that the policy or a contract names. */
  | 'named'
  /** A command that people type, such as `npm test`. */
  | 'usual'
  /** All of CI. */
  | 'ci'
  /** The scripts that run when dependencies are installed. */
  | 'install';

interface Origin {
  readonly kind: EntryPointKind;
  readonly command: string;
  readonly cwd?: string;
  /** It runs a project's other jobs too, such as building its manual. Only the tests among those count. */
  readonly runsOtherJobs?: boolean;
}

/** One way in, and where it leads on base and on head. */
export interface EntryPoint extends Origin {
  readonly before: CommandOutline;
  readonly after: CommandOutline;
  /** Why it could not be followed on one of the two. Its outlines are then empty. */
  readonly pastLimit?: LimitError;
}

const NOTHING: CommandOutline = { runs: [], steps: [] };
/** A shell script at the root, or in one of the usual folders for scripts. */
const SHELL_SCRIPT = /^((scripts?|bin|ci|tools|hack)\/)?[\w-]+\.(ba)?sh$/;
/** For example `test.sh`, `run_all_tests.sh` and `unit-tests.sh`, but not `test-login.sh`. */
const RUNS_ALL_TESTS = /^(run[_-]?)?((all|unit|py)[_-]?)?(tests?|specs?)([_-]all)?\./i;

/** What people type at the root, and beside each changed file that defines such a command. */
async function usualOrigins(comparison: Comparison): Promise<Origin[]> {
  const { tools } = comparison.head;
  const paths = [...comparison.changed.keys()].filter((path) => !tools.files.isInSampleProject(path));
  const common: Origin[] = [];
  const further: Origin[] = [];
  for (const usual of tools.all('usualCommands')) {
    const { commands, runsOtherJobs } = usual;
    const files = paths.filter((path) => usual.definedIn.test(nameOf(path)));
    for (const cwd of new Set(['', ...files.map(folderOf)])) {
      for (const command of commands) common.push({ kind: 'usual', command, cwd, runsOtherJobs });
    }
    for (const file of files) {
      const found = (await usual.further?.(comparison, file)) ?? [];
      for (const command of found) further.push({ kind: 'usual', command, cwd: folderOf(file) });
    }
  }
  return [...common, ...further];
}

/** A script that nothing calls is a way in only if its name says that it runs all tests, and the base has no other way. */
async function scriptOrigins({ base, changed }: Comparison, others: readonly EntryPoint[]): Promise<Origin[]> {
  const scripts = [...changed.keys()].filter((path) => SHELL_SCRIPT.test(path));
  if (scripts.length === 0) return [];
  const unread = await Promise.all(base.tools.all('unreadPipelines').map((path) => base.textIfSmall(path)));
  const isCalled = (path: string): boolean =>
    unread.some((text) => text?.includes(path)) ||
    others.some(({ before }) => before.steps.some(({ trail }) => trail.includes(path)));
  const hasOtherWay = others.some(({ before }) => before.runs.some(({ runner }) => runsTests(runner)));
  return scripts
    .filter((path) => (isCalled(path) ? isTestName(nameOf(path)) : !hasOtherWay && RUNS_ALL_TESTS.test(nameOf(path))))
    .map((path): Origin => ({ kind: 'usual', command: `sh ${path}` }));
}

function outlineOfPipeline(project: Project, reader: PipelineReader, file: string): Promise<CommandOutline> {
  return project
    .remember(file, async (own) => follow(own, await reader.calls(own, file)))
    .catch((error) => {
      throw withFiles(error, [file]);
    });
}

async function outlineOfCi(project: Project): Promise<CommandOutline> {
  const byService = project.tools.all('pipelines').map(async (reader) => {
    const files = await reader.files(project);
    return Promise.all(files.map((file) => outlineOfPipeline(project, reader, file)));
  });
  const outlines = (await Promise.all(byService)).flat();
  return { runs: outlines.flatMap(({ runs }) => runs), steps: outlines.flatMap(({ steps }) => steps) };
}

async function outlineOf(project: Project, { kind, command, cwd = '' }: Origin): Promise<CommandOutline> {
  if (kind === 'ci') return outlineOfCi(project);
  const outline = await project.remember(`${cwd}\0${command}`, (own) =>
    follow(own, callsOf(command, { ...AT_ROOT, cwd })),
  );
  if (kind !== 'usual') return outline;
  // Where the project does not define such a command, nobody types it.
  const isDefined = ({ trail }: Call): boolean => trail.length > 0;
  return { runs: outline.runs.filter(isDefined), steps: outline.steps.filter(isDefined) };
}

export async function followOnBothSides({ base, head }: Comparison, origin: Origin): Promise<EntryPoint> {
  try {
    const [before, after] = await Promise.all([outlineOf(base, origin), outlineOf(head, origin)]);
    return { ...origin, before, after };
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    return { ...origin, before: NOTHING, after: NOTHING, pastLimit: error };
  }
}

/** `commands` are those that the policy and the contracts name. */
export async function entryPointsOf(comparison: Comparison, commands: readonly string[]): Promise<EntryPoint[]> {
  const installScripts = comparison.head.tools.all('installScripts');
  const origins: Origin[] = [
    ...commands.map((command): Origin => ({ kind: 'named', command })),
    ...(await usualOrigins(comparison)),
    ...installScripts.map((command): Origin => ({ kind: 'install', command })),
    { kind: 'ci', command: '', runsOtherJobs: true },
  ];
  const followAll = (some: readonly Origin[]): Promise<EntryPoint[]> =>
    Promise.all(some.map((origin) => followOnBothSides(comparison, origin)));
  const entryPoints = await followAll(origins);
  return [...entryPoints, ...(await followAll(await scriptOrigins(comparison, entryPoints)))];
}
