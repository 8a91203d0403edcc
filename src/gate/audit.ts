import { Branches } from '../git/branches.ts';
import { lastMainlineCommits, type MainlineCommit } from '../git/history.ts';
import { type Repository, withRepository } from '../git/repository.ts';
import type { Audit, AuditedCommit } from '../model/audit.ts';
import { GateError, messageOf } from '../model/error.ts';
import { expectLongRun } from '../system/engine.ts';
import { judge } from './judge/judge.ts';

export interface AuditRequest {
  readonly cwd: string;
  /** The newest commit to judge; HEAD if left out. */
  readonly revision?: string;
  readonly last: number;
  readonly onProgress: (done: number, total: number) => void;
}

/** While one commit waits for git, others are parsed. */
const AT_ONCE = 8;

async function tipOf(repository: Repository, revision?: string): Promise<string> {
  if (revision !== undefined) return (await (await Branches.read(repository)).resolve(revision)).commit;
  const head = await repository.findCommit('HEAD');
  if (!head) throw new GateError('This branch has no commit yet, so there is no history to audit.');
  return head;
}

async function judgeCommit({ id: commit, subject, read }: MainlineCommit, cwd: string): Promise<AuditedCommit> {
  try {
    const { report } = await judge(await read(), { cwd, checkMode: 'static' });
    return { commit, subject, verdict: report.verdict, findings: report.findings };
  } catch (error) {
    return { commit, subject, verdict: 'error', findings: [], error: { message: messageOf(error) } };
  }
}

/** Judges each of the last first-parent commits against its parent, statically. */
export function audit({ cwd, revision, last, onProgress }: AuditRequest): Promise<Audit> {
  expectLongRun();
  return withRepository(cwd, async (repository) => {
    const mainline = await lastMainlineCommits(repository, await tipOf(repository, revision), last);
    const commits: AuditedCommit[] = [];
    const queue = mainline.entries();
    let done = 0;
    const work = async (): Promise<void> => {
      for (const [index, commit] of queue) {
        commits[index] = await judgeCommit(commit, cwd);
        onProgress(++done, mainline.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return { version: 1, commits };
  });
}
