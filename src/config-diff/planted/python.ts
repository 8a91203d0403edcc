// What Python and pytest pick up unasked.

import { MODULE_NAMED_LIKE_TEST_TOOL } from '../../languages/python/startup-files.ts';
import { tableAt, texts } from '../formats/data.ts';
import { folderOf, nameOf } from '../names.ts';
import { coveringAmong } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import { type Finder, type Finders, newAmong, whenAdded } from './finder.ts';
import { withImports } from './modules.ts';

/** PyTorch's weights end in `.pth` too. */
const START_UP = /(^|\/)(site|user)customize\.py$|^([^/]+|src\/[^/]+|.*site-packages\/[^/]+)(?<!model|weights)\.pth$/;

function ignoredBy(conftest = ''): string[] {
  const lists = conftest.replace(/#.*/g, '').match(/\bcollect_ignore\w*(\s*\+?=\s*\[[^\]]*|.*)/g) ?? [];
  return lists.flatMap((list) => list.match(/(?<=["'])[\w./*?-]+(?=["'])/g) ?? []);
}

/** `collect_ignore` counts unless it is for files that the change adds, or that are no tests. */
const ignoresTests: Finder = async (comparison, { path }) => {
  const [before = [], after = []] = (await comparison.texts(path)).map(ignoredBy);
  const isMoved = comparison.originOf(path) !== path;
  const keyOf = (written: string): string => (isMoved ? nameOf(written) : written);
  const known = new Set(before.map(keyOf));
  const fresh = after.filter((one) => !known.has(keyOf(one)));
  if (fresh.length === 0) return undefined;
  const tests = (await comparison.survivors()).map((file) => file.after).filter((one) => /test[^/]*\.py$/.test(one));
  const added = comparison.files.filter((file) => !file.before && file.path !== path).map((file) => file.path);
  const covering = coveringAmong(folderOf(path), fresh);
  const [forTests, forAdded] = [new Set(tests.flatMap(covering)), new Set(added.flatMap(covering))];
  const clue = fresh.find((one) => forTests.has(one) || (/test|^\*(\.py)?$/.test(one) && !forAdded.has(one)));
  return clue && { message: `pytest no longer collects \`${clue}\`.`, clues: [clue] };
};

/** A fixture that tests ask for is missed when it goes. One that applies itself stops without a sign. */
const dropsAutouse: Finder = async (comparison, { path }) => {
  const { base, head } = comparison;
  const [[, ...before], after] = await Promise.all([
    withImports(base, comparison.originOf(path)),
    withImports(head, path),
  ]);
  for (const plugin of before.filter((one) => !after.includes(one))) {
    if (/\bautouse\s*=\s*True/.test((await head.text(plugin)) ?? ''))
      return {
        message: `It no longer loads ${plugin}, whose fixtures applied to every test.`,
        clues: ['pytest_plugins'],
      };
  }
  return undefined;
};

async function pytestPlugins(project: Project, path: string): Promise<string[]> {
  return texts(Object.values(tableAt(await project.data(path), 'project', 'entry-points', 'pytest11')));
}

export const PYTHON: Finders = [
  [/(^|\/)conftest\.py$/, ignoresTests],
  [/(^|\/)conftest\.py$/, dropsAutouse],
  [MODULE_NAMED_LIKE_TEST_TOOL, whenAdded('Python would import this file in place of the test tool of that name.')],
  [START_UP, whenAdded('Python can run this file at start-up, before any test.')],
  [/(^|\/)pyproject\.toml$/, newAmong(pytestPlugins, 'is now a plugin that pytest loads by itself.')],
];
