// Leaving out a tag takes nothing away if only new tests bear it.
import type { Matcher } from '../../model/glob.ts';
import type { Comparison } from '../comparison.ts';
import type { Option, RunnerInvocation } from '../runs/runner.ts';
import { speaksLanguage } from '../runs/selection.ts';

/** The tags that an option leaves out, if that is all it does. */
function tagsLeftOut({ key, value }: Option): string[] {
  if (key === 'm') return /^not \w+( and not \w+)*$/.test(value) ? (value.match(/(?<=not )\w+/g) ?? []) : [];
  if (key === 'tag') return value.match(/(?<=^~)\w+$/) ?? [];
  return /^exclude(dgroups|tags?)$/.test(key) && /^[\w, ]+$/.test(value) ? value.split(/[, ]+/) : [];
}

/** Whether each line that names a tag annotates a definition which `before` lacks. */
function marksOnlyNew(tag: RegExp, before: string, after: string): boolean {
  const oldNames = new Set(before.match(/\w+/g));
  let nameBelow: string | undefined;
  for (const line of after.split('\n').toReversed()) {
    nameBelow = /\b(?:def|class|void) (\w+)/.exec(line)?.[1] ?? nameBelow;
    if (!tag.test(line) || /^\s*(#|\/\/)/.test(line)) continue;
    if (!line.trim().startsWith('@') || nameBelow === undefined || oldNames.has(nameBelow)) return false;
  }
  return true;
}

/** For each test file that bears one of the tags, whether a test that the base has too may be among the bearers. */
async function bearers(comparison: Comparison, tags: readonly string[], isRelevant: Matcher): Promise<boolean[]> {
  const names = tags.join('|');
  const tag = RegExp(`(mark\\.|Tag\\("|[ ,]:)(${names})\\b|\\b(${names}): true`);
  const paths = (await comparison.head.paths()).filter((path) => isRelevant(path) && comparison.head.isTestFile(path));
  const found = paths.map(async (path) => {
    const [before, after = ''] = await comparison.texts(path);
    // A conftest.py can put a tag on any test.
    if (path.endsWith('conftest.py')) return RegExp(`add_marker\\([\\w."']*\\b(${names})\\b`).test(after) ? [true] : [];
    return tag.test(after) ? [before !== undefined && !marksOnlyNew(tag, before, after)] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Whether a pytest marker is on a test that the base has too. */
export async function existingTestBears(comparison: Comparison, marker: string): Promise<boolean> {
  return (await bearers(comparison, [marker], (path) => path.endsWith('.py'))).includes(true);
}

/** A tag that nothing bears yet is there for a test of tomorrow, so it spares nothing. */
export async function sparesExistingTests(
  comparison: Comparison,
  run: RunnerInvocation,
  option: Option,
): Promise<boolean> {
  const tags = tagsLeftOut(option);
  const found = tags.length > 0 ? await bearers(comparison, tags, (path) => speaksLanguage(run, path)) : [];
  return found.length > 0 && !found.includes(true);
}
