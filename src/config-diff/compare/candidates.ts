// Finds the runs on head that could take the place of a run on base.

import { groupBy } from '../../model/collections.ts';
import { sha256 } from '../../model/digest.ts';
import { memoized } from '../cache.ts';
import { filterId, lineOf } from '../commands/call.ts';
import { runsTests, UNKNOWN_RUNNERS } from '../runs/families.ts';
import type { RunnerInvocation } from '../runs/runner.ts';
import { POSITIONAL } from '../runs/runner.ts';

/** Equal for two runs that are set up alike. */
export const signatureOf = memoized(({ runner, cwd, options }: RunnerInvocation) => {
  const settings = options.map(({ key, value, project }) => JSON.stringify([key, value, project]));
  return sha256(JSON.stringify([runner.name, cwd, settings.sort()]));
});

/** Equal for two runs that are set up alike and count in the same circumstances. */
export const identityOf = memoized((run: RunnerInvocation) =>
  JSON.stringify([signatureOf(run), run.job, run.guards, run.watches && filterId(run.watches), run.ignoredReason]),
);

export function byIdentity(runs: readonly RunnerInvocation[]): Map<string, RunnerInvocation> {
  return new Map(runs.map((run) => [identityOf(run), run]));
}

const commandOf = memoized((run: RunnerInvocation) => lineOf(run));
const jobKey = ({ job }: RunnerInvocation): string => job ?? '';
const folderKey = (run: RunnerInvocation): string => `${jobKey(run)}\0${run.cwd}`;
const commandKey = (run: RunnerInvocation): string => `${folderKey(run)}\0${commandOf(run)}`;

function firstPathKey({ cwd, options }: RunnerInvocation): string {
  return `${cwd}\0${options.find(({ key }) => key === POSITIONAL)?.value ?? ''}`;
}

function canReplace(old: RunnerInvocation, now: RunnerInvocation): boolean {
  if (old.runner.family === now.runner.family) return true;
  const isOneUnknown = old.runner.family === UNKNOWN_RUNNERS || now.runner.family === UNKNOWN_RUNNERS;
  return isOneUnknown && runsTests(old.runner) && runsTests(now.runner);
}

function likeliestFirst(old: RunnerInvocation, runs: readonly RunnerInvocation[]): RunnerInvocation[] {
  const likeness = (now: RunnerInvocation): number =>
    8 * Number(now.job === old.job) +
    4 * Number(now.cwd === old.cwd) +
    2 * Number(commandOf(now) === commandOf(old)) +
    Number(now.runner === old.runner);
  return runs.filter((now) => canReplace(old, now)).sort((a, b) => likeness(b) - likeness(a));
}

export class Candidates {
  readonly all: readonly RunnerInvocation[];
  readonly #groups = memoized((keyOf: (run: RunnerInvocation) => string) => groupBy(this.all, keyOf));

  constructor(all: readonly RunnerInvocation[]) {
    this.all = all;
  }

  #sharing(old: RunnerInvocation, keyOf: (run: RunnerInvocation) => string): readonly RunnerInvocation[] {
    return this.#groups(keyOf).get(keyOf(old)) ?? [];
  }

  /** Ever wider choices of candidates. An honest change mostly needs the first, so the others are made on demand. */
  *choicesFor(old: RunnerInvocation): Generator<RunnerInvocation[]> {
    // If the command or its job may now fail freely, another job that runs the same tests does not make up for that.
    for (const keyOf of [commandKey, jobKey]) {
      const runs = this.#sharing(old, keyOf);
      if (runs.some((now) => canReplace(old, now)) && runs.every((now) => now.ignoredReason || !canReplace(old, now))) {
        const sameFiles = this.#sharing(old, firstPathKey).filter(
          (now) => keyOf(now) === keyOf(old) && canReplace(old, now),
        );
        yield likeliestFirst(old, keyOf === jobKey && sameFiles.length > 0 ? sameFiles : runs);
        return;
      }
    }
    for (const keyOf of [signatureOf, commandKey, firstPathKey, folderKey]) {
      const runs = likeliestFirst(old, this.#sharing(old, keyOf));
      if (runs.length > 0 && runs.length < this.all.length) yield runs;
    }
    yield likeliestFirst(old, this.all);
  }
}
