// A script that runs in several packages: `pnpm -r test`, `npm test -w cart`, `turbo run test --filter=cart`.
import { globProblem, globs } from '../../../model/glob.ts';
import { through } from '../commands/call.ts';
import { isFlag, splitAtDashes, takeFlag } from '../commands/words.ts';
import { dig, tableAt, texts } from '../formats/data.ts';
import { fitsWildcard, folderOf, isDynamic, resolved, within } from '../names.ts';
import type { Project } from '../project.ts';
import { scriptNamed, WORKSPACES } from './npm.ts';
import type { TaskReader } from './task.ts';

interface Member {
  readonly name: string;
  /** From the workspace's root. */
  readonly folder: string;
  readonly scripts: Record<string, unknown>;
}

interface Request {
  readonly scripts: readonly string[];
  readonly filters: readonly string[];
  readonly args: readonly string[];
}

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

function folderMatcher(patterns: readonly string[]): (folder: string) => boolean {
  const matches = globs(patterns.filter((one) => !globProblem(one)).map((one) => `${one}/package.json`));
  return (folder) => matches(`${folder}/package.json`);
}

async function membersOf(project: Project, root: string, patterns: readonly string[]): Promise<Member[]> {
  const isMember = folderMatcher(patterns);
  const members = (await project.manifests()).map(async (manifest): Promise<Member[]> => {
    const folder = within(root, folderOf(manifest));
    if (!folder || !isMember(folder)) return [];
    const data = await project.data(manifest);
    return [{ name: texts(data, 'name')[0] ?? '', folder, scripts: tableAt(data, 'scripts') }];
  });
  return (await Promise.all(members)).flat();
}

/** A filter is a name, which may lack its scope, or a folder. */
function fits(filter: string, { name, folder }: Member): boolean {
  const pattern = filter.replace(/^\{(.*)\}$/, '$1');
  const names = [name, name.replace(/^@.*\//, '')];
  return names.some((one) => fitsWildcard(pattern, one)) || fitsWildcard(`${resolved('', pattern)}/*`, `${folder}/`);
}

function isPicked(member: Member, filters: readonly string[]): boolean {
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  const isWanted = wanted.length === 0 || wanted.some((filter) => fits(filter, member));
  return isWanted && !filters.some((filter) => filter.startsWith('!') && fits(filter.slice(1), member));
}

export const workspaceScript: TaskReader = async (project, call) => {
  const request = requestOf(call.words);
  if (!request) return undefined;
  const { file, patterns } = await workspaceAt(project, call.cwd);
  const members = patterns.length > 0 ? await membersOf(project, call.cwd, patterns) : [];
  if (members.length === 0 || request.scripts.includes('exec')) return undefined;
  return members
    .filter((member) => isPicked(member, request.filters))
    .flatMap(({ folder, scripts }) =>
      request.scripts
        .filter((name) => name in scripts)
        .map((name) => ({
          ...through(call, file),
          cwd: resolved(call.cwd, folder),
          words: ['npm', 'run', name, '--', ...request.args],
        })),
    );
};
