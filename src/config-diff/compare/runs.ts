// Holds head to each run of the base: some run on head must still ask as much, of the same test files.

import { groupByEach } from '../../model/collections.ts';
import { listSome } from '../../model/text.ts';
import { builtCopiesOf, isInOutputFolder } from '../build-output.ts';
import { memoized } from '../cache.ts';
import { filesBehind, lineOf } from '../commands/call.ts';
import type { Comparison, KeptTestFile, Loosening } from '../comparison.ts';
import { Budget, LIMITS, withFiles } from '../limits.ts';
import { foldersAbove } from '../path-names.ts';
import { indexByPath } from '../pattern-index.ts';
import { UNKNOWN_RUNNERS } from '../runs/families.ts';
import { isOff, listsOption } from '../runs/options.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { POSITIONAL } from '../runs/runner.ts';
import { exclusionFinderFor, isInLanguageOf, reachOf, wordsOfArguments } from '../runs/selection.ts';
import { byIdentity, Candidates, signatureOf } from './candidates.ts';
import { describeOption, optionsWithEffect, type Weakening } from './difference.ts';
import { firstWeakening, hasMoved } from './weakenings.ts';

/** Options with which no runner starts a test. */
const DRY_RUN_OPTIONS = ['version', 'help', 'list'];
const BENCHMARK = /\bbench|codspeed/;
const FEW_ARGUMENTS = 16;
/** A pattern that takes in a usual project's tests. */
const WHOLE = /^(\.\/?|(\.\/)?(tests?|spec|src)\/?)$|\*\*|\$/;

/** Only a run that fails something, and a coverage tool that has a threshold, is worth holding head to. */
function enforces({ ignoredReason, runner, options, words }: RunnerInvocation): boolean {
  const dryRunOptions = [...DRY_RUN_OPTIONS, ...(runner.dryRunOptions ?? [])];
  const isDry = options.some(({ key, value }) => value === 'true' && listsOption(dryRunOptions, key));
  const isBenchmark = words.some((word) => BENCHMARK.test(word));
  const lacksThreshold = runner.family.checks === 'coverage' && options.every(({ value }) => isOff(value));
  return !ignoredReason && !isDry && !isBenchmark && !lacksThreshold;
}

