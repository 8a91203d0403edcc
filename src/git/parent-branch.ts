// Stacked branches: finds the branch that another was cut from, and makes it that one's base.
import { shellWord } from '../model/text.ts';
import { Branches, baseSettingOf } from './branches.ts';
import type { Change } from './change.ts';
import { linesOf } from './client.ts';
import type { Repository } from './repository.ts';

export interface ParentBranch {
  readonly name: string;
  readonly commit: string;
  /** The reflog says that the branch was cut from it. Otherwise its tip is merely one of the branch's commits. */
  readonly isCertain: boolean;
}

const CREATED = /^(\w+) branch: Created from (.+)$/;

export function settingCommand(branch: string, base: string): string {
  return `git config ${shellWord(baseSettingOf(branch))} ${shellWord(base)}`;
}

/** Each line is a commit and what happened. The oldest comes last. */
async function reflogOf({ git }: Repository, ref: string, words: string): Promise<string[]> {
  const args = [
    'log',
    '--walk-reflogs',
    '--no-show-signature',
    '--format=%H %gs',
    '-F',
    `--grep-reflog=${words}`,
    ref,
    '--',
  ];
  return linesOf(await git(args, { answers: [128] }));
}

/** What the user named, or had checked out, when they made `branch`. */
async function startingPointOf(repository: Repository, branch: string): Promise<string | undefined> {
  const creation = (await reflogOf(repository, `refs/heads/${branch}`, 'branch: Created from ')).at(-1);
  const [, commit, source] = CREATED.exec(creation ?? '') ?? [];
  if (source !== 'HEAD') return source;
  const start = `${commit} checkout: moving from `;
  const end = ` to ${branch}`;
  const move = (await reflogOf(repository, 'HEAD', end)).findLast(
    (line) => line.startsWith(start) && line.endsWith(end),
  );
  return move?.slice(start.length, -end.length);
}

/** Another branch, some of whose commits count as part of `change` only because the change's branch was cut from it. */
export async function cutFrom({
  repository,
  branch,
  base,
  commits,
  headCommit,
}: Change): Promise<ParentBranch | undefined> {
  const branches = await Branches.read(repository);
  if (branch === undefined || !headCommit || !branches.localTip(branch)) return undefined;
  const judged = new Set(commits.map(({ id }) => id));
  const isOther = (name?: string): name is string =>
    name !== undefined && name !== branch && name !== branches.nameOf(base.name);

  const start = await startingPointOf(repository, branch);
  const name = start && branches.nameOf(start);
  if (start && isOther(name)) {
    const { commit } = await branches.resolve(start);
    const [shared = ''] = linesOf(await repository.git(['merge-base', headCommit, commit], { answers: [1] }));
    if (judged.has(shared)) return { name, commit, isCertain: true };
  }
  const tips = branches
    .tips()
    .filter((tip) => isOther(tip.name) && tip.commit !== headCommit && judged.has(tip.commit));
  const nearest = commits.findLast(({ id }) => tips.some(({ commit }) => commit === id));
  const tip = tips.find(({ commit }) => commit === nearest?.id);
  return tip && { ...tip, isCertain: false };
}

/** Makes `typed` the base of the checked-out branch. Returns its name, unless it is no other branch or the base already. */
export async function setBase(repository: Repository, typed: string): Promise<string | undefined> {
  const branches = await Branches.read(repository);
  await branches.resolve(typed);
  const [branch, name] = [branches.current, branches.nameOf(typed)];
  if (!branch || !name || name === branch) return undefined;
  // A setting that names a deleted branch is an error, and is what this replaces.
  const present = await branches.targetOf(branch).catch(() => undefined);
  if (present && branches.nameOf(present) === name) return undefined;
  await repository.git(['config', '--local', baseSettingOf(branch), name]);
  return name;
}
