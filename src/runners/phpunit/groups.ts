// Which tests are in a group, by `@group slow`, `#[Group('slow')]` or Pest's `->group('slow')`.
import { earlierTextsOf } from '../../config-diff/compare/tags.ts';
import type { Comparison } from '../../config-diff/comparison.ts';
import { folderOf, resolved } from '../../config-diff/path-names.ts';
import { coveringAmong } from '../../config-diff/pattern-index.ts';
import type { Tags } from '../../config-diff/runs/runner.ts';

const GROUP_NAME = /^[\w:-]+$/;
const PEST_SET_UP = /(^|\/)Pest\.php$/;
const METHOD_OR_CLASS = /\bfunction (\w+)\s*\(|^[ \t]*(?:\w+ )*(?:class|trait) \w/m;
const TEST_METHOD = /(?<=\bfunction )test\w*/g;
/** The start of a Pest test, with its title. */
const PEST_TEST = /^[ \t]*(?:it|test)\(\s*(?:'([^'\n]*)'|"([^"\n]*)")/gm;
/** With one of these, a group can be on several Pest tests at once. */
const PEST_BLOCK = /^[ \t]*describe\(|^[ \t]*(uses|pest)\([^;]*->group\(/m;
const FOLDER_ARGUMENTS = /->in\(([^)]*)\)/;
const QUOTED = /['"]([^'"]+)['"]/g;

function pattern(groups: readonly string[]): RegExp {
  const name = `(${groups.join('|')})`;
  return RegExp(`@group +${name}(?![\\w:-])|(\\bGroup|->group)\\([^)]*['"]${name}['"]`);
}

function pestTitlesIn(code: string): string[] {
  return [...code.matchAll(PEST_TEST)].map(([, singleQuoted, doubleQuoted]) => singleQuoted ?? doubleQuoted ?? '');
}

/** The name of the one test that the group at `index` is on, or undefined if it may be on all tests of the file. */
function testAt(code: string, index: number): string | undefined {
  if (!code.startsWith('->', index)) return METHOD_OR_CLASS.exec(code.slice(index))?.[1];
  return PEST_BLOCK.test(code) ? undefined : pestTitlesIn(code.slice(0, index)).at(-1);
}

/** `Pest.php` puts whole folders in a group, as in `pest()->group('slow')->in('Browser')`. */
async function groupsOnlyNewFolders(comparison: Comparison, path: string, group: RegExp): Promise<boolean> {
  const statements = ((await comparison.head.text(path)) ?? '').split(';').filter((one) => group.test(one));
  const existing = await comparison.keptTestFiles();
  return statements.every((statement) => {
    const written = FOLDER_ARGUMENTS.exec(statement)?.[1] ?? '';
    const folders = [...written.matchAll(QUOTED)].map(([, folder = '']) => resolved(folderOf(path), folder));
    const covering = coveringAmong('', folders);
    return folders.length > 0 && existing.every(({ after }) => covering(after).length === 0);
  });
}

async function isOnlyOnNewTests(comparison: Comparison, path: string, group: RegExp): Promise<boolean> {
  if (PEST_SET_UP.test(path)) return groupsOnlyNewFolders(comparison, path, group);
  const [before, code = ''] = await comparison.texts(path);
  const earlier = await earlierTextsOf(comparison, before);
  const known = new Set(
    earlier.flatMap((text) => [...(text.match(/(?<=\bfunction )\w+/g) ?? []), ...pestTitlesIn(text)]),
  );
  const allTests = [...(code.match(TEST_METHOD) ?? []), ...pestTitlesIn(code)];
  const isNewFile = before === undefined && !allTests.some((name) => known.has(name));
  return [...code.matchAll(RegExp(group, 'g'))].every(({ index }) => {
    const name = testAt(code, index);
    return name === undefined ? isNewFile : !known.has(name);
  });
}

export const GROUPS: Tags = {
  leftOutBy: ({ key, value }) => (key === 'excludegroup' && GROUP_NAME.test(value) ? [value] : []),
  addedBy: { files: PEST_SET_UP, code: pattern },
  syntax: { pattern, isOnlyOnNewTests },
};
