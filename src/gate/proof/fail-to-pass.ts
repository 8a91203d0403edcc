// Finds the tests that need a piece of work: they pass on the judged tree, and fail when the work is taken back.
import { languageOf, testLanguageOf } from '../../languages/index.ts';
import type { Snapshot } from '../../model/change.ts';
import { type CommandRun, namedTests } from '../../model/run.ts';
import type { Work } from './work.ts';

/** `unloaded` is a test without a result in a run that failed, as when its file cannot be imported or compiled. */
export type Standing = 'passed' | 'failed' | 'unloaded' | 'absent';

export interface Attempt<Test> {
  readonly run: CommandRun;
  standingOf(test: Test): Standing;
}

/** Some tests, visible or hidden, that pass on the judged tree. */
export interface Candidates<Test> {
  readonly tests: readonly Test[];
  /** Each call is a new run. */
  attempt(tree: Snapshot): Promise<Attempt<Test>>;
  /** Whether the test, or the message of its failure, uses one of these names. */
  uses(test: Test, names: ReadonlySet<string>, attempt: Attempt<Test>): Promise<boolean>;
  /** Whether it asserts a value of one of these names, and not only that it exists. Undefined if that is not known. */
  checksValueOf(test: Test, names: ReadonlySet<string>): boolean | undefined;
  /** Whether the change adds or edits it. */
  isWritten(test: Test): boolean;
  /** It stands in a source file, and goes when that is taken back. */
  isInSource(test: Test): boolean;
}

/** Tests that fail on one tree. */
export interface Failing<Test> {
  readonly tree: Snapshot;
  readonly tests: readonly Test[];
}

export interface FailToPass<Test> {
  readonly failing: readonly Failing<Test>[];
  /** They fail without the work only because a name is missing. */
  readonly needOnlyNames: readonly Test[];
  /** They cannot be loaded without the work, and the work did not compile once it was emptied. */
  readonly undecided: readonly Test[];
  /** Some test passed in the run without the work, so choosing the tests has not broken them all. */
  readonly hasPassingTests: boolean;
}

async function compiled({ files }: Work, { runners, tests, output, timedOut }: CommandRun): Promise<boolean> {
  if (runners.length === 0 && !timedOut) return false;
  const text = [output, ...tests.map(({ message = '' }) => message)].join('\n');
  const languages = new Set(files.flatMap(({ path }) => languageOf(path) ?? []));
  const readers = await Promise.all([...languages].map((language) => language.sourceReader()));
  return !readers.some(({ compileError }) => compileError.test(text));
}

/** A change without a function, such as a new constant or type, cannot be emptied. That it exists is then all there is. */
async function needingDeclarations<Test>(
  work: Work,
  candidates: Candidates<Test>,
  suspects: readonly Test[],
): Promise<Test[]> {
  if (!(await work.changesCode())) return [];
  // Where the gate reads only a language's tests, it can neither empty the source nor tell its new names.
  if (work.files.some(({ path }) => testLanguageOf(path) && !languageOf(path))) return [...suspects];
  const { words } = await work.newNames();
  const isCompiled = (await work.parsed()).some(({ after }) => after?.reader.isCompiled);
  return suspects.filter((test) => isCompiled || (candidates.checksValueOf(test, words) ?? true));
}

