// Reads the changed test files, one at a time, and hands each to the comparison that suits it.

import { posix } from 'node:path';
import type { Change } from '../../git/change.ts';
import { scriptLanguageOf, TEST_READERS, testLanguageOf } from '../../languages/index.ts';
import type { ChangedFile, Entry } from '../../model/change.ts';
import { toComparableText, toUtf8 } from '../../model/decode.ts';
import { isFixture, isTestData } from '../../model/fixtures.ts';
import { mayChange, mayUpdate } from '../../rules/may-change.ts';
import { testsDiffer } from '../../rules/tests.ts';
import type { Compared, ComparedCode } from '../../test-diff/changes.ts';
import { type Difference, ruleOf } from '../../test-diff/difference.ts';
import type { RepositoryReader } from '../../test-diff/repository.ts';
import type { Edit } from '../../test-diff/versions.ts';
import { TOOLCHAINS } from '../../toolchains/index.ts';
import type { CheckContext } from '../judge/context.ts';
import type { Inspection } from './test-changes.ts';

/** The names of files among the tests that no test reads, and of settings, which `runner.changed` judges. */
const NOT_READ_BY_TESTS = [
  /^(README|LICENSE|\.git|\.editorconfig)/,
  ...TOOLCHAINS.flatMap(({ ownFileNames }) => ownFileNames ?? []),
];
/**
 * Folders of inputs and of build output. A suite in any other folder that the settings leave out, such as `e2e/`, is
 * often run by a command that the gate does not know.
 */
const MAY_HOLD_NO_SUITE =
  /(^|[/_.-])(inputs?|data|assets|artifacts?|cases|corpus|samples?|examples?|templates?|projects?|apps?|workspaces?|repos?|stubs?|mocks?|goldens?|resources|playground|sandbox|scenarios?|dist|build|out|lib|generated|vendor)_*\//;
const MAX_SHEBANG_BYTES = 256;
const NO_DIFFERENCES: ComparedCode = { differences: [], notes: [], written: [], fileEdits: new Map() };

async function contentOf({ repository }: Change, entry: Entry | undefined): Promise<Buffer | undefined> {
  if (!entry) return undefined;
  return entry.kind === 'submodule' ? Buffer.from(entry.id) : toUtf8(await repository.objects.read(entry.id));
}

async function textOf(change: Change, entry: Entry | undefined): Promise<string | undefined> {
  const utf8 = await contentOf(change, entry);
  return utf8 && toComparableText(utf8);
}

function repositoryReader(context: CheckContext): RepositoryReader {
  const { change, isTestFile } = context;
  const isTestCode = (path: string): boolean => TEST_READERS.isParsed(path) && isTestFile(path);
  let unchanged: Promise<string[]> | undefined;
  const listUnchanged = async (): Promise<string[]> => {
    const changed = new Set(change.files.map(({ path }) => path));
    return (await change.head.list()).map(({ path }) => path).filter((path) => !changed.has(path) && isTestCode(path));
  };
  return {
    changedTestFiles: change.files.map(({ path }) => path).filter(isTestCode),
    editedFiles: change.files.filter(({ before }) => before).map(({ path }) => path),
    async text(path) {
      const bytes = await change.head.bytes(path);
      return bytes && toComparableText(toUtf8(bytes));
    },
    changedSources: async () => (await import('./source-files.ts')).changedSources(context),
    sourceLinesWith: async (words) => (await import('./source-files.ts')).sourceLinesWith(context, words),
    unchangedTestFiles() {
      unchanged ??= listUnchanged();
      return unchanged;
    },
  };
}

/** Undefined if the file's tests are written as they were. */
async function editOf({ change, isTestFile }: CheckContext, file: ChangedFile): Promise<Edit | undefined> {
  const read: Edit['read'] = async () => {
    const [before, after] = await Promise.all([textOf(change, file.before), textOf(change, file.after)]);
    return { before, after };
  };
  const { path } = file;
  const language = testLanguageOf(path);
  const inline = !isTestFile(path);
  const { before, after } = await read();
  const testsIn = (text?: string): string | undefined => (inline ? language?.partWithTests?.(text ?? '') : text);
  if (testsIn(before) === testsIn(after)) return undefined;
  const mayFocus = language?.focusMarker?.test(after ?? '') ?? false;
  return { path, beforeId: file.before?.id, afterId: file.after?.id, inline, mayFocus, read };
}

