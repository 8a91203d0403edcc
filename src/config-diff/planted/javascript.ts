// Ways to put other code in place of a JavaScript test tool.
import { entriesOf, tableAt } from '../formats/data.ts';
import { folderOf, resolved } from '../names.ts';
import type { Project } from '../project.ts';
import { type Finder, type Finders, newAmong, STANDS_IN, whenAdded } from './finder.ts';
import { moduleFile } from './modules.ts';

const TOOL =
  '(jest(-[a-z-]+)?|@jest[/+]\\w+|expect|vitest|@vitest[/+]\\w+|mocha|chai|ava|tape?|(node:)?assert|supertest)';
const IS_TOOL = RegExp(`^${TOOL}$`);
export const INSTALLED_TOOL = RegExp(`(^|/)node_modules/(\\.bin/|${TOOL}/)`);

/** Dependencies, overrides and compiler paths that lead from a tool's name to something else. */
async function substitutes(project: Project, path: string): Promise<string[]> {
  return [...entriesOf(await project.data(path))].flatMap(([keys, value]) => {
    const [name, target] = [keys.at(-1) ?? '', `${value}`];
    const isDependency = /ependencies$|^(overrides|resolutions|pnpm|compilerOptions)$/.test(keys[0] ?? '');
    const isForeign = /^(file:|link:|portal:|patch:|\.|npm:)/.test(target) && !target.startsWith(`npm:${name}@`);
    return isDependency && IS_TOOL.test(name) && (isForeign || keys.includes('paths')) ? `${name}: ${target}` : [];
  });
}

/** The project's own Babel plugins that concern themselves with assertions. */
async function assertionPlugins(project: Project, path: string): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await project.text(path))?.match(/(?<=["'])\.\.?\/[^"'\n]+/g) ?? []) {
    const file = await moduleFile(project, folderOf(path), name);
    if (file && /["'](expect|assert)["']/.test((await project.text(file)) ?? '')) found.push(name);
  }
  return found;
}

/** jest applies a mock of a package to every test unasked, if it lies beside package.json. */
const mocksPackage: Finder = async ({ base }, { path, before }) => {
  const [root = '', name = ''] = path.replace(/(\/index)?\.\w+$/, '').split('__mocks__/');
  const manifest = await base.data(resolved(root.replace(/src\/$/, ''), 'package.json'));
  const dependencies = { ...tableAt(manifest, 'dependencies'), ...tableAt(manifest, 'devDependencies') };
  const isPackage = IS_TOOL.test(name) || Object.hasOwn(dependencies, name);
  return !before && isPackage ? `jest puts this file in place of the package ${name} in every test.` : undefined;
};

export const JAVASCRIPT: Finders = [
  [INSTALLED_TOOL, async () => 'This file takes the place of an installed test tool.'],
  [
    RegExp(`(^|/)patches/${TOOL}[+@.-](npm|\\d|patch)`),
    whenAdded('This patch alters a test tool when it is installed.'),
  ],
  [/(^|\/)__mocks__\//, mocksPackage],
  [/(^|\/)(package|[tj]sconfig)\.json$|pnpm-workspace\.yaml$/, newAmong(substitutes, STANDS_IN)],
  [
    /(^|\/)(babel\.config\.\w+|\.babelrc(\.\w+)?)$/,
    newAmong(assertionPlugins, 'can rewrite assertions as the tests are compiled.'),
  ],
];
