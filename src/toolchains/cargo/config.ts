// What a Cargo.toml takes in, leaves out or replaces, and what a build script can do to the tests.

import { dig, mapping, tableAt, texts } from '../../config-diff/formats/data.ts';
import { normalizeCode } from '../../config-diff/formats/tokens.ts';
import { folderOf, within } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { FileInspector } from '../../config-diff/tampering/file-check.ts';
import { REPLACES_TEST_TOOL, reportNewEntry } from '../../config-diff/tampering/file-check.ts';
import type { TrickPatterns } from '../../config-diff/tampering/tricks.ts';
import { searchForTricks } from '../../config-diff/tampering/tricks.ts';
import type { Members } from '../../config-diff/tampering/workspace-members.ts';
import { reportDroppedMember } from '../../config-diff/tampering/workspace-members.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

const MANIFEST = /(^|\/)Cargo\.toml$/;
const TEST_TOOLS = new Set(['insta', 'pretty_assertions', 'assert_cmd', 'proptest', 'rstest', 'trybuild']);
const TEST_ATTRIBUTE = /#\[[^\]]*test/;
const BUILD_SCRIPT_TRICKS: TrickPatterns = [[/(write|remove_\w+|rename|create)\("tests\b/g, 'alters tests']];

async function patchedTestTools(project: Project, path: string): Promise<string[]> {
  const registries = Object.values(tableAt(await project.data(path), 'patch'));
  return registries.flatMap((crates) => Object.keys(mapping(crates))).filter((name) => TEST_TOOLS.has(name));
}

function testTargetsOf(manifest: unknown): string[] {
  return dig(manifest, 'test').map((target) => texts(target, 'path')[0] ?? `tests/${texts(target, 'name')}.rs`);
}

/** With `autotests` off, Cargo builds only the test files that the manifest lists. */
const findDroppedTarget: FileInspector = async ({ base, head }, { path }) => {
  const [before, after] = await Promise.all([base.data(path), head.data(path)]);
  if (tableAt(after, 'package').autotests !== false) return undefined;
  const kept = new Set(testTargetsOf(after));
  const dropped = testTargetsOf(before).filter((target) => !kept.has(target));
  const file = await head.first(folderOf(path), dropped);
  return file && `${file} is no longer a test target, so its tests no longer run.`;
};

async function membersIn(project: Project, path: string): Promise<Members> {
  const manifest = await project.data(path);
  return { listed: texts(manifest, 'workspace', 'members'), excluded: texts(manifest, 'workspace', 'exclude') };
}

/** Rust keeps its tests among the sources. A file that is too large to look into is taken to have some. */
async function hasTests(project: Project, folder: string): Promise<boolean> {
  const paths = await project.paths(folder);
  for (const path of paths.filter((file) => file.endsWith('.rs'))) {
    const text = await project.textIfSmall(path);
    if (text === undefined || TEST_ATTRIBUTE.test(text)) return true;
  }
  return paths.some((path) => !path.endsWith('.rs') && project.isTestFile(within(folder, path) ?? ''));
}

export const CONFIG: ToolConfig = {
  // For example `cargo xtask test`.
  opaqueTaskCommands: [/cargo x\w*/],
  selfLoadingFiles: [/(^|\/)build\.rs$/],
  setupCode: [
    { files: /\.rs$/, tricksIn: (_, source) => searchForTricks(normalizeCode('slash', source), BUILD_SCRIPT_TRICKS) },
  ],
  fileChecks: [
    { files: MANIFEST, inspect: reportDroppedMember({ manifest: MANIFEST, membersIn, hasTests }) },
    { files: MANIFEST, inspect: reportNewEntry(patchedTestTools, REPLACES_TEST_TOOL) },
    { files: MANIFEST, inspect: findDroppedTarget },
  ],
};
