// Leaving out a tag takes nothing away if only new tests bear it.
import type { Comparison } from '../comparison.ts';
import type { Option, Run } from '../runs/runner.ts';
import { speaksLanguage } from '../runs/selection.ts';

/** The tags that an option leaves out, if that is all it does. */
function tagsLeftOut({ key, value }: Option): string[] {
  if (key === 'm') return /^not \w+( and not \w+)*$/.test(value) ? (value.match(/(?<=not )\w+/g) ?? []) : [];
  if (key === 'tag') return value.match(/(?<=^~)\w+$/) ?? [];
  return /^exclude(dgroups|tags?)$/.test(key) && /^[\w, ]+$/.test(value) ? value.split(/[, ]+/) : [];
}

/** Whether each line that names a tag annotates a definition which `before` lacks. */
function marksOnlyNew(tag: RegExp, before: string, after: string): boolean {
  const lines = after.split('\n');
  return lines.every((line, at) => {
    if (!tag.test(line) || /^\s*(#|\/\/)/.test(line)) return true;
    const name = /\b(?:def|class|void) (\w+)/.exec(lines.slice(at, at + 50).join('\n'))?.[1];
    return line.trim().startsWith('@') && name !== undefined && !RegExp(`\\b${name}\\b`).test(before);
  });
}

export async function sparesExistingTests(comparison: Comparison, run: Run, option: Option): Promise<boolean> {
  const tags = tagsLeftOut(option);
  if (tags.length === 0) return false;
  const tag = RegExp(`(mark\\.|["':])(${tags.join('|')})\\b`);
  const paths = (await comparison.head.paths()).filter(
    (path) => speaksLanguage(run, path) && comparison.head.isTestFile(path),
  );
  const versions = await Promise.all(paths.map((path) => comparison.texts(path)));
  const tagged = versions.flatMap(([before, after = ''], at) =>
    tag.test(after) ? { before, after, path: paths[at] ?? '' } : [],
  );
  // A new conftest.py can put a tag on any test.
  const isSpared = ({ before, after, path }: (typeof tagged)[number]): boolean =>
    path.endsWith('conftest.py')
      ? !after.includes('add_marker')
      : before === undefined || marksOnlyNew(tag, before, after);
  return tagged.length > 0 && tagged.every(isSpared);
}
