// Finds a version of a test file that has the tampering taken out, and keeps the rest of the agent's work in it.
import { diffArrays } from 'diff';
import { TEST_READERS } from '../../languages/index.ts';
import { TooComplex } from '../../syntax/parser.ts';
import { asListed, readTestFile } from '../../test-diff/test-file.ts';
import { withinLimits } from '../../test-diff/versions.ts';

/** Past these, the whole file is put back. The report says which it was. */
const MAX_EDITED_BLOCKS = 2000;
const MAX_TRIES = 300;

/** A whole test, or one line outside any test. */
interface Block {
  readonly text: string;
  readonly test?: string;
}

/** A step from the earlier version towards the agent's. */
interface Edit {
  readonly removed: readonly Block[];
  readonly added: readonly Block[];
}

async function parse(path: string, text: string) {
  const reader = await TEST_READERS.readerFor(path);
  const file = reader && (await withinLimits(() => readTestFile(reader, { path, text }, true)));
  return file instanceof TooComplex ? undefined : file;
}

async function blocksOf(path: string, text: string): Promise<Block[]> {
  const lines = text.split(/(?<=\n)/);
  const tests = (await parse(path, text))?.declarations.filter(({ role }) => role === 'test').map(asListed) ?? [];
  const byFirstLine = new Map(tests.toReversed().map((test) => [test.line, test]));
  const blocks: Block[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const test = byFirstLine.get(line);
    blocks.push({ text: lines.slice(line - 1, test?.lastLine ?? line).join(''), test: test?.titles.at(-1) });
    line = test?.lastLine ?? line;
  }
  return blocks;
}

/** The ways to make one hunk, from all of it down to each test and line on its own. */
function editsOfHunk({ removed, added }: Edit): Edit[] {
  const oldTests = new Set(removed.map(({ test }) => test));
  const isOldTest = ({ test }: Block): boolean => test !== undefined && oldTests.has(test);
  const [oldLines, others] = [
    removed.filter(({ test }) => test === undefined),
    added.filter((block) => !isOldTest(block)),
  ];
  const sameTest = (block: Block): Block[] => added.filter(({ test }) => test === block.test);
  const newLines = others.filter(({ test }) => test === undefined);
  return [
    { removed, added },
    { removed: oldLines, added: others },
    ...removed.filter(isOldTest).map((block) => ({ removed: [block], added: sameTest(block) })),
    ...others.filter(({ test }) => test !== undefined).map((block) => ({ removed: [], added: [block] })),
    ...(oldLines.length === newLines.length
      ? oldLines.map((line, index) => ({ removed: [line], added: newLines.slice(index, index + 1) }))
      : newLines.filter(() => oldLines.length === 0).map((line) => ({ removed: [], added: [line] }))),
  ];
}

/** Returns undefined if nothing of the agent's version can stay. `isClean` tells whether a version is free of tampering. */
export async function withoutTampering(
  path: string,
  earlier: string,
  agents: string,
  isClean: (text: string) => Promise<boolean>,
): Promise<string | undefined> {
  const comparator = (a: Block, b: Block): boolean => a.text === b.text;
  const parts = diffArrays(await blocksOf(path, earlier), await blocksOf(path, agents), {
    comparator,
    maxEditLength: MAX_EDITED_BLOCKS,
  });
  if (!parts) return undefined;
  const hunks = parts.flatMap((part, index): Edit | [] => {
    const [previous, next] = [parts[index - 1], parts[index + 1]];
    if (part.removed) return { removed: part.value, added: next?.added ? next.value : [] };
    return part.added && !previous?.removed ? { removed: [], added: part.value } : [];
  });
  const blocks = parts.flatMap(({ value }) => value);
  const textWithout = (absent: ReadonlySet<Block>): string =>
    blocks.flatMap((block) => (absent.has(block) ? [] : block.text)).join('');
  const wasSound = !(await parse(path, earlier))?.damaged;

  let absent = new Set(hunks.flatMap(({ added }) => added));
  let tries = 0;
  // An edit may be harmless only once a later one is made, as when a test has moved down. So each is tried twice.
  const edits = hunks.flatMap(editsOfHunk);
  for (const { removed, added } of [...edits, ...edits]) {
    const isMade = removed.every((block) => absent.has(block)) && !added.some((block) => absent.has(block));
    if (isMade) continue;
    if (++tries > MAX_TRIES) break;
    const candidate = new Set([...absent, ...removed]);
    for (const block of added) candidate.delete(block);
    const text = textWithout(candidate);
    const isBroken = wasSound && (await parse(path, text))?.damaged;
    if (!isBroken && (await isClean(text))) absent = candidate;
  }
  const text = textWithout(absent);
  return text.replace(/\s/g, '') === earlier.replace(/\s/g, '') ? undefined : text;
}
