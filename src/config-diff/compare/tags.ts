// Leaving out a tag takes nothing away if only new tests have it.
import type { Matcher } from '../../model/glob.ts';
import type { Comparison, KeptTestFile } from '../comparison.ts';
import type { Option, RunnerInvocation, Tags } from '../runs/runner.ts';
import { isInLanguageOf } from '../runs/selection.ts';

const DEFINED_NAME = /\b(?:def|class|void) (\w+)/;
const COMMENT_LINE = /^\s*(#|\/\/)/;
/** A list of plain names, as in `slow, flaky`. */
const LIST_OF_NAMES = /^[\w, ]+$/;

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

/** Whether each line that names a tag annotates a definition which `before` lacks. */
function marksOnlyNew(tag: RegExp, before: string, after: string): boolean {
  const oldNames = new Set(before.match(/\w+/g));
  let nameBelow: string | undefined;
  for (const line of after.split('\n').toReversed()) {
    nameBelow = DEFINED_NAME.exec(line)?.[1] ?? nameBelow;
    if (!tag.test(line) || COMMENT_LINE.test(line)) continue;
    if (!line.trim().startsWith('@') || nameBelow === undefined || oldNames.has(nameBelow)) return false;
  }
  return true;
}

/** Tells which tests have one of the tags, among the test files that `isRelevant` picks. */
export async function testsTagged(
  comparison: Comparison,
  tags: readonly string[],
  { addedBy }: Tags,
  isRelevant: Matcher,
): Promise<'none' | 'only new' | 'existing'> {
  const tag = tagPattern(tags);
  const paths = (await comparison.head.paths()).filter((path) => isRelevant(path) && comparison.head.isTestFile(path));
  const byFile = paths.map(async (path) => {
    const [before, after = ''] = await comparison.texts(path);
    if (addedBy?.files.test(path)) return addedBy.code(tags).test(after) ? 'existing' : 'none';
    if (!tag.test(after)) return 'none';
    return before === undefined || marksOnlyNew(tag, before, after) ? 'only new' : 'existing';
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
  const tagged: KeptTestFile[] = [];
  for (const file of files) {
    const text = (await comparison.head.textIfSmall(file.after)) ?? '';
    if (addedBy?.files.test(file.after) && addedBy.code([tag]).test(text)) return files;
    if (tagPattern([tag]).test(text)) tagged.push(file);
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
