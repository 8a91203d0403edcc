// A script that runs in several packages: `pnpm -r test`, `npm test -w cart`, `turbo run test --filter=cart`.

import { enterFile } from '../../config-diff/commands/call.ts';
import { dig, tableAt, texts } from '../../config-diff/formats/data.ts';
import { LimitError } from '../../config-diff/limits.ts';
import { fitsWildcard, folderOf, foldersAbove, isDynamic, resolved, within } from '../../config-diff/path-names.ts';
import { indexByWords, requiredWords } from '../../config-diff/pattern-index.ts';
import type { Project } from '../../config-diff/project.ts';
import type { TaskReader } from '../../config-diff/tools.ts';
import { groupByEach } from '../../model/collections.ts';
import { globProblem, globs, isExclusion } from '../../model/glob.ts';
import { isFlag, splitAtDashes, takeFlag } from '../../shell/words.ts';
import { scriptNamed, WORKSPACES } from './scripts.ts';

interface Member {
  readonly name: string;
  /** From the workspace's root. */
  readonly folder: string;
  readonly scripts: Record<string, unknown>;
}

interface Workspace {
  /** The file that lists the packages. */
  readonly file: string;
  readonly members: readonly Member[];
  readonly byLabel: ReadonlyMap<string, readonly Member[]>;
}

interface Request {
  readonly scripts: readonly string[];
  readonly filters: readonly string[];
  readonly args: readonly string[];
}

