import { type ChangeRequest, readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import type { Report } from '../model/report.ts';
import type { Judgement, JudgeOptions } from './judge/judge.ts';

export type CheckRequest = ChangeRequest & JudgeOptions;

/** Judges a change, and lets `use` look further while the repository is still open. */
export function withJudgement<T>(request: CheckRequest, use: (judgement: Judgement) => Promise<T> | T): Promise<T> {
  return withRepository(request.cwd, async (repository) => {
    // The rules load while git is at work.
    const [change, { judge }] = await Promise.all([readChange(repository, request), import('./judge/judge.ts')]);
    return use(await judge(change, request));
  });
}

export function check(request: CheckRequest): Promise<Report> {
  return withJudgement(request, ({ report }) => report);
}
