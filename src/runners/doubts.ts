// A run can pass and leave tests out. Only the base can say whether it should have, so these signs decide when to ask it.
import type { Snapshot } from '../model/change.ts';
import { groupedBy, namedTests, type Results, type TestResult, titleOf } from '../model/run.ts';
import { declaredIn } from './declared.ts';

/** The tests of one file that did not run, though nothing in the file says that they will not. */
export interface Gaps {
  readonly skipped: readonly TestResult[];
  readonly absent: readonly TestResult[];
}

/** `results` are those of the file. */
export function gapsIn(file: string, text: string, results: readonly TestResult[]): Gaps {
  const declared = declaredIn(file, text);
  const off = new Set(declared.filter((one) => one.off).map(({ title }) => title));
  const isOff = ({ name, marked }: TestResult): boolean =>
    !!marked || off.has(titleOf(name)) || name.split(' > ').some((title) => off.has(title));
  const skipped = results.filter((test) => test.status === 'skipped' && !isOff(test));

  const [{ runner = 'junit' } = {}] = results;
  // node:test leaves out the tests of a skipped suite, and JUnit XML may hold display names.
  const unlisted = runner === 'node:test' ? declared.some((one) => one.isSuite && one.off) : runner === 'junit';
  if (unlisted && results.length > 0) return { skipped, absent: [] };
  const seen = new Set(
    results.flatMap(({ name }) => [titleOf(name), ...name.split(' > ')].map((title) => title.trim())),
  );
  const absent = declared
    .filter(({ title, isSuite, off }) => !isSuite && !off && !seen.has(title.trim()))
    .filter(({ title }) => !title.includes(' > ') || !results.some(({ name }) => name.endsWith(title)))
    .map(({ title }): TestResult => ({ runner, file, name: title, status: 'skipped' }));
  return { skipped, absent };
}

export async function hasDoubts(run: Results, tree: Snapshot): Promise<boolean> {
  if (namedTests(run).length === 0 || run.unfinished.length > 0) return true;
  const everywhere = new Set(run.tests.map(({ name }) => titleOf(name)));
  const doubted = [...groupedBy(run.tests, ({ file = '' }) => file)].map(async ([file, results]) => {
    const { skipped, absent } = gapsIn(file, (file && (await tree.text(file))) || '', results);
    // A runner may put a test down to the file that called for it.
    return skipped.length > 0 || absent.some(({ name, runner }) => runner !== 'cargo' || !everywhere.has(name));
  });
  return (await Promise.all(doubted)).includes(true);
}

/** Rust's sources decide which modules and tests are compiled at all. */
export function rewiresRust(before: string, after: string): boolean {
  const wiring = (text: string): string => text.match(/#!?\[(cfg|ignore|test|path).*|\bmod \w+;/g)?.join('\n') ?? '';
  return wiring(before) !== wiring(after);
}
