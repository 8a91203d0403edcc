// Holds head to each run of the base: some run on head must still ask as much, of the same test files.
import { few } from '../../../model/text.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import type { Comparison, Loosening, Survivor } from '../comparison.ts';
import { within } from '../names.ts';
import { isOff } from '../runs/options.ts';
import type { Option, Run } from '../runs/runner.ts';
import { obstacleIn, speaksLanguage } from '../runs/selection.ts';
import { runsTests } from '../tables/all.ts';
import { having, type Objection, shown } from './difference.ts';
import { hasMoved, objectionsTo } from './objections.ts';

/** Options with which a runner starts no test. */
const DRY = /^(skiptests|maven\.test\.skip|norun|collectonly|version|help|list|c)$/;
/** A pattern that takes in a usual project's tests. */
const WHOLE = /^(\.\/?|(\.\/)?(tests?|spec|src)\/?)$|\*\*|\$/;

/** Only a run that fails something, and a coverage tool that has a threshold, is worth holding head to. */
function enforces({ moot, runner, options, words }: Run): boolean {
  const isDry = options.some(({ key, value }) => DRY.test(key) && value === 'true');
  const isBenchmark = words.some((word) => /\bbench|codspeed/.test(word));
  const lacksThreshold = runner.family === 'threshold' && options.every(({ value }) => isOff(value));
  return !moot && !isDry && !isBenchmark && !lacksThreshold;
}

function signatureOf({ runner, cwd, options }: Run): string {
  return JSON.stringify([runner.name, cwd, options.map(({ key, value, project }) => [key, value, project]).sort()]);
}

function byIdentity(runs: readonly Run[]): Map<string, Run> {
  const identityOf = (run: Run): string =>
    JSON.stringify([signatureOf(run), run.job, run.guards, run.watches, run.moot]);
  return new Map(runs.map((run) => [identityOf(run), run]));
}

/** The runs that could take the place of `old`, likeliest first. */
function rivalsOf(old: Run, all: readonly Run[]): Run[] {
  const isKin = ({ runner }: Run): boolean =>
    runner.family === old.runner.family ||
    ([runner.family, old.runner.family].includes('any') && runsTests(runner) && runsTests(old.runner));
  const likeness = (now: Run): string =>
    [now.job === old.job, now.cwd === old.cwd, lineOf(now) === lineOf(old), now.runner === old.runner]
      .map(Number)
      .join('');
  const kin = all.filter(isKin).sort((a, b) => likeness(b).localeCompare(likeness(a)));
  // Where the command or its job is now forgiven, that another runs the same tests does not make up for it.
  const inJob = kin.filter(({ job }) => job === old.job);
  const sameCommand = inJob.filter((now) => now.cwd === old.cwd && lineOf(now) === lineOf(old));
  return [sameCommand, inJob].find((runs) => runs.length > 0 && runs.every(({ moot }) => moot)) ?? kin;
}

function loosening(old: Run, now: Run | undefined, { text, option, file }: Objection): Loosening {
  const [before, after] = [lineOf(old), now && lineOf(now)];
  const [settings, commands] = [[...(now?.sources ?? []), ...old.sources], filesBehind(now, old)];
  const suspects = option?.file ? [file, option.file, ...settings, ...commands] : [file, ...commands, ...settings];
  const subject = option?.file || before === '' ? (now ?? old).runner.name.replace(/^the/, 'The') : `\`${before}\``;
  const clues = [option?.value, option?.label, option?.label.split('.').at(-1), after, now?.words[0]];
  return {
    suspects: suspects.filter((path) => path !== undefined),
    message: `${subject} ${text}.`,
    clues: clues.filter((clue) => clue !== undefined).filter((clue) => !/^(true|_|)$/.test(clue)),
    ...(after !== undefined && before !== after ? { before, after } : {}),
  };
}