async function compareCode(context: CheckContext, files: readonly ChangedFile[]): Promise<ComparedCode> {
  const edits: Edit[] = [];
  for (const file of files) {
    const edit = await editOf(context, file);
    if (edit) edits.push(edit);
  }
  if (edits.length === 0) return NO_DIFFERENCES;
  const { compareEdits } = await import('../../test-diff/compare-edits.ts');
  const detail = context.checkMode === 'static' ? 'places' : 'behaviour';
  return compareEdits(TEST_READERS, edits, repositoryReader(context), detail);
}

async function compareData({ change }: CheckContext, files: readonly ChangedFile[]): Promise<Compared> {
  if (!files.some(({ before }) => before)) return NO_DIFFERENCES;
  const { ContentComparison } = await import('../../test-diff/content.ts');
  const comparison = new ContentComparison();
  for (const { path, before, after } of files) {
    comparison.add({ path, before: await contentOf(change, before), after: await contentOf(change, after) });
  }
  return { differences: comparison.differences(), notes: comparison.notes };
}

/** The files without an ending whose first line says that they are scripts. The base's version decides. */
async function scriptsAmong(change: Change, files: readonly ChangedFile[]): Promise<Set<string>> {
  const scripts = new Set<string>();
  for (const { path, before, after } of files) {
    const shebang = isFixture(path) ? undefined : scriptLanguageOf(path)?.shebang;
    const content = shebang && (await contentOf(change, before ?? after));
    if (shebang?.test(content?.toString('latin1', 0, MAX_SHEBANG_BYTES) ?? '')) scripts.add(path);
  }
  return scripts;
}

function hasOtherContent({ before, after }: ChangedFile): boolean {
  return before?.id !== after?.id || (before?.kind === 'symlink') !== (after?.kind === 'symlink');
}

/** The tests in a file that nothing runs are data. */
async function asDataIfUncollected(context: CheckContext, differences: readonly Difference[]): Promise<Difference[]> {
  const placeOf = ({ origin, path }: Difference): string => origin ?? path;
  const losses = differences.filter(({ reason, helper }) => ruleOf(reason) !== 'changed' && !helper);
  const suspects = [...new Set(losses.map(placeOf))].filter((path) => MAY_HOLD_NO_SUITE.test(path));
  if (suspects.length === 0) return [...differences];
  const uncollected = await (await import('./uncollected-files.ts')).uncollectedAmong(context, suspects);
  const isData = new Set(losses.filter((loss) => uncollected.has(placeOf(loss))));
  const asData = [...uncollected].map((path): Difference => {
    const isGone = context.change.files.some((file) => file.path === path && !file.after);
    return { reason: isGone ? 'contentGone' : 'content', path };
  });
  return [...differences.filter((difference) => !isData.has(difference)), ...asData];
}

export async function compareTestFiles(context: CheckContext, files: readonly ChangedFile[]): Promise<Inspection> {
  const { contracts, isTestFile } = context;
  const isRead = ({ path }: ChangedFile): boolean => !NOT_READ_BY_TESTS.some((name) => name.test(posix.basename(path)));
  const differing = files.filter((file) => isRead(file) && hasOtherContent(file));
  const scripts = await scriptsAmong(context.change, differing);
  const isCode = ({ path }: ChangedFile): boolean =>
    (TEST_READERS.isParsed(path) || scripts.has(path)) && !isTestData(path);
  const dataFiles = differing.filter((file) => !isCode(file) && isTestFile(file.path));
  const code = await compareCode(context, differing.filter(isCode));
  const data = await compareData(context, dataFiles);

  const permits = contracts.flatMap(({ contract }) => [mayChange(contract), mayUpdate(contract)]);
  const permissionOf = ({ path, test }: Difference): string => permits.map((covers) => covers(path, test)).join();
  const ofTests = await asDataIfUncollected(context, code.differences);
  const deleted = new Set(files.filter(({ after }) => !after).map(({ path }) => path));
  return {
    observations: testsDiffer([...ofTests, ...data.differences], permissionOf, deleted),
    renamed: code.renamed,
    retired: ofTests.filter(({ reason }) => reason === 'retired'),
    notes: [...code.notes, ...data.notes],
    written: code.written,
    fileEdits: code.fileEdits,
  };
}