const WORKSPACE_FILES = /(^|\/)(package\.json|pnpm-workspace\.yaml)$/;
const FILTER = /^(--filter|-F|--workspace|-w|--scope|--include)$/;
const OTHER_VALUE = /^--(concurrency|workspace-concurrency|cache-dir|log-order|output-logs|reporter|jobs)$/;
/** Filters by dependency or by what changed, which only the run can tell. */
const COMPUTED = /\.\.\.|\[|^--(affected|since)/;

function requestOf(words: readonly string[]): Request | undefined {
  const line = words.join('\0').replace(/^yarn\0workspace\0/, 'yarn\0--filter\0');
  const [manager = '', ...all] = line.replace(/\0workspaces(\0foreach)?\0/, '\0-r\0').split('\0');
  const [own, passed] = splitAtDashes(all);
  const isTaskRunner = manager === 'turbo' || manager === 'lerna';
  // To pnpm, `-w` means the root alone.
  const isWorkspaceWide = own.some((word) => WORKSPACES.test(word) && !(manager === 'pnpm' && word === '-w'));
  const startsTaskRunner = own[0] === 'turbo' || own[0] === 'lerna';
  if (startsTaskRunner) return requestOf(all);
  if (!(isTaskRunner || isWorkspaceWide) || own.some((word) => COMPUTED.test(word) || isDynamic(word)))
    return undefined;

  const wanted = takeFlag(own, FILTER);
  const unwanted = takeFlag(wanted.rest, isTaskRunner || manager === 'yarn' ? /^--(ignore|exclude)$/ : /^$/);
  const filters = [...wanted.values, ...unwanted.values.map((name) => `!${name}`)];
  const rest = takeFlag(unwanted.rest, OTHER_VALUE).rest.filter((word) => !WORKSPACES.test(word));
  if (isTaskRunner) return { scripts: rest.filter((word) => !isFlag(word) && word !== 'run'), filters, args: passed };
  const script = scriptNamed(manager, [...rest, '--', ...passed]);
  return script && { scripts: [script.name], filters, args: script.args };
}

/** The file that lists the packages of the workspace at `root`, and its patterns. */
async function workspaceAt(project: Project, root: string): Promise<{ file: string; patterns: string[] }> {
  const [pnpm, manifest] = [resolved(root, 'pnpm-workspace.yaml'), resolved(root, 'package.json')];
  if (await project.has(pnpm)) return { file: pnpm, patterns: texts(await project.data(pnpm), 'packages') };
  const listed = dig(await project.data(manifest), 'workspaces');
  return { file: manifest, patterns: [...texts(listed), ...texts(listed, 'packages')] };
}

function folderMatcher(file: string, patterns: readonly string[]): (folder: string) => boolean {
  // An empty pattern, or one that leaves the workspace's folder, names no package below it.
  const usable = patterns.filter((one) => !/^!?\s*$|(^!?|[\\/])\.\.([\\/]|$)/.test(one));
  const compiled = usable.map((written) => {
    const pattern = `${written.replace(/^!/, '')}/package.json`;
    const problem = globProblem(pattern);
    if (problem) throw new LimitError(`a workspace pattern cannot be used (${problem})`, [file]);
    return { excludes: isExclusion(written), pattern, matches: globs([pattern]) };
  });
  const candidates = indexByWords(compiled, ({ pattern }) => requiredWords(pattern));
  return (folder) => {
    const manifest = `${folder}/package.json`;
    const matching = candidates(manifest).filter(({ matches }) => matches(manifest));
    return matching.length > 0 && !matching.some(({ excludes }) => excludes);
  };
}

async function membersOf(
  project: Project,
  root: string,
  manifests: readonly string[],
  isMember: (folder: string) => boolean,
): Promise<Member[]> {
  const members = manifests.map(async (manifest): Promise<Member[]> => {
    const folder = within(root, folderOf(manifest));
    if (!folder || !isMember(folder)) return [];
    const data = await project.data(manifest);
    return [{ name: texts(data, 'name')[0] ?? '', folder, scripts: tableAt(data, 'scripts') }];
  });
  return (await Promise.all(members)).flat();
}

/** What a filter can call a package: its name, with or without its scope, its folder, or a folder above that. */
function labelsOf({ name, folder }: Member): Set<string> {
  return new Set([name, name.replace(/^@.*\//, ''), ...foldersAbove(`${folder}/`).map((above) => `${above}/`)]);
}

async function workspaceIn(project: Project, root: string, manifests: readonly string[]): Promise<Workspace> {
  const { file, patterns } = await workspaceAt(project, root);
  const members = patterns.length > 0 ? await membersOf(project, root, manifests, folderMatcher(file, patterns)) : [];
  return { file, members, byLabel: groupByEach(members, labelsOf) };
}

function fitting(filter: string, { members, byLabel }: Workspace): readonly Member[] {
  const pattern = filter.replace(/^\{(.*)\}$/, '$1');
  const folder = `${resolved('', pattern)}/`;
  if (!pattern.includes('*')) return [pattern, folder].flatMap((label) => (label !== '/' && byLabel.get(label)) || []);
  const fitsName = (name: string): boolean =>
    [name, name.replace(/^@.*\//, '')].some((one) => fitsWildcard(pattern, one));
  return members.filter((member) => fitsName(member.name) || fitsWildcard(`${folder}*`, `${member.folder}/`));
}

function picked(workspace: Workspace, filters: readonly string[]): Member[] {
  const wanted = filters.filter((filter) => !isExclusion(filter));
  const unwanted = new Set(filters.filter(isExclusion).flatMap((filter) => fitting(filter.slice(1), workspace)));
  const members = wanted.length === 0 ? workspace.members : wanted.flatMap((filter) => fitting(filter, workspace));
  return [...new Set(members)].filter((member) => !unwanted.has(member));
}

export const workspaceScript: TaskReader = async (project, call) => {
  const request = requestOf(call.words);
  if (!request) return undefined;
  const workspace = await project.fromFiles(WORKSPACE_FILES, call.cwd, (own, paths) => {
    const manifests = paths.filter((path) => path.endsWith('package.json'));
    return workspaceIn(own, call.cwd, manifests);
  });
  if (workspace.members.length === 0 || request.scripts.includes('exec')) return undefined;
  return picked(workspace, request.filters).flatMap(({ folder, scripts }) =>
    request.scripts
      .filter((name) => name in scripts)
      .map((name) => ({
        ...enterFile(call, workspace.file),
        cwd: resolved(call.cwd, folder),
        words: ['npm', 'run', name, '--', ...request.args],
      })),
  );
};
