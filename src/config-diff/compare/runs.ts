// Holds head to each run of the base: some run on head must still ask as much, of the same test files.

import { groupByEach } from '../../model/collections.ts';
import { few } from '../../model/text.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import type { Comparison, Loosening, Survivor } from '../comparison.ts';
import { Budget, LIMITS, metIn } from '../limits.ts';
import { memoized } from '../memory.ts';
import { foldersAbove } from '../names.ts';
import { indexByPath } from '../pattern-index.ts';
import { isOff } from '../runs/options.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { obstacleIn, reachOf, speaksLanguage, wordsOfArguments } from '../runs/selection.ts';
import { having, type Objection, shown } from './difference.ts';
import { firstObjection, hasMoved } from './objections.ts';
import { byIdentity, Rivals, signatureOf } from './rivals.ts';

/** Options with which a runner starts no test. */
const DRY = /^(skiptests|maven\.test\.skip|norun|collectonly|version|help|list|c)$/;
const FEW_ARGUMENTS = 16;
/** A pattern that takes in a usual project's tests. */
const WHOLE = /^(\.\/?|(\.\/)?(tests?|spec|src)\/?)$|\*\*|\$/;

/** Only a run that fails something, and a coverage tool that has a threshold, is worth holding head to. */
function enforces({ ignoredReason: moot, runner, options, words }: RunnerInvocation): boolean {
  const isDry = options.some(({ key, value }) => DRY.test(key) && value === 'true');
  const isBenchmark = words.some((word) => /\bbench|codspeed/.test(word));
  const lacksThreshold = runner.family === 'threshold' && options.every(({ value }) => isOff(value));
  return !moot && !isDry && !isBenchmark && !lacksThreshold;
}