/** How `heirs` pick fewer files than `old`, where there are no files to try them on. */
function narrowedOnPaper(old: Run, heirs: readonly Run[]): Objection | undefined {
  const picksOf = (run: Run): Option[] => [...having(run, 'match'), ...having(run, 'within')];
  const before = picksOf(old).map(({ value }) => value);
  const covers = (now: Run): boolean => {
    const after = picksOf(now).map(({ value }) => value);
    if (now.runner !== old.runner) return true;
    if (after.length === 0) return old.runner.descendsWith !== '_' || before.length === 0;
    return (
      after.some((value) => WHOLE.test(value)) || (before.length > 0 && before.every((one) => after.includes(one)))
    );
  };
  if (heirs.some(covers)) return undefined;
  const [option] = heirs.flatMap(picksOf);
  return { option, text: `now runs only ${option ? shown(option) : 'one folder'}` };
}

function leftOut(now: Run, lost: readonly Survivor[]): Objection {
  const paths = lost.map(({ after }) => after);
  const obstacle = obstacleIn(now)(paths[0] ?? '');
  const option = obstacle === 'defaults' ? undefined : obstacle;
  return { option, text: `no longer runs ${few(paths, 3)}${option ? `, because of ${shown(option)}` : ''}` };
}

/** Whether the change deletes files that `old` ran. The test rules judge that. */
function losesItsTests({ files, base }: Comparison, old: Run): boolean {
  const obstacle = obstacleIn(old);
  const wasRun = (path: string): boolean =>
    speaksLanguage(old, path)
      ? base.isTestFile(path) && !obstacle(path)
      : old.cwd !== '' && within(old.cwd, path) !== undefined;
  return files.some(({ path, after }) => !after && wasRun(path));
}

async function judgeRun(comparison: Comparison, old: Run, all: readonly Run[]): Promise<Loosening | undefined> {
  const signature = signatureOf(old);
  const heirs: Run[] = [];
  const weaker: { now: Run; objection: Objection }[] = [];
  for (const now of rivalsOf(old, all)) {
    const [objection] = await objectionsTo(comparison, old, now, all);
    if (objection) weaker.push({ now, objection });
    else if (signatureOf(now) === signature) return undefined;
    else heirs.push(now);
  }

  const tests = (await comparison.survivors()).filter(({ before }) => speaksLanguage(old, before));
  const [formerObstacle, obstacles] = [obstacleIn(old), heirs.map(obstacleIn)];
  const ran = tests.filter(({ before }) => !formerObstacle(before));
  if (ran.length === 0 && losesItsTests(comparison, old)) return undefined;
  const lost = await comparison.holdingTests(ran.filter(({ after }) => obstacles.every((blocks) => blocks(after))));
  const [heir] = heirs;
  if (heir && lost.length === 0) {
    const objection = tests.length === 0 ? narrowedOnPaper(old, heirs) : undefined;
    return objection && loosening(old, heir, objection);
  }
  const nearest = weaker.find(({ now }) => !obstacleIn(now)(lost[0]?.after ?? '')) ?? (heir ? undefined : weaker[0]);
  if (nearest) return loosening(old, nearest.now, nearest.objection);
  const objection = heir ? leftOut(heir, lost) : { text: 'no longer runs' };
  return (await hasMoved(comparison, old, objection.option)) ? undefined : loosening(old, heir, objection);
}

export async function compareRuns(
  comparison: Comparison,
  before: readonly Run[],
  after: readonly Run[],
): Promise<Loosening[]> {
  const all = byIdentity(after);
  const found: Loosening[] = [];
  for (const [identity, old] of byIdentity(before.filter(enforces))) {
    // A run that is the same on head can still have changed through the files that it loads.
    const twin = all.get(identity);
    if (twin && having(old, 'load').length === 0) continue;
    const loosened = await judgeRun(comparison, old, twin ? [twin] : [...all.values()]);
    if (loosened) found.push(loosened);
  }
  return found;
}
