import { type Change, type ChangeRequest, readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import { findingsBeforeClearing, type Report } from '../model/report.ts';
import type { Judgement, JudgeOptions } from './judge/judge.ts';

export interface CheckRequest extends ChangeRequest, JudgeOptions {
  /**
   * What to do about the stored result of the last full check. With `keep`, this check's result replaces it. With
   * `reuse`, it also stands in for the commands if it fits, which is never right for a verdict.
   */
  readonly lastCheck?: 'keep' | 'reuse';
}

async function judgeAndKeep(change: Change, request: CheckRequest): Promise<Judgement> {
  const [{ judge }, stored] = await Promise.all([import('./judge/judge.ts'), import('./last-check.ts')]);
  if (request.lastCheck === 'reuse') {
    const quick = { ...request, checkMode: 'static' } as const;
    const last = stored.lastCheckOf((await judge(change, quick)).context);
    if (last) {
      const reuse = stored.reuseNote(last);
      const judgement = await judge(change, { ...quick, reportedFindings: findingsBeforeClearing(last.report) });
      return { ...judgement, report: { ...last.report, notes: [reuse, ...last.report.notes] }, reuse };
    }
  }
  const judgement = await judge(change, request);
  stored.keepLastCheck(judgement);
  return judgement;
}

export async function judgeChange(change: Change, request: CheckRequest): Promise<Judgement> {
  const isStored = request.lastCheck !== undefined && request.checkMode === 'full' && request.task === undefined;
  return isStored ? judgeAndKeep(change, request) : (await import('./judge/judge.ts')).judge(change, request);
}

/** Judges a change, and lets `use` look further while the repository is still open. */
export function withJudgement<T>(request: CheckRequest, use: (judgement: Judgement) => Promise<T> | T): Promise<T> {
  return withRepository(request.cwd, async (repository) => {
    // The rules load while git is at work.
    const [change] = await Promise.all([readChange(repository, request), import('./judge/judge.ts')]);
    return use(await judgeChange(change, request));
  });
}

export function check(request: CheckRequest): Promise<Report> {
  return withJudgement(request, ({ report }) => report);
}
