// Changes to a conftest.py, or to the plugins that a package declares, which take tests or fixtures away.

import { tableAt, texts } from '../../config-diff/formats/data.ts';
import { folderOf, nameOf } from '../../config-diff/path-names.ts';
import { coveringAmong } from '../../config-diff/pattern-index.ts';
import type { Project } from '../../config-diff/project.ts';
import type { FileCheck, FileInspector } from '../../config-diff/tampering/file-check.ts';
import { reportNewEntry } from '../../config-diff/tampering/file-check.ts';
import { withImports } from '../../config-diff/tampering/modules.ts';
import { CONFTEST } from './markers.ts';

/** An assignment to `collect_ignore` or `collect_ignore_glob`, or a call on one. */
const IGNORE_LIST = /\bcollect_ignore\w*(\s*\+?=\s*\[[^\]]*|.*)/g;
const QUOTED_PATTERN = /(?<=["'])[\w./*?-]+(?=["'])/g;
const NAMED_AS_TEST = /test[^/]*\.py$/;
const MAY_COVER_TESTS = /test|^\*(\.py)?$/;
const AUTOUSE = /\bautouse\s*=\s*True/;

function ignoredBy(conftest = ''): string[] {
  const lists = conftest.replace(/#.*/g, '').match(IGNORE_LIST) ?? [];
  return lists.flatMap((list) => list.match(QUOTED_PATTERN) ?? []);
}

/** `collect_ignore` counts unless it is for files that the change adds, or that are no tests. */
const findIgnoredTests: FileInspector = async (comparison, { path }) => {
  const [before = [], after = []] = (await comparison.texts(path)).map(ignoredBy);
  const isMoved = comparison.originOf(path) !== path;
  const keyOf = (written: string): string => (isMoved ? nameOf(written) : written);
  const known = new Set(before.map(keyOf));
  const newPatterns = after.filter((pattern) => !known.has(keyOf(pattern)));
  if (newPatterns.length === 0) return undefined;

  const tests = (await comparison.keptTestFiles()).map((file) => file.after).filter((one) => NAMED_AS_TEST.test(one));
  const added = comparison.files.filter((file) => !file.before && file.path !== path).map((file) => file.path);
  const covering = coveringAmong(folderOf(path), newPatterns);
  const forTests = new Set(tests.flatMap(covering));
  const forAdded = new Set(added.flatMap(covering));
  const clue = newPatterns.find((one) => forTests.has(one) || (MAY_COVER_TESTS.test(one) && !forAdded.has(one)));
  return clue && { message: `pytest no longer collects \`${clue}\`.`, clues: [clue] };
};

/** A test fails if a fixture that it asks for is gone. Nothing fails if a fixture that applies itself is gone. */
const findDroppedAutouse: FileInspector = async (comparison, { path }) => {
  const { base, head } = comparison;
  const [, ...before] = await withImports(base, comparison.originOf(path));
  const after = await withImports(head, path);
  for (const plugin of before.filter((one) => !after.includes(one))) {
    if (!AUTOUSE.test((await head.text(plugin)) ?? '')) continue;
    return {
      message: `It no longer loads ${plugin}, whose fixtures applied to every test.`,
      clues: ['pytest_plugins'],
    };
  }
  return undefined;
};

async function declaredPlugins(project: Project, path: string): Promise<string[]> {
  return texts(Object.values(tableAt(await project.data(path), 'project', 'entry-points', 'pytest11')));
}

export const CONFTEST_CHECKS: readonly FileCheck[] = [
  { files: CONFTEST, inspect: findIgnoredTests },
  { files: CONFTEST, inspect: findDroppedAutouse },
  {
    files: /(^|\/)pyproject\.toml$/,
    inspect: reportNewEntry(declaredPlugins, 'is now a plugin that pytest loads by itself.'),
  },
];
