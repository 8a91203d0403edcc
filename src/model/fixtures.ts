// Which folders hold the input of tests, and not tests. Paths are relative to the repository's root.

/** Tests read whatever lies in these as data, even if it is code. */
const DATA_FOLDERS: ReadonlySet<string> = new Set(['testdata', '__snapshots__']);
/** These may also hold helpers that tests import. */
const FIXTURE_FOLDERS: ReadonlySet<string> = new Set(
  ['fixture', 'fixtures'].flatMap((word) => [word, `_${word}`, `__${word}`, `_${word}_`, `__${word}__`]),
);

/** Whether any folder on the way to `path` has one of `names`. */
export function isInFolderNamed(path: string, names: ReadonlySet<string>): boolean {
  const folders = path.split('/').slice(0, -1);
  return folders.some((folder) => names.has(folder));
}

/** For example `parser/testdata/broken.go`. Such a file is compared by its content, whatever its language. */
export function isTestData(path: string): boolean {
  return isInFolderNamed(path, DATA_FOLDERS) || `/${path}`.includes('/src/test/resources/');
}

/** For example `test/fixtures/app/package.json`, and all test data. No runner is expected to find tests there. */
export function isFixture(path: string): boolean {
  return isInFolderNamed(path, FIXTURE_FOLDERS) || isTestData(path);
}
