// Reads the changed test files, one at a time, and hands each to the comparison that suits it.
import type { Change } from '../../git/change.ts';
import { TEST_READERS } from '../../languages/index.ts';
import { inlinePart } from '../../languages/test-files.ts';
import type { ChangedFile, Entry } from '../../model/change.ts';
import { toComparableText, toUtf8 } from '../../model/decode.ts';
import { mayChange } from '../../rules/may-change.ts';
import { testsDiffer } from '../../rules/tests.ts';
import type { Compared, Surroundings } from '../../test-diff/changes.ts';
import type { Difference } from '../../test-diff/difference.ts';
import type { Edit } from '../../test-diff/versions.ts';
import type { CheckContext } from '../judge/context.ts';
import type { Inspection } from './test-changes.ts';

/** Code that tests read as data. */
const DATA = /(^|\/)(testdata|__snapshots__)\/|\/src\/test\/resources\//;
/** Files among the tests that no test reads, and settings, which `runner.changed` judges. */
const BYSTANDER =
  /(^|\/)(README[^/]*|LICENSE[^/]*|\.(git|eslint|prettier|editorconfig)[^/]*|tsconfig[^/]*\.json|requirements[^/]*\.(txt|in))$/;
const FOCUS = /\.only\b|\bf(it|describe)\(/;
const NO_DIFFERENCES: Compared = { differences: [], notes: [] };

async function contentOf({ repository }: Change, entry: Entry | undefined): Promise<Buffer | undefined> {
  if (!entry) return undefined;
  return entry.kind === 'submodule' ? Buffer.from(entry.id) : toUtf8(await repository.objects.read(entry.id));
}

async function textOf(change: Change, entry: Entry | undefined): Promise<string | undefined> {
  const utf8 = await contentOf(change, entry);
  return utf8 && toComparableText(utf8);
}

function surroundings({ change, isTestFile }: CheckContext): Surroundings {
  return {
    async text(path) {
      const bytes = await change.head.bytes(path);
      return bytes && toComparableText(toUtf8(bytes));
    },
    async unchanged() {
      const changed = new Set(change.files.map(({ path }) => path));
      return (await change.head.list())
        .map(({ path }) => path)
        .filter((path) => TEST_READERS.isParsed(path) && !changed.has(path) && isTestFile(path));
    },
  };
}

/** Whether the change takes a name out of a module, so that an import has to follow it. */
async function hasMoved({ files, head }: Change, module: string, name: string): Promise<boolean> {
  const spelt = (path: string): string => `/${path.replace(/[.:]+/g, '/')}/`;
  const [last = ''] = spelt(module).split('/').slice(-2);
  const homes = files.filter(({ path, before }) => before && spelt(path).includes(`/${last}/`));
  for (const { path } of homes) if (!(await head.text(path))?.includes(name)) return true;
  return false;
}

async function withoutFollowedMoves(change: Change, differences: readonly Difference[]): Promise<Difference[]> {
  const answers = new Map<string, boolean>();
  const kept: Difference[] = [];
  for (const difference of differences) {
    const moved = difference.unlessMoved;
    const question = `${moved?.module} ${moved?.name}`;
    if (moved && !answers.has(question)) answers.set(question, await hasMoved(change, moved.module, moved.name));
    if (!moved || !answers.get(question)) kept.push(difference);
  }
  return kept;
}

/** Nothing if the file's tests are written as they were. */
async function editOf({ change, isTestFile }: CheckContext, file: ChangedFile): Promise<Edit | undefined> {
  const read: Edit['read'] = async () => {
    const [before, after] = await Promise.all([textOf(change, file.before), textOf(change, file.after)]);
    return { before, after };
  };
  const { path } = file;
  const inline = !isTestFile(path);
  const { before, after } = await read();
  if (inline ? inlinePart(before) === inlinePart(after) : before === after) return undefined;
  return { path, beforeId: file.before?.id, afterId: file.after?.id, inline, mayFocus: FOCUS.test(after ?? ''), read };
}

async function compareCode(context: CheckContext, files: readonly ChangedFile[]): Promise<Compared> {
  const edits: Edit[] = [];
  for (const file of files) {
    const edit = await editOf(context, file);
    if (edit) edits.push(edit);
  }
  if (!edits.some(({ beforeId, mayFocus }) => beforeId !== undefined || mayFocus)) return NO_DIFFERENCES;
  return (await import('../../test-diff/changes.ts')).compareEdits(edits, surroundings(context));
}

async function compareData({ change }: CheckContext, files: readonly ChangedFile[]): Promise<Compared> {
  if (!files.some(({ before }) => before)) return NO_DIFFERENCES;
  const comparison = new (await import('../../test-diff/content.ts')).ContentComparison();
  const add = async ({ path, before, after }: ChangedFile): Promise<void> =>
    comparison.add({ path, before: await contentOf(change, before), after: await contentOf(change, after) });
  for (const file of files) await add(file);
  return { differences: comparison.differences(), notes: comparison.notes };
}

export async function compareTestFiles(context: CheckContext, files: readonly ChangedFile[]): Promise<Inspection> {
  const { change, contracts, isTestFile } = context;
  const differing = files.filter(
    ({ path, before, after }) =>
      !BYSTANDER.test(path) &&
      (before?.id !== after?.id || (before?.kind === 'symlink') !== (after?.kind === 'symlink')),
  );
  const isCode = ({ path }: ChangedFile): boolean => TEST_READERS.isParsed(path) && !DATA.test(path);
  const code = await compareCode(context, differing.filter(isCode));
  const data = await compareData(
    context,
    differing.filter((file) => !isCode(file) && isTestFile(file.path)),
  );

  const differences = await withoutFollowedMoves(change, [...code.differences, ...data.differences]);
  const permits = contracts.map(({ contract }) => mayChange(contract));
  return {
    observations: testsDiffer(differences, ({ path, test }) => permits.map((covers) => covers(path, test)).join()),
    notes: [...code.notes, ...data.notes],
  };
}
