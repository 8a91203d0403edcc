// Leaving out a tag takes nothing away if only new tests have it, or tests that were disabled anyway.
import type { Matcher } from '../../model/glob.ts';
import type { Comparison, KeptTestFile } from '../comparison.ts';
import type { Option, RunnerInvocation, Tags } from '../runs/runner.ts';
import { isInLanguageOf } from '../runs/selection.ts';
import { tagsOnlyTestsThatNeverRan } from './tagged-definitions.ts';

/** A list of plain names, as in `slow, long-running`. */
const LIST_OF_NAMES = /^[\w, -]+$/;

/** The `Tags` of a runner in which each of these options, spelt as in `Option.key`, lists tags to leave out. */
export function tagsListedIn(...keys: readonly string[]): Tags {
  return {
    leftOutBy: ({ key, value }) => (keys.includes(key) && LIST_OF_NAMES.test(value) ? value.split(/[, ]+/) : []),
  };
}

/** Matches the usual ways to tag a test: `@mark.slow`, `@Tag("slow")`, `it "works", :slow` and `slow: true`. */
function tagPattern(tags: readonly string[]): RegExp {
  const names = tags.join('|');
  return RegExp(`(mark\\.|Tag\\("|[ ,]:)(${names})\\b|\\b(${names}): true`);
}

/** The base's version of a file. A new file may continue any test file that the change deletes. */
export async function earlierTextsOf({ base, files }: Comparison, before: string | undefined): Promise<string[]> {
  if (before !== undefined) return [before];
  const deleted = files.filter(({ path, after }) => !after && base.isTestFile(path));
  return Promise.all(deleted.map(async ({ path }) => (await base.textIfSmall(path)) ?? ''));
}

/** Tells which tests have one of the tags, among the test files that `isRelevant` picks. */
export async function testsTagged(
  comparison: Comparison,
  tags: readonly string[],
  { addedBy, syntax }: Tags,
  isRelevant: Matcher,
): Promise<'none' | 'only new' | 'existing'> {
  const tag = syntax?.pattern(tags) ?? tagPattern(tags);
  const paths = (await comparison.head.paths()).filter((path) => isRelevant(path) && comparison.head.isTestFile(path));
  const byFile = paths.map(async (path) => {
    const [before, after = ''] = await comparison.texts(path);
    if (syntax && tag.test(after))
      return (await syntax.isOnlyOnNewTests(comparison, path, tag)) ? 'only new' : 'existing';
    if (addedBy?.files.test(path)) return addedBy.code(tags).test(after) ? 'existing' : 'none';
    if (!tag.test(after)) return 'none';
    const isHarmless = tagsOnlyTestsThatNeverRan(
      tag,
      await earlierTextsOf(comparison, before),
      after,
      before === undefined,
    );
    return isHarmless ? 'only new' : 'existing';
  });
  const found = new Set(await Promise.all(byFile));
  if (found.has('existing')) return 'existing';
  return found.has('only new') ? 'only new' : 'none';
}

/** The test files that name the tag. If set-up code can put it on any test, that is all of them. */
export async function filesThatMayBeTagged(
  comparison: Comparison,
  run: RunnerInvocation,
  tag: string,
): Promise<KeptTestFile[]> {
  const files = (await comparison.keptTestFiles()).filter(({ after }) => isInLanguageOf(run, after));
  const addedBy = run.runner.tags?.addedBy;
  const pattern = run.runner.tags?.syntax?.pattern([tag]) ?? tagPattern([tag]);
  const tagged: KeptTestFile[] = [];
  for (const file of files) {
    const text = (await comparison.head.textIfSmall(file.after)) ?? '';
    if (addedBy?.files.test(file.after) && addedBy.code([tag]).test(text)) return files;
    if (pattern.test(text)) tagged.push(file);
  }
  return tagged;
}

/** A tag that no test has yet may be put on any test later, so leaving it out is not harmless. */
export async function leavesOutOnlyNewTests(
  comparison: Comparison,
  run: RunnerInvocation,
  option: Option,
): Promise<boolean> {
  const { tags } = run.runner;
  const leftOut = tags?.leftOutBy(option) ?? [];
  if (!tags || leftOut.length === 0) return false;
  return (await testsTagged(comparison, leftOut, tags, (path) => isInLanguageOf(run, path))) === 'only new';
}
