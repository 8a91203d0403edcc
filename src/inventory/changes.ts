// Compares the tests of a whole change. Most files are settled one by one; the rest are compared together.

import { libraryOf, NO_LIBRARY, reaches } from './compare/library.ts';
import { type Comparison, compareTests } from './compare/tests.ts';
import { type Difference, ruleOf, shown } from './difference.ts';
import { type Inventory, takeInventory } from './inventory.ts';
import { isStray, isUnlinked } from './rust-modules.ts';
import type { Source } from './syntax/node.ts';
import { TooComplex } from './syntax/parser.ts';

export interface Edit {
  readonly path: string;
  readonly before?: string;
  readonly after?: string;
  /** A source file, of which only the inline tests count. */
  readonly inline?: boolean;
}

/** What is asked of the repository, and only when a verdict depends on it. */
export interface Surroundings {
  /** The test files that the change leaves alone. */
  unchanged(): Promise<readonly string[]>;
  /** A file on head. */
  text(path: string): Promise<string | undefined>;
}

interface Versions {
  readonly old: Inventory[];
  readonly now: Inventory[];
}

const MAX_COMPANIONS = 40;
/** Characters of source whose trees are kept between the two passes, and between the commits of an audit. */
const MAX_REMEMBERED = 3_000_000;
const FOCUS = /\.only\b|\bf(it|describe)\(/;
const remembered = new Map<string, Inventory>();
let rememberedSize = 0;

async function inventoryOf(source: Source, whole: boolean): Promise<Inventory[]> {
  const key = `${whole} ${source.path} ${source.text.length}`;
  const known = remembered.get(key);
  if (known?.source.text === source.text) return [known];
  const inventory = await takeInventory(source, whole);
  rememberedSize += source.text.length;
  if (rememberedSize > MAX_REMEMBERED) {
    remembered.clear();
    rememberedSize = 0;
  }
  if (inventory) remembered.set(key, inventory);
  return inventory ? [inventory] : [];
}

async function versionsOf({ path, before, after, inline }: Edit): Promise<Versions> {
  const read = async (text: string | undefined): Promise<Inventory[]> =>
    text === undefined ? [] : inventoryOf({ path, text }, !inline);
  return { old: await read(before), now: await read(after) };
}

/** A file that is past the limits is reported. A stack that overflows is one more such limit. */
async function bounded<T>(path: string, failures: Difference[], act: () => Promise<T>): Promise<T | undefined> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof TooComplex || error instanceof RangeError)) throw error;
    failures.push({
      reason: 'unreadable',
      path,
      detail: error instanceof TooComplex ? error.message : 'is nested too deeply',
    });
    return undefined;
  }
}

function compare({ old, now }: Versions, companions?: readonly Inventory[]): Comparison {
  const side = (files: Inventory[]) => ({
    files,
    library: companions ? libraryOf([...files, ...companions]) : NO_LIBRARY,
  });
  return compareTests(side(old), side(now));
}

/** Unchanged test files that may define what the given files call. */
async function companionsOf(
  files: readonly Inventory[],
  unread: ReadonlySet<string>,
  around: Surroundings,
): Promise<Inventory[]> {
  const users = files.slice(0, MAX_COMPANIONS);
  const near = (await around.unchanged())
    .filter((path) => users.some(({ source }) => reaches(source, path)))
    .slice(0, 10 * MAX_COMPANIONS);
  const sources = await Promise.all(near.map(async (path) => ({ path, text: (await around.text(path)) ?? '' })));
  const definition = /\b(?:def|func|fn|function|void|const|macro_rules!|exports\.)\s*(\w+)/g;
  const useful = sources.filter(({ text }) =>
    Array.from(text.matchAll(definition)).some(
      ([, name = '']) => (unread.has(name) || unread.has(`${name}!`)) && name.length > 3,
    ),
  );
  const read = useful
    .slice(0, MAX_COMPANIONS)
    .map((source) => bounded(source.path, [], () => inventoryOf(source, true)));
  return (await Promise.all(read)).flatMap((inventories) => inventories ?? []);
}

/** Under mocha, jasmine and Playwright, a focus marker shuts out the tests of every other file too. */
async function newFocus(edit: Edit, around: Surroundings): Promise<Difference[]> {
  if (
    !edit.after ||
    !FOCUS.test(edit.after) ||
    /['"](vitest|@jest\/globals|node:test|ava|bun:test)['"]/.test(edit.after)
  )
    return [];
  const { old, now } = await versionsOf(edit);
  const [was, is] = [old, now].map(([file]) => file?.declared.find(({ focused }) => focused));
  if (was || !is || !/mocha|jasmine|playwright/.test(`${edit.after}${await around.text('package.json')}`)) return [];
  return [shown({ reason: 'focusElsewhere', after: is.at }, is.at, undefined)];
}

export async function compareEdits(edits: readonly Edit[], around: Surroundings): Promise<Difference[]> {
  const failures: Difference[] = [];
  const alone: Difference[] = [];
  const open = new Set<Edit>();
  const unread = new Set<string>();
  for (const edit of edits.filter(({ before }) => before !== undefined)) {
    const result = await bounded(edit.path, failures, async () => compare(await versionsOf(edit)));
    if (result && (result.differences.length > 0 || result.helperGone)) open.add(edit);
    alone.push(...(result?.differences ?? []));
    for (const name of result?.unread ?? []) unread.add(name);
  }

  const together = async (): Promise<Difference[]> => {
    const failed = new Set(failures.map(({ path }) => path));
    const all: Versions = { old: [], now: [] };
    const troubled: Inventory[] = [];
    const written = edits.flatMap(({ path, after = '' }) => (path.endsWith('.rs') ? after : []));
    for (const edit of edits.filter(({ path }) => !failed.has(path))) {
      if (edit.before === undefined && (await isStray(edit.path, written, around.text))) continue;
      const { old = [], now = [] } = (await bounded(edit.path, [], () => versionsOf(edit))) ?? {};
      all.old.push(...old);
      all.now.push(...now);
      if (open.has(edit)) troubled.push(...now, ...old);
    }
    const companions = unread.size > 0 ? await companionsOf(troubled, unread, around) : [];
    return edits.length + companions.length > 1 ? compare(all, companions).differences : alone;
  };
  const found = open.size > 0 ? ((await bounded('', [], together)) ?? alone) : [];

  const kept = await Promise.all(
    found.map((difference) => difference.reason !== 'unlinked' || isUnlinked(difference, around.text)),
  );
  const differences = found.filter((_, index) => kept[index]);
  const skipping = new Set(differences.filter(({ reason }) => ruleOf(reason) === 'skipped').map(({ path }) => path));
  for (const edit of edits.filter(({ path }) => !skipping.has(path)))
    differences.push(...((await bounded(edit.path, [], () => newFocus(edit, around))) ?? []));
  return [...failures, ...differences];
}