function loosening(
  old: RunnerInvocation,
  now: RunnerInvocation | undefined,
  { text, option, file }: Weakening,
): Loosening {
  const [before, after] = [lineOf(old), now && lineOf(now)];
  const [settings, commands] = [[...(now?.sources ?? []), ...old.sources], filesBehind([now, old])];
  commands.push(...(now?.sourcedFiles ?? []), ...(old.sourcedFiles ?? []));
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

/** How `successors` pick fewer files than `old`, where there are no files to try them on. */
function narrowerPatterns(old: RunnerInvocation, successors: readonly RunnerInvocation[]): Weakening | undefined {
  const picksOf = (run: RunnerInvocation): Option[] => [
    ...optionsWithEffect(run, 'match'),
    ...optionsWithEffect(run, 'within'),
  ];
  const before = picksOf(old).map(({ value }) => value);
  const covers = (now: RunnerInvocation): boolean => {
    const after = picksOf(now).map(({ value }) => value);
    const kept = new Set(after);
    if (now.runner !== old.runner) return true;
    if (after.length === 0) return old.runner.descendsWith !== POSITIONAL || before.length === 0;
    return after.some((value) => WHOLE.test(value)) || (before.length > 0 && before.every((one) => kept.has(one)));
  };
  if (successors.some(covers)) return undefined;
  const [option] = successors.flatMap(picksOf);
  return { option, text: `now runs only ${option ? describeOption(option) : 'one folder'}` };
}

function leftOut(now: RunnerInvocation, lost: readonly KeptTestFile[]): Weakening {
  const paths = lost.map(({ after }) => after);
  const exclusion = exclusionFinderFor(now)(paths[0] ?? '');
  const option = exclusion === 'defaults' ? undefined : exclusion;
  return {
    option,
    text: `no longer runs ${listSome(paths, 3)}${option ? `, because of ${describeOption(option)}` : ''}`,
  };
}

const deletedByFolder = memoized(({ files }: Comparison) =>
  groupByEach(
    files.filter(({ after }) => !after).map(({ path }) => path),
    foldersAbove,
  ),
);

/** Whether the change deletes files that `old` ran. The test rules judge that. */
function losesItsTests(comparison: Comparison, old: RunnerInvocation): boolean {
  const exclusion = exclusionFinderFor(old);
  const wasRun = (path: string): boolean =>
    isInLanguageOf(old, path)
      ? comparison.base.isTestFile(path) && !exclusion(path)
      : old.cwd !== '' && path.startsWith(`${old.cwd}/`);
  return deletedByFolder(comparison).get(reachOf(old))?.some(wasRun) ?? false;
}

const fileIndex = memoized((files: readonly KeptTestFile[]) => indexByPath(files, ({ before }) => before));

/** Fewer of `files` to try `run` on, where it names a few. A project may have a command for each of thousands of files. */
function shortlist(files: readonly KeptTestFile[], run: RunnerInvocation): readonly KeptTestFile[] {
  const lists = wordsOfArguments(run);
  if (lists.length === 0 || lists.length > FEW_ARGUMENTS) return files;
  const found = lists.map(fileIndex(files));
  return found.every((some) => some !== undefined) ? [...new Set(found.flat())] : files;
}

/** The test files that `old` ran, and that head still has. */
async function filesRunBy(comparison: Comparison, old: RunnerInvocation): Promise<KeptTestFile[]> {
  const exclusion = exclusionFinderFor(old);
  const inReach = await comparison.keptTestFilesIn(old.runner.family === UNKNOWN_RUNNERS ? '' : reachOf(old));
  return shortlist(inReach, old).filter(({ before }) => isInLanguageOf(old, before) && !exclusion(before));
}

/** Leaves out of the `lost` files the built copies of tests that still run. */
async function withoutBuiltCopies(
  comparison: Comparison,
  lost: readonly KeptTestFile[],
  isLost: (file: KeptTestFile) => boolean,
): Promise<readonly KeptTestFile[]> {
  if (!lost.some(({ after }) => isInOutputFolder(after))) return lost;
  const running = (await comparison.keptTestFiles()).filter((file) => !isLost(file));
  const isBuiltCopy = builtCopiesOf(running.map(({ after }) => after));
  return lost.filter(({ after }) => !isBuiltCopy(after));
}

/** `candidates` are some of `all` the runs on head. */
async function judgeAgainst(
  comparison: Comparison,
  old: RunnerInvocation,
  candidates: readonly RunnerInvocation[],
  all: readonly RunnerInvocation[],
): Promise<Loosening | undefined> {
  const successors: RunnerInvocation[] = [];
  const weaker: { now: RunnerInvocation; weakening: Weakening }[] = [];
  for (const now of candidates) {
    const weakening = await firstWeakening(comparison, old, now, all);
    if (weakening) weaker.push({ now, weakening });
    else if (signatureOf(now) === signatureOf(old)) return undefined;
    else successors.push(now);
  }

  const ran = await filesRunBy(comparison, old);
  if (ran.length === 0 && losesItsTests(comparison, old)) return undefined;
  const isLost = ({ after }: KeptTestFile): boolean => successors.every((now) => exclusionFinderFor(now)(after));
  const lost = await comparison.holdingTests(await withoutBuiltCopies(comparison, ran.filter(isLost), isLost));
  const [successor] = successors;
  if (successor && lost.length === 0) {
    const hasFiles =
      ran.length > 0 || (await comparison.keptTestFiles()).some(({ before }) => isInLanguageOf(old, before));
    const weakening = hasFiles ? undefined : narrowerPatterns(old, successors);
    return weakening && loosening(old, successor, weakening);
  }
  const nearest =
    weaker.find(({ now }) => !exclusionFinderFor(now)(lost[0]?.after ?? '')) ?? (successor ? undefined : weaker[0]);
  if (nearest) return loosening(old, nearest.now, nearest.weakening);
  const weakening = successor ? leftOut(successor, lost) : { text: 'no longer runs' };
  return (await hasMoved(comparison, old, weakening.option)) ? undefined : loosening(old, successor, weakening);
}

/** More candidates can only take more of the old run's work over, so the first choice that leaves nothing out decides. */
async function judgeRun(
  comparison: Comparison,
  old: RunnerInvocation,
  candidates: Candidates,
  pairs: Budget,
): Promise<Loosening | undefined> {
  let loosened: Loosening | undefined;
  for (const choice of candidates.choicesFor(old)) {
    pairs.spend(choice.length);
    loosened = await judgeAgainst(comparison, old, choice, candidates.all);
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
  const candidates = new Candidates([...all.values()]);
  const pairs = new Budget(LIMITS.pairsOfRuns);
  const found: Loosening[] = [];
  for (const [identity, old] of byIdentity(before.filter(enforces))) {
    // A run that is the same on head can still have changed through the files that it loads.
    const unchanged = all.get(identity);
    if (unchanged && optionsWithEffect(old, 'load').length === 0) continue;
    const judged = unchanged
      ? judgeAgainst(comparison, old, [unchanged], [unchanged])
      : judgeRun(comparison, old, candidates, pairs);
    const loosened = await judged.catch((error) => {
      throw withFiles(error, [...old.sources, ...filesBehind([old])]);
    });
    if (loosened) found.push(loosened);
  }
  return found;
}
