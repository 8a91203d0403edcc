// `source.untested`: finds the changed lines that no test checks, by putting a small fault into each.

import { posix } from 'node:path';
import { languageOf } from '../../languages/index.ts';
import { formatDuration } from '../../model/duration.ts';
import type { LineEvidence } from '../../model/evidence.ts';
import type { Observation } from '../../model/finding.ts';
import { isInFolderNamed } from '../../model/fixtures.ts';
import { count, listSome } from '../../model/text.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { sourceUntested, type UntestedLine } from '../../rules/source.ts';
import type { SourceTree } from '../../source-diff/source-tree.ts';
import { describeMutation, type Target, targetsIn } from '../../source-diff/targets.ts';
import { TooComplex } from '../../syntax/parser.ts';
import type { PassedJob, Runs } from '../commands/runs.ts';
import { changedSource } from '../source/changed-lines.ts';
import { sourceTreeOf } from '../source/versions.ts';
import { likeliestBatch, type Suite, suitesOf, writtenBatch } from './batches.ts';
import { mutantBudget } from './budget.ts';
import { Reach } from './reach.ts';
import { MutantSearch, type Trial } from './search.ts';
import { Workers } from './workers.ts';

/** No budget gets through more, so the further files are not even parsed. A note says so. */
const MAX_TARGETS = 5000;
/** Code that helps to build or explain a project. Its tests are not expected to reach it. */
const SUPPORT_FOLDERS: ReadonlySet<string> = new Set([
  ...['doc', 'docs', 'script', 'scripts', 'bench', 'benches', 'benchmark', 'benchmarks', 'fuzz'],
  ...['examples', '_examples', 'test', 'test-apps', 'demo', 'playground', 'migrations', 'dist', '.github'],
]);
const GENERATED = /@generated|Code generated .* DO NOT EDIT|auto-?generated/i;

interface Mutated {
  readonly trees: Map<string, SourceTree>;
  readonly targets: Target[];
  readonly notes: string[];
}

export interface MutantResults {
  readonly lines?: LineEvidence;
  readonly observations: Observation[];
  readonly notes: string[];
}

/** A build of one file may be committed beside it, such as `cart.mjs` beside `cart.js`. Tests then load only one. */
function withoutUnloadedCopies(trials: readonly Trial[]): Trial[] {
  const keyOf = ({ target }: Trial): string => `${posix.parse(target.path).name} ${target.text.trim()}`;
  const loadedFiles = new Set(trials.filter(({ status }) => status !== 'unreached').map(({ target }) => target.path));
  const isLoaded = ({ target }: Trial): boolean => loadedFiles.has(target.path);
  const loadedLines = new Set(trials.filter(isLoaded).map(keyOf));
  return trials.filter((trial) => isLoaded(trial) || !loadedLines.has(keyOf(trial)));
}

/** A script in another language than the tests is not theirs to check. Where results name no file, that cannot be told. */
function languagesTestedBy(suites: readonly Suite[]): (path: string) => boolean {
  const files = suites.flatMap(({ testsByFile }) => [...testsByFile.keys()]);
  const languages = new Set(files.map(languageOf));
  return (path) => languages.has(undefined) || languages.has(languageOf(path));
}

async function findTargets({ context }: Runs, suites: readonly Suite[]): Promise<Mutated> {
  const isTested = languagesTestedBy(suites);
  const isWanted = (path: string): boolean =>
    isTested(path) &&
    !isInFolderNamed(path, SUPPORT_FOLDERS) &&
    !languageOf(path)?.sourcePatterns?.notMutated?.test(path);
  const mutated: Mutated = { trees: new Map(), targets: [], notes: [] };
  const files = [...(await changedSource(context)).lines].filter(([path, lines]) => lines.length > 0 && isWanted(path));
  for (const [index, [path, lines]] of files.entries()) {
    if (mutated.targets.length >= MAX_TARGETS) {
      mutated.notes.push(
        `Past ${MAX_TARGETS} changed lines, ${count(files.length - index, 'more file')} got no mutants.`,
      );
      break;
    }
    const tree = await sourceTreeOf(context.change.head, path);
    if (tree instanceof TooComplex) mutated.notes.push(`${path} ${tree.message}, so it got no mutants.`);
    if (!tree || tree instanceof TooComplex || GENERATED.test(tree.root.source.text.slice(0, 500))) continue;
    mutated.trees.set(path, tree);
    for (const target of targetsIn(tree, lines)) mutated.targets.push(target);
  }
  return mutated;
}

function asUntested({ target, status, mutations: [mutation] }: Trial): UntestedLine {
  const { path, line, group, functionName, text } = target;
  const place = { path, line, group, functionName };
  if (status === 'unreached' || !mutation)
    return { ...place, isReached: false, before: text.trim(), isBoundary: false };
  return { ...place, ...describeMutation(mutation), isReached: true, isBoundary: mutation.kind === 'boundary' };
}

export async function tryMutants(
  runs: Runs,
  jobs: readonly PassedJob[],
  written: readonly WrittenTest[],
): Promise<MutantResults> {
  const { policy, change, tools, progress } = runs.context;
  const suites = suitesOf(jobs);
  const { trees, targets, notes } = await findTargets(runs, suites);
  if (targets.length === 0) return { observations: [], notes };

  const headRuns = runs.reports.filter(({ tree, purpose }) => tree === 'head' && purpose !== 'constraint');
  const suiteMs = headRuns.reduce((sum, { durationMs }) => sum + durationMs, 0);
  const budget = mutantBudget(policy.mutate, suiteMs);
  const workers = new Workers(runs, budget);
  const search = new MutantSearch(workers, new Reach(tools, workers, trees, targets), suites, trees, targets);
  const changed = new Set(change.files.map(({ path }) => path));
  const finish = progress(`mutants of ${count(targets.length, 'changed line')}`);
  await search.run(
    suites.flatMap((suite) => writtenBatch(tools, suite, written)),
    suites.flatMap((suite) => likeliestBatch(suite, changed, [...trees.keys()])),
  );
  finish(true);

  const trials = withoutUnloadedCopies(search.trials);
  const withStatus = (...statuses: readonly Trial['status'][]): Trial[] =>
    trials.filter(({ status }) => statuses.includes(status));
  const untested = withStatus('survived', 'unreached');
  const untried = withStatus('untried').filter(({ mutations }) => mutations.length > 0);
  if (untried.length > 0) {
    const places = listSome(untried.map(({ target }) => `${target.path}:${target.line}`));
    notes.push(
      `The ${formatDuration(budget.ms)} for mutants left ${count(untried.length, 'changed line')} untried: ${places}. The policy's \`mutate\` sets that time.`,
    );
  }
  const lines = { checked: withStatus('killed').length, untested: untested.length, untried: untried.length };
  return { lines, observations: sourceUntested(untested.map(asUntested)), notes };
}
