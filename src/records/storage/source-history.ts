// Answers from git where a record's source went. Without git, or where git cannot tell, a source has gone nowhere.
import type { Change } from '../../git/change.ts';
import { directGitClient, type Git } from '../../git/client.ts';
import { changesAlongside, changesBetween, type PathChange, removalsOf } from '../../git/file-history.ts';
import { GateError } from '../../model/error.ts';
import { gitEnvironment } from '../../system/environment.ts';
import type { SourceHistory } from './file-store.ts';

interface Starting {
  readonly git: Git;
  readonly commit?: string;
  /** What has changed since `commit`, which counts before anything in the log. */
  readonly pending: readonly PathChange[];
}

const COMMITS_SEARCHED = 20;

function unlessGitFails<T>(answer: Promise<T[]>): Promise<T[]> {
  return answer.catch((error: unknown) => {
    if (error instanceof GateError) return [];
    throw error;
  });
}

function historyFrom(start: () => Promise<Starting>): SourceHistory {
  let started: Promise<Starting> | undefined;
  const ask = async (inLog: (git: Git, commit: string) => Promise<PathChange[]>): Promise<PathChange[]> => {
    started ??= start();
    const { git, commit, pending } = await started;
    return [...pending, ...(commit ? await unlessGitFails(inLog(git, commit)) : [])];
  };
  return {
    async removalsOf(paths) {
      const changes = await unlessGitFails(ask((git, commit) => removalsOf(git, commit, paths)));
      const removals = changes.filter(({ path, becomes }) => becomes !== path);
      const latest = new Map(removals.toReversed().map(({ path, becomes }) => [path, becomes]));
      return new Map(paths.filter((path) => latest.has(path)).map((path) => [path, latest.get(path)]));
    },
    async changedWith(paths) {
      const changes = await unlessGitFails(
        ask((git, commit) => changesAlongside(git, commit, paths, COMMITS_SEARCHED)),
      );
      return [...new Set(changes.flatMap(({ becomes }) => becomes ?? []))];
    },
  };
}

async function uncommitted({ repository, head, headCommit }: Change): Promise<PathChange[]> {
  if (headCommit) return changesBetween(repository.git, headCommit, head.id);
  return (await head.list()).map(({ path }) => ({ path, becomes: path }));
}

export function historyOfChange(change: Change): SourceHistory {
  return historyFrom(async () => {
    const { repository, fork, head, headCommit } = change;
    // One commit may add a copy and the next delete the original, which only the whole change shows as a rename.
    const whole = await changesBetween(repository.git, fork.id, head.id);
    const pending = [...whole.filter(({ becomes }) => becomes), ...(await uncommitted(change))];
    return { git: repository.git, commit: headCommit, pending };
  });
}

export function historyOfWorkingTree(root: string): SourceHistory {
  return historyFrom(async () => {
    const [{ withRepository }, { readChange }] = await Promise.all([
      import('../../git/repository.ts'),
      import('../../git/change.ts'),
    ]);
    return withRepository(root, async (repository) => {
      const change = await readChange(repository, { base: 'HEAD' });
      const git = directGitClient(root, gitEnvironment());
      return { git, commit: change.headCommit, pending: await uncommitted(change) };
    });
  });
}