/** Runs the `suspects` where the work's names exist and do nothing. Undefined if no such tree compiles. */
async function failingOnStubs<Test>(
  work: Work,
  candidates: Candidates<Test>,
  suspects: readonly Test[],
  restored: Snapshot,
): Promise<Failing<Test> | undefined> {
  const failingOn = async (tree: Snapshot, tests: readonly Test[]): Promise<Failing<Test> | undefined> => {
    const { run, standingOf } = await candidates.attempt(tree);
    const failed = tests.filter((test) => standingOf(test) === 'failed');
    if (!(await compiled(work, run)) && (failed.length === 0 || tests.some(candidates.isInSource))) return undefined;
    // A runner may stop at the first file that fails, and the tests after it then show nothing.
    const hasStoppedEarly = run.tests.some(({ name, status }) => name !== '' && status === 'failed');
    return { tree, tests: hasStoppedEarly ? failed : tests.filter((test) => standingOf(test) === 'unloaded') };
  };
  const first = await failingOn(restored, suspects);
  const emptied = first ? undefined : await work.stubbed('empty-changed');
  if (first || emptied?.id === restored.id) return first;
  // Only macros or constants have changed, and the tests do not compile with the old ones.
  if (!emptied)
    return { tree: restored, tests: await needingDeclarations(work, candidates, writtenFirst(candidates, suspects)) };
  // Every old test of a changed function fails once that is emptied, which says nothing about the change.
  const written = suspects.filter(candidates.isWritten);
  return failingOn(emptied, written.length > 0 ? written : suspects);
}

export async function failToPass<Test>(work: Work, candidates: Candidates<Test>): Promise<FailToPass<Test>> {
  const tree = await work.takenBack();
  const attempt = await candidates.attempt(tree);
  const withStanding = (standing: Standing): Test[] =>
    candidates.tests.filter((test) => attempt.standingOf(test) === standing);
  const [failed, unloaded] = [withStanding('failed'), withStanding('unloaded')];
  const { declared } = failed.length > 0 ? await work.newNames() : { declared: new Set<string>() };
  const usesNewName = await Promise.all(
    failed.map((test) => declared.size > 0 && candidates.uses(test, declared, attempt)),
  );
  const plain = { tree, tests: failed.filter((_, index) => !usesNewName[index]) };
  const lackingNames = [...unloaded, ...failed.filter((_, index) => usesNewName[index])];
  // Without the work, a test may not run at all: it was inside a source file, or behind a new feature flag.
  const notRunWithoutWork = withStanding('absent').filter(
    (test) => candidates.isInSource(test) || candidates.isWritten(test),
  );
  // A documentation test is taken back with its source file, so what passed there was its old version.
  const inSource = withStanding('passed').filter((test) => candidates.isInSource(test) && !candidates.isWritten(test));
  const suspects = [...lackingNames, ...notRunWithoutWork, ...(plain.tests.length > 0 ? [] : inSource)];
  const hasPassingTests = namedTests(attempt.run).some(({ status }) => status === 'passed');
  const known = { needOnlyNames: [], undecided: [], hasPassingTests };
  if (suspects.length === 0) return { ...known, failing: [plain] };

  const restored = await work.stubbed('restore-changed');
  const second = restored
    ? await failingOnStubs(work, candidates, suspects, restored)
    : { tree, tests: await needingDeclarations(work, candidates, writtenFirst(candidates, lackingNames)) };
  if (!second) return { ...known, failing: [plain], undecided: writtenFirst(candidates, lackingNames) };
  const counted = new Set(second.tests);
  const needOnlyNames = writtenFirst(candidates, lackingNames).filter((test) => !counted.has(test));
  return { ...known, failing: [plain, second], needOnlyNames };
}

/** One test that uses a new name keeps its whole file from loading. If the change wrote some of the tests, those are why. */
function writtenFirst<Test>({ isWritten }: Candidates<Test>, tests: readonly Test[]): Test[] {
  const written = tests.filter(isWritten);
  return written.length > 0 ? written : [...tests];
}

/** Those of the tests that fail on their tree again, `times` more times. The others failed by chance. */
export async function failingAgain<Test>(
  candidates: Candidates<Test>,
  { tree, tests }: Failing<Test>,
  times: number,
): Promise<Test[]> {
  let left = [...tests];
  for (let round = 0; round < times && left.length > 0; round++) {
    const { standingOf } = await candidates.attempt(tree);
    left = left.filter((test) => standingOf(test) === 'failed' || standingOf(test) === 'unloaded');
  }
  return left;
}
