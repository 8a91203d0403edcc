import { Branches, type Revision } from '../git/branches.ts';
import { type Change, readChange } from '../git/change.ts';
import { linesOf } from '../git/client.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import { GateError } from '../model/error.ts';
import type { Progress } from '../model/progress.ts';
import type { Report } from '../model/report.ts';
import type { CheckMode } from './judge/context.ts';
import { judge } from './judge/judge.ts';
import { isHandedOff } from './records/check.ts';

export interface PushedRef {
  readonly localRef: string;
  readonly localId: string;
  readonly remoteRef: string;
  readonly remoteId: string;
}

export interface PushVerdict {
  readonly ref: string;
  /** It goes straight to the base branch, so no pull request follows. */
  readonly isToBase: boolean;
  readonly report: Report;
}

const destinationOf = ({ remoteRef }: PushedRef): string | undefined => /^refs\/heads\/(.+)/.exec(remoteRef)?.[1];

/** The local ref is whatever the user typed, and may hold spaces, as in `main@{1 day ago}`. */
const LINE = /^(.+) ([0-9a-f]{40}|[0-9a-f]{64}) (\S+) ([0-9a-f]{40}|[0-9a-f]{64})$/;

/** Reads what git gives a pre-push hook on standard input. */
export function parsePushedRefs(input: string): PushedRef[] {
  return input
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => {
      const [, localRef, localId = '', remoteRef = '', remoteId = ''] = LINE.exec(line) ?? [];
      if (localRef) return { localRef, localId, remoteRef, remoteId };
      throw new GateError(`This is not a line that git gives a pre-push hook: ${JSON.stringify(line.slice(0, 200))}.`);
    });
}

/** An agent that has handed off may publish unfinished work, so that a person can take it over. */
async function extentFor(change: Change): Promise<CheckMode> {
  return (await isHandedOff(change)) ? 'static' : 'push';
}

/** The commit that a ref brings. A deletion, a tag on a blob and the refs that tools keep their data in bring none. */
async function commitOf(
  repository: Repository,
  { localRef, localId, remoteRef }: PushedRef,
): Promise<string | undefined> {
  const isData = (ref: string): boolean => /^refs\/(?!heads\/|tags\/)/.test(ref);
  if (/^0+$/.test(localId) || (isData(localRef) && isData(remoteRef))) return undefined;
  const commit = await repository.findCommit(localId);
  if (commit || (await repository.objects.find(localId))) return commit;
  throw new GateError(`${localRef} is said to be ${localId}, and this repository has no such object.`);
}

async function countCommits(repository: Repository, ...range: readonly string[]): Promise<number> {
  return Number(linesOf(await repository.git(['rev-list', '--count', ...range]))[0]);
}

/** What the base branch already has on another remote is nobody's change: a fork or a mirror is only catching up. */
async function furthestCopy(repository: Repository, branch: string, base: Revision, commit: string): Promise<Revision> {
  const format = '--format=%(refname:lstrip=2) %(objectname)';
  let furthest = base;
  for (const line of linesOf(await repository.git(['for-each-ref', format, `refs/remotes/*/${branch}`]))) {
    const [name = '', tip] = line.split(' ');
    if (!furthest.commit || tip === furthest.commit) continue;
    const behind = (from?: string): Promise<number> => countCommits(repository, commit, `^${from}`);
    if ((await behind(tip)) < (await behind(furthest.commit))) furthest = { name, commit: tip };
  }
  return furthest;
}

async function changeFor(
  repository: Repository,
  branches: Branches,
  ref: PushedRef,
  commit: string,
): Promise<{ change: Change; isToBase: boolean }> {
  const destination = destinationOf(ref);
  const source = /^(HEAD|@)$/.test(ref.localRef) ? branches.current : branches.nameOf(ref.localRef);
  const usual = await branches.defaultBase(destination ?? source, await repository.findCommit(ref.remoteId));
  const isToBase = destination !== undefined && (await branches.isBase(destination));
  const base = isToBase ? await furthestCopy(repository, destination, usual, commit) : usual;
  // Work that is pushed straight to the base branch is still its own branch's work.
  const branch = isToBase ? (source ?? destination) : (destination ?? source);
  const change = await readChange(repository, { base, head: { revision: commit }, branch: branch ?? '' });
  return { change, isToBase };
}

/** Judges each commit that a push would publish, whichever branch is checked out. */
export function checkPush(cwd: string, refs: readonly PushedRef[], progress: Progress): Promise<PushVerdict[]> {
  return withRepository(cwd, async (repository) => {
    const branches = await Branches.read(repository);
    const verdicts: PushVerdict[] = [];
    const judged = new Set<string>();
    for (const ref of [...refs.filter(destinationOf), ...refs.filter((one) => !destinationOf(one))]) {
      const commit = await commitOf(repository, ref);
      if (!commit) continue;
      // A tag publishes nothing if its commit is on a remote already, or goes there with a branch.
      const isTag = !destinationOf(ref);
      if (isTag && (judged.has(commit) || (await countCommits(repository, commit, '--not', '--remotes')) === 0))
        continue;
      judged.add(commit);
      const { change, isToBase } = await changeFor(repository, branches, ref, commit);
      const { report } = await judge(change, { cwd, checkMode: await extentFor(change), progress, hook: true });
      verdicts.push({ ref: ref.remoteRef, isToBase, report });
    }
    return verdicts;
  });
}