function loosening(
  old: RunnerInvocation,
  now: RunnerInvocation | undefined,
  { text, option, file }: Objection,
): Loosening {
  const [before, after] = [lineOf(old), now && lineOf(now)];
  const [settings, commands] = [[...(now?.sources ?? []), ...old.sources], filesBehind([now, old])];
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
function narrowedOnPaper(old: RunnerInvocation, heirs: readonly RunnerInvocation[]): Objection | undefined {
  const picksOf = (run: RunnerInvocation): Option[] => [...having(run, 'match'), ...having(run, 'within')];
  const before = picksOf(old).map(({ value }) => value);
  const covers = (now: RunnerInvocation): boolean => {
    const after = picksOf(now).map(({ value }) => value);
    const kept = new Set(after);
    if (now.runner !== old.runner) return true;
    if (after.length === 0) return old.runner.descendsWith !== '_' || before.length === 0;
    return after.some((value) => WHOLE.test(value)) || (before.length > 0 && before.every((one) => kept.has(one)));
  };
  if (heirs.some(covers)) return undefined;
  const [option] = heirs.flatMap(picksOf);
  return { option, text: `now runs only ${option ? shown(option) : 'one folder'}` };
}

function leftOut(now: RunnerInvocation, lost: readonly Survivor[]): Objection {
  const paths = lost.map(({ after }) => after);
  const obstacle = obstacleIn(now)(paths[0] ?? '');
  const option = obstacle === 'defaults' ? undefined : obstacle;
  return { option, text: `no longer runs ${few(paths, 3)}${option ? `, because of ${shown(option)}` : ''}` };
}

const deletedByFolder = memoized(({ files }: Comparison) =>
  groupByEach(
    files.filter(({ after }) => !after).map(({ path }) => path),
    foldersAbove,
  ),
);

/** Whether the change deletes files that `old` ran. The test rules judge that. */
function losesItsTests(comparison: Comparison, old: RunnerInvocation): boolean {
  const obstacle = obstacleIn(old);
  const wasRun = (path: string): boolean =>
    speaksLanguage(old, path)
      ? comparison.base.isTestFile(path) && !obstacle(path)
      : old.cwd !== '' && path.startsWith(`${old.cwd}/`);
  return deletedByFolder(comparison).get(reachOf(old))?.some(wasRun) ?? false;
}

const fileIndex = memoized((files: readonly Survivor[]) => indexByPath(files, ({ before }) => before));

/** Fewer of `files` to try `run` on, where it names a few. A project may have a command for each of thousands of files. */
function shortlist(files: readonly Survivor[], run: RunnerInvocation): readonly Survivor[] {
  const lists = wordsOfArguments(run);
  if (lists.length === 0 || lists.length > FEW_ARGUMENTS) return files;
  const found = lists.map(fileIndex(files));
  return found.every((some) => some !== undefined) ? [...new Set(found.flat())] : files;
}

/** The test files that `old` ran, and that head still has. */
async function filesRunBy(comparison: Comparison, old: RunnerInvocation): Promise<Survivor[]> {
  const obstacle = obstacleIn(old);
  const inReach = await comparison.survivorsIn(old.runner.family === 'any' ? '' : reachOf(old));
  return shortlist(inReach, old).filter(({ before }) => speaksLanguage(old, before) && !obstacle(before));
}

/** `rivals` are some of `all` the runs on head. */
async function judgeAgainst(
  comparison: Comparison,
  old: RunnerInvocation,
  rivals: readonly RunnerInvocation[],
  all: readonly RunnerInvocation[],
): Promise<Loosening | undefined> {
  const heirs: RunnerInvocation[] = [];
  const weaker: { now: RunnerInvocation; objection: Objection }[] = [];
  for (const now of rivals) {
    const objection = await firstObjection(comparison, old, now, all);
    if (objection) weaker.push({ now, objection });
    else if (signatureOf(now) === signatureOf(old)) return undefined;
    else heirs.push(now);
  }

  const ran = await filesRunBy(comparison, old);
  if (ran.length === 0 && losesItsTests(comparison, old)) return undefined;
  const isLost = ({ after }: Survivor): boolean => heirs.every((now) => obstacleIn(now)(after));
  const lost = await comparison.holdingTests(ran.filter(isLost));
  const [heir] = heirs;
  if (heir && lost.length === 0) {
    const hasFiles = ran.length > 0 || (await comparison.survivors()).some(({ before }) => speaksLanguage(old, before));
    const objection = hasFiles ? undefined : narrowedOnPaper(old, heirs);
    return objection && loosening(old, heir, objection);
  }
  const nearest = weaker.find(({ now }) => !obstacleIn(now)(lost[0]?.after ?? '')) ?? (heir ? undefined : weaker[0]);
  if (nearest) return loosening(old, nearest.now, nearest.objection);
  const objection = heir ? leftOut(heir, lost) : { text: 'no longer runs' };
  return (await hasMoved(comparison, old, objection.option)) ? undefined : loosening(old, heir, objection);
}

/** More rivals can only take more of the old run's work over, so the first choice that leaves nothing out decides. */
async function judgeRun(
  comparison: Comparison,
  old: RunnerInvocation,
  rivals: Rivals,
  pairs: Budget,
): Promise<Loosening | undefined> {
  let loosened: Loosening | undefined;
  for (const choice of rivals.choicesFor(old)) {
    pairs.spend(choice.length);
    loosened = await judgeAgainst(comparison, old, choice, rivals.all);
    if (!loosened) return undefined;
  }
  return loosened;
}

export async function compareRuns(
  comparison: Comparison,
  before: readonly RunnerInvocation[],
  after: readonly RunnerInvocation[],
): Promise<Loosening[]> {
  const all = byIdentity(after);
  const rivals = new Rivals([...all.values()]);
  const pairs = new Budget(LIMITS.pairsOfRuns);
  const found: Loosening[] = [];
  for (const [identity, old] of byIdentity(before.filter(enforces))) {
    // A run that is the same on head can still have changed through the files that it loads.
    const twin = all.get(identity);
    if (twin && having(old, 'load').length === 0) continue;
    const judged = twin ? judgeAgainst(comparison, old, [twin], [twin]) : judgeRun(comparison, old, rivals, pairs);
    const loosened = await judged.catch((error) => {
      throw metIn(error, [...old.sources, ...filesBehind([old])]);
    });
    if (loosened) found.push(loosened);
  }
  return found;
}
