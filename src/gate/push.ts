import { Branches } from '../git/branches.ts';
import { type Change, readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import { GateError } from '../model/error.ts';
import type { Progress } from '../model/progress.ts';
import type { Report } from '../model/report.ts';
import { judge } from './judge.ts';
import { isHandedOff } from './records.ts';
import type { Extent } from './trial.ts';

export interface PushedRef {
  readonly localRef: string;
  readonly localId: string;
  readonly remoteRef: string;
  readonly remoteId: string;
}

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
async function extentFor(change: Change): Promise<Extent> {
  return (await isHandedOff(change)) ? 'static' : 'push';
}

/** Judges each commit that a push would publish, whichever branch is checked out. */
export function checkPush(cwd: string, refs: readonly PushedRef[], progress: Progress): Promise<Report[]> {
  return withRepository(cwd, async (repository) => {
    const branches = await Branches.read(repository);
    const reports: Report[] = [];
    for (const { localRef, localId, remoteRef, remoteId } of refs) {
      // A deletion, a note and a tag on something other than a commit bring no change.
      const commit = remoteRef.startsWith('refs/notes/') ? undefined : await repository.findCommit(localId);
      if (!commit) continue;
      const destination = /^refs\/heads\/(.+)/.exec(remoteRef)?.[1];
      const source = localRef === 'HEAD' ? branches.current : branches.nameOf(localRef);
      const base = await branches.defaultBase(destination ?? source, await repository.findCommit(remoteId));
      // Work that is pushed straight to the base branch is still its own branch's work.
      const toBase = destination !== undefined && (await branches.isBase(destination));
      const branch = toBase ? (source ?? destination) : (destination ?? source);
      const change = await readChange(repository, { base, head: { revision: commit }, branch: branch ?? '' });
      // A tag on a commit that the base already has publishes nothing new.
      if (destination === undefined && change.files.length === 0) continue;
      reports.push((await judge(change, { cwd, extent: await extentFor(change), progress })).report);
    }
    return reports;
  });
}
