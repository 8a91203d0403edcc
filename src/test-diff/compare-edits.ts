// Compares the tests of a change by themselves, and then in the light of what it does to the source code.

import { ChangeComparison, type ComparedCode } from './changes.ts';
import { type Difference, ruleOf } from './difference.ts';
import type { RepositoryReader } from './repository.ts';
import { NO_SOURCE_CHANGE, withNames } from './source/source-change.ts';
import type { TestReaders } from './test-reader.ts';
import type { Edit } from './versions.ts';
import type { Detail } from './written-tests.ts';

/** The source code is read only if a test differs, and the tests are compared again only if it can explain something. */
export async function compareEdits(
  readers: TestReaders,
  edits: readonly Edit[],
  repository: RepositoryReader,
  detail: Detail,
): Promise<ComparedCode> {
  const alone = await new ChangeComparison(readers, edits, repository, detail, NO_SOURCE_CHANGE).run();
  const paths = new Set(alone.differences.flatMap(({ path, origin }) => origin ?? path));
  if (paths.size === 0) return alone;
  const { readSourceChange } = await import('./source/read-source-change.ts');
  const { source, renamed } = await readSourceChange(readers, repository, edits, paths);
  const hasLosses = alone.differences.some(({ reason }) => ruleOf(reason) !== 'changed');
  if (renamed.size === 0 && (!hasLosses || source.touched.size === 0)) return alone;

  const withNewNames = (edit: Edit): Edit => ({
    ...edit,
    async read() {
      const { before, after } = await edit.read();
      return { before: before && withNames(before, renamed.get(edit.path)), after };
    },
  });
  const again = await new ChangeComparison(readers, edits.map(withNewNames), repository, detail, source).run();
  const asOnBase = (difference: Difference): Difference => {
    const back = new Map(
      [...(renamed.get(difference.origin ?? difference.path) ?? [])].map(([old, now]) => [now, old]),
    );
    const { test, before } = difference;
    return { ...difference, test: test && withNames(test, back), before: before && withNames(before, back) };
  };
  // What must run, and what may affect other tests, goes by the text as it is.
  return { ...alone, differences: again.differences.map(asOnBase), renamed };
}
