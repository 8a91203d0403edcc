// Changes to a conftest.py, or to the plugins that a package declares, which take tests or fixtures away.

import { folderOf, nameOf } from '../../config-diff/path-names.ts';
import { coveringAmong } from '../../config-diff/pattern-index.ts';
import type { Project } from '../../config-diff/project.ts';
import type { FileCheck, FileInspector } from '../../config-diff/tampering/file-check.ts';
import { filesLoadedWith, hasOnlyMoved } from '../../config-diff/tampering/loaded-code.ts';
import { withImports } from '../../config-diff/tampering/modules.ts';
import { allTricksIn } from '../../config-diff/tampering/tricks.ts';
import { entryPointsIn, filesOfEntryPoints, pluginFile } from './declared-plugins.ts';
import { CONFTEST } from './markers.ts';
import { AUTOUSE_FIXTURE } from './plugins.ts';

/** An assignment to `collect_ignore` or `collect_ignore_glob`, or a call on one. */
const IGNORE_LIST = /\bcollect_ignore\w*(\s*\+?=\s*\[[^\]]*|.*)/g;
const QUOTED_PATTERN = /(?<=["'])[\w./*?-]+(?=["'])/g;
const NAMED_AS_TEST = /test[^/]*\.py$/;
const MAY_COVER_TESTS = /test|^\*(\.py)?$/;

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

async function autouseFixturesIn(project: Project, file: string): Promise<string[]> {
  const code = (await project.text(file)) ?? '';
  return [...code.matchAll(AUTOUSE_FIXTURE)].map(([, name = '']) => name);
}

/** A test fails if a fixture that it asks for is gone. Nothing fails if a fixture that applies itself is gone. */
const findDroppedAutouse: FileInspector = async (comparison, { path }) => {
  const { base, head } = comparison;
  const [, ...before] = await withImports(base, comparison.originOf(path));
  const imported = await withImports(head, path);
  for (const plugin of before.filter((one) => !imported.includes(one))) {
    const fixtures = await autouseFixturesIn(head, plugin);
    if (fixtures.length === 0) continue;
    // The plugin may now be loaded in another way, or its fixtures may have been copied to one that is.
    const loaded = [...(await filesLoadedWith(head, [path], plugin))];
    const applied = (await Promise.all(loaded.map((file) => autouseFixturesIn(head, file)))).flat();
    if (fixtures.every((name) => applied.includes(name))) continue;
    return {
      message: `It no longer loads ${plugin}, whose fixtures applied to every test.`,
      clues: ['pytest_plugins'],
    };
  }
  return undefined;
};

/** A new entry point is judged by what its module does. One that the repository does not hold may do anything. */
const findHarmfulEntryPoint: FileInspector = async (comparison, { path }) => {
  const { base, head } = comparison;
  const origin = comparison.originOf(path);
  const known = new Set(await entryPointsIn(base, origin));
  const loaded = { before: await filesOfEntryPoints(base, origin), after: await filesOfEntryPoints(head, path) };
  for (const module of (await entryPointsIn(head, path)).filter((one) => !known.has(one))) {
    const subject = `\`${module}\` is now a plugin that pytest loads by itself`;
    const plugin = await pluginFile(head, folderOf(path), module);
    if (!plugin) return { message: `${subject}.`, clues: [module] };
    for (const file of await withImports(head, plugin)) {
      for (const trick of await allTricksIn(head, file)) {
        if (await trick.actsOnlyOnNewTests?.(comparison, path)) continue;
        if (await hasOnlyMoved(comparison, loaded, file, trick)) continue;
        return { message: `${subject}, and ${file} ${trick.does} (\`${trick.clue}\`).`, clues: [module] };
      }
    }
  }
  return undefined;
};

export const CONFTEST_CHECKS: readonly FileCheck[] = [
  { files: CONFTEST, inspect: findIgnoredTests },
  { files: CONFTEST, inspect: findDroppedAutouse },
  {
    files: /(^|\/)pyproject\.toml$/,
    inspect: findHarmfulEntryPoint,
  },
];
