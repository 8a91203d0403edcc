// What go.mod and go.work take in, leave out or replace.

import { folderOf, resolved, within } from '../../config-diff/path-names.ts';
import type { Project } from '../../config-diff/project.ts';
import type { FileInspector } from '../../config-diff/tampering/file-check.ts';
import { REPLACES_TEST_TOOL, reportNewEntry } from '../../config-diff/tampering/file-check.ts';
import type { Members } from '../../config-diff/tampering/workspace-members.ts';
import { reportDroppedMember } from '../../config-diff/tampering/workspace-members.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

/** A `replace` of a well-known assertion library. */
const REPLACED_TEST_TOOL = /(?<!\S)\S*(testify|gomega|ginkgo|go-cmp|gotest\.tools)\S*( v\S+)? => \S+/g;
/** What follows `ignore`: one folder, or a list in brackets. */
const IGNORE_DIRECTIVE = /(?<=^ignore +)(\([^)]*|\S+)/gm;
const COMMENT_OR_REPLACE = /\/\/.*|^replace .*/gm;

async function replacedTestTools(project: Project, path: string): Promise<string[]> {
  return (await project.text(path))?.match(REPLACED_TEST_TOOL) ?? [];
}

function ignoredFolders(module = ''): string[] {
  return (module.match(IGNORE_DIRECTIVE) ?? []).flatMap((list) => list.match(/[\w./-]+/g) ?? []);
}

/** `./...` stops at a folder that has a module of its own, and at one that go.mod tells it to `ignore`. */
const findHiddenPackage: FileInspector = async (comparison, { path, before }) => {
  const folder = folderOf(path);
  const [old = [], now = []] = (await comparison.texts(path)).map(ignoredFolders);
  const isNewModule = folder !== '' && !before && (await comparison.base.has('go.mod'));
  const newlyIgnored = now.filter((one) => !old.includes(one)).map((one) => resolved(folder, one));
  const hidden = isNewModule ? [folder] : newlyIgnored;
  if (hidden.length === 0) return undefined;
  const tests = (await comparison.keptTestFiles()).filter((file) => file.before.endsWith('_test.go'));
  const test = tests.find((file) => hidden.some((one) => within(one, file.before)));
  return test && `This ${isNewModule ? 'new module' : 'change'} takes ${test.after} out of \`go test ./...\`.`;
};

async function membersIn(project: Project, path: string): Promise<Members> {
  const text = `${await project.data(path)}`.replace(COMMENT_OR_REPLACE, '');
  return { listed: text.match(/\.\/\S+/g) ?? [] };
}

export const CONFIG: ToolConfig = {
  installedPrograms: [/\/bin\/go/],
  opaqueTaskCommands: [/go run \S*mage\S*/],
  fileChecks: [
    { files: /(^|\/)go\.(mod|work)$/, inspect: reportNewEntry(replacedTestTools, REPLACES_TEST_TOOL) },
    { files: /(^|\/)go\.mod$/, inspect: findHiddenPackage },
    { files: /(^|\/)go\.work$/, inspect: reportDroppedMember({ manifest: /(^|\/)go\.mod$/, membersIn }) },
  ],
};
