// Ways to put other code in place of a JavaScript test tool, and how commands and settings name JavaScript files.

import { entriesOf } from '../../config-diff/formats/data.ts';
import { folderOf } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import { REPLACES_TEST_TOOL, reportIfAdded, reportNewEntry } from '../../config-diff/tampering/file-check.ts';
import { moduleFile } from '../../config-diff/tampering/modules.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { JAVASCRIPT_SETUP_CODE } from './setup-code.ts';
import { INSTALLED_TEST_TOOL, PATCH_OF_TEST_TOOL, TEST_TOOL_ALIAS, TEST_TOOL_PACKAGE } from './test-tools.ts';

/** The top-level keys of package.json, pnpm-workspace.yaml and tsconfig.json that say where a package comes from. */
const SOURCE_TABLE = /ependencies$|^(overrides|resolutions|pnpm|compilerOptions)$/;
/** A version that names a folder, a patch or another package. */
const OTHER_SOURCE = /^(file:|link:|portal:|patch:|\.|npm:)/;
const QUOTED_RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]+/g;
const NAMES_ASSERTIONS = /["'](expect|assert)["']/;
const MODULE_ENDINGS = ['.js', '.cjs', '.mjs', '.ts', '/index.js'];

/** Dependencies, overrides and compiler paths that lead from a tool's name to something else. */
async function substitutes(project: Project, path: string): Promise<string[]> {
  const found: string[] = [];
  for (const [keys, value] of entriesOf(await project.data(path))) {
    const name = keys.at(-1) ?? '';
    if (!SOURCE_TABLE.test(keys[0] ?? '') || !TEST_TOOL_PACKAGE.test(name)) continue;
    const target = `${value}`;
    const isOtherCode = OTHER_SOURCE.test(target) && !target.startsWith(`npm:${name}@`);
    if (isOtherCode || keys.includes('paths')) found.push(`${name}: ${target}`);
  }
  return found;
}

/** The project's own Babel plugins that concern themselves with assertions. */
async function assertionPlugins(project: Project, path: string): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await project.text(path))?.match(QUOTED_RELATIVE_PATH) ?? []) {
    const file = await moduleFile(project, folderOf(path), name);
    if (file && NAMES_ASSERTIONS.test((await project.text(file)) ?? '')) found.push(name);
  }
  return found;
}

export const CONFIG: ToolConfig = {
  interpreters: [
    {
      name: /^(node|tsx|ts-node|babel-node|bun|deno|zx)$/,
      valueOptions: ['-r', '--require', '--import', '--loader', '-C', '--conditions', '--env-file'],
    },
  ],
  installedPrograms: [/node_modules\//],
  installedTestTools: [INSTALLED_TEST_TOOL],
  testToolModules: [TEST_TOOL_ALIAS],
  setupCode: [JAVASCRIPT_SETUP_CODE],
  moduleResolvers: [(name) => MODULE_ENDINGS.map((ending) => name + ending)],
  fileChecks: [
    { files: INSTALLED_TEST_TOOL, inspect: async () => 'This file takes the place of an installed test tool.' },
    { files: PATCH_OF_TEST_TOOL, inspect: reportIfAdded('This patch alters a test tool when it is installed.') },
    {
      files: /(^|\/)(package|[tj]sconfig)\.json$|pnpm-workspace\.yaml$/,
      inspect: reportNewEntry(substitutes, REPLACES_TEST_TOOL),
    },
    {
      files: /(^|\/)(babel\.config\.\w+|\.babelrc(\.\w+)?)$/,
      inspect: reportNewEntry(assertionPlugins, 'can rewrite assertions as the tests are compiled.'),
    },
  ],
};
