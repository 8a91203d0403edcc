// A test may take its rows from a table in the source. Rows that go from there leave no sign in any test file.
import { posix } from 'node:path';
import { scanTests } from '../../execution/test-source.ts';
import { languageOf } from '../../languages/index.ts';
import type { ChangedFile } from '../../model/change.ts';
import { groupBy } from '../../model/collections.ts';
import { type CommandRun, namedTests } from '../../model/run.ts';
import { shrunkenTables } from '../../source-diff/tables.ts';
import { CONFIG_FILES } from '../../tools/config-files.ts';
import { sourceFiles } from '../proof/work.ts';
import { sourceVersionsOf } from '../source/versions.ts';
import type { CommandContext } from './runs.ts';

const DATA_FILE = /\.(json|jsonl|ndjson|ya?ml|toml|csv|tsv|xml|txt|dat)$/;
const LOCK_FILE = /[.-]lock\./;
const WORD = /[\p{L}\p{N}_$]+/gu;

/** The words of each test file that has more results than it spells out tests. */
async function wordsOfGeneratedTests({ change, tools }: CommandContext, run: CommandRun): Promise<Set<string>> {
  const words = new Set<string>();
  for (const [file, results] of groupBy(namedTests(run), ({ file = '' }) => file)) {
    const text = (await change.head.text(file)) ?? '';
    const titles = new Set(scanTests(tools, file, text).map(({ title }) => title));
    const isSpeltOut = ({ name }: (typeof results)[number]): boolean => titles.has(name.split(' > ').at(-1) ?? '');
    const hasLoop = /\b(for|forEach|each|parametrize)\b/.test(text);
    const hasRepeats = new Set(results.map(({ name }) => name.split(' > ').at(-1))).size < results.length;
    // A table that has lost all of its rows leaves no result that could show it.
    if (hasLoop || hasRepeats || !results.every(isSpeltOut)) for (const word of text.match(WORD) ?? []) words.add(word);
  }
  return words;
}

/** The names by which a test would get at a table that has lost rows in this file. */
async function namesOfShrunkenTables({ change }: CommandContext, file: ChangedFile): Promise<string[]> {
  const { name, base, dir } = posix.parse(file.path);
  const stem = name.match(WORD) ?? [];
  if (!languageOf(file.path)) {
    const isSettings = CONFIG_FILES.is('dedicated', file.path) || CONFIG_FILES.is('shared', file.path);
    if (!DATA_FILE.test(base) || isSettings || LOCK_FILE.test(base)) return [];
    const [before = 0, after = 0] = await Promise.all([change.fork.size(file.path), change.head.size(file.path)]);
    return after >= before ? [] : [...stem, ...(file.after ? [] : [posix.basename(dir)])];
  }
  const { before, after } = (await sourceVersionsOf(change, file)) ?? {};
  return before && after ? shrunkenTables(before, after).flatMap((table) => table ?? stem) : [];
}

/** Whether only a run on the base can show that the tests still have all of their rows. */
export async function mayDropRows(context: CommandContext, run: CommandRun): Promise<boolean> {
  const names: string[] = [];
  for (const file of sourceFiles(context).filter(({ before }) => before))
    names.push(...(await namesOfShrunkenTables(context, file)));
  if (names.length === 0) return false;
  const words = await wordsOfGeneratedTests(context, run);
  return names.some((name) => words.has(name));
}
