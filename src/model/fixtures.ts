// Which folders hold the input of tests, and not tests. Paths are relative to the repository's root.

/** Tests read whatever lies in these as data, even if it is code. */
const DATA_FOLDERS: ReadonlySet<string> = new Set(['testdata', '__snapshots__']);
/** These may also hold helpers that tests import. */
const FIXTURE_FOLDERS: ReadonlySet<string> = new Set(
  ['fixture', 'fixtures'].flatMap((word) => [word, `_${word}`, `__${word}`, `_${word}_`, `__${word}__`]),
);

const RESOURCE_FOLDERS: ReadonlySet<string> = new Set(['resources', '__mocks__']);
/** These hold whole projects that are illustrations, or copies of other people's work. */
const SAMPLE_FOLDERS: ReadonlySet<string> = new Set([
  ...['example', 'examples', 'sample', 'samples', 'template', 'templates'],
  ...['vendor', 'third_party'],
]);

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

/** A fixture, a resource or a mock. A file there that looks like a test or a report is neither. */
export function isTestInput(path: string): boolean {
  return isFixture(path) || isInFolderNamed(path, RESOURCE_FOLDERS);
}

/** Whether a manifest or a file of settings belongs to a fixture, an example or somebody else's project. */
export function isInSampleProject(path: string): boolean {
  return isFixture(path) || isInFolderNamed(path, SAMPLE_FOLDERS) || `/${path}`.includes('/test/resources/');
}
