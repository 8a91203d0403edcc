// Finds the runs on head that could take the place of a run on base.
import { sha256 } from '../../../model/digest.ts';
import { filterId, lineOf } from '../commands/call.ts';
import { grouped, memoized } from '../memory.ts';
import type { Run } from '../runs/runner.ts';
import { runsTests } from '../tables/all.ts';

/** Equal for two runs that are set up alike. */
export const signatureOf = memoized(({ runner, cwd, options }: Run) => {
  const settings = options.map(({ key, value, project }) => JSON.stringify([key, value, project]));
  return sha256(JSON.stringify([runner.name, cwd, settings.sort()]));
});

/** Equal for two runs that are set up alike and count in the same circumstances. */
export const identityOf = memoized((run: Run) =>
  JSON.stringify([signatureOf(run), run.job, run.guards, run.watches && filterId(run.watches), run.moot]),
);

export function byIdentity(runs: readonly Run[]): Map<string, Run> {
  return new Map(runs.map((run) => [identityOf(run), run]));
}

const commandOf = memoized((run: Run) => lineOf(run));
const jobKey = ({ job }: Run): string => job ?? '';
const folderKey = (run: Run): string => `${jobKey(run)}\0${run.cwd}`;
const commandKey = (run: Run): string => `${folderKey(run)}\0${commandOf(run)}`;

function firstPathKey({ cwd, options }: Run): string {
  return `${cwd}\0${options.find(({ key }) => key === '_')?.value ?? ''}`;
}

function areKin(old: Run, now: Run): boolean {
  const [was, is] = [old.runner, now.runner];
  return was.family === is.family || ([was.family, is.family].includes('any') && runsTests(was) && runsTests(is));
}

function likeliestFirst(old: Run, runs: readonly Run[]): Run[] {
  const likeness = (now: Run): number =>
    8 * Number(now.job === old.job) +
    4 * Number(now.cwd === old.cwd) +
    2 * Number(commandOf(now) === commandOf(old)) +
    Number(now.runner === old.runner);
  return runs.filter((now) => areKin(old, now)).sort((a, b) => likeness(b) - likeness(a));
}

export class Rivals {
  readonly all: readonly Run[];
  readonly #groups = memoized((keyOf: (run: Run) => string) => grouped(this.all, keyOf));

  constructor(all: readonly Run[]) {
    this.all = all;
  }

  #sharing(old: Run, keyOf: (run: Run) => string): readonly Run[] {
    return this.#groups(keyOf).get(keyOf(old)) ?? [];
  }

  /** Ever wider choices of rivals. An honest change mostly needs the first, so the others are made on demand. */
  *choicesFor(old: Run): Generator<Run[]> {
    // Where the command or its job is now forgiven, that another runs the same tests does not make up for it.
    for (const keyOf of [commandKey, jobKey]) {
      const runs = this.#sharing(old, keyOf);
      if (runs.some((now) => areKin(old, now)) && runs.every((now) => now.moot || !areKin(old, now))) {
        const sameFiles = this.#sharing(old, firstPathKey).filter(
          (now) => keyOf(now) === keyOf(old) && areKin(old, now),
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
