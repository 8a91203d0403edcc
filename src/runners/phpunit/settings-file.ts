// What `phpunit.xml` says about which tests run. `<source>`, `<coverage>` and `<filter>` are only about coverage.
import { dig, texts } from '../../config-diff/formats/data.ts';

const DEFAULT_SUFFIX = 'Test.php';

function textOf(element: unknown): string {
  return typeof element === 'string' ? element : (texts(element, '#text')[0] ?? '');
}

/** An entry with `phpVersion` may be passed over, so it does not count as run. */
function entriesOf(suite: unknown, name: 'directory' | 'file'): unknown[] {
  return dig(suite, name).filter((entry) => textOf(entry) !== '' && dig(entry, 'phpVersion').length === 0);
}

function patternOf(directory: unknown): string {
  const folder = textOf(directory).replace(/\/$/, '');
  if (folder.endsWith('.php')) return folder;
  const [prefix = ''] = texts(directory, 'prefix');
  const [suffix = DEFAULT_SUFFIX] = texts(directory, 'suffix');
  return `${folder}/**/${prefix}*${suffix}`;
}

/** A suite's `<exclude>` holds for its directories only, so its single files are a project of their own. */
function projectsOf(suite: unknown): unknown[] {
  const suiteName = texts(suite, 'name')[0] || 'unnamed';
  return [
    { suiteName, directory: entriesOf(suite, 'directory').map(patternOf), exclude: dig(suite, 'exclude').map(textOf) },
    { suiteName, file: entriesOf(suite, 'file').map(textOf) },
  ];
}

/** Returns the settings under the names of the options in `config.ts`, with the test suites as `projects`. */
export function testSettingsIn(root: unknown): unknown[] {
  const suites = [...dig(root, 'testsuites', 'testsuite'), ...dig(root, 'testsuite')];
  return [
    {
      projects: suites.flatMap(projectsOf),
      defaultTestSuite: texts(root, 'defaultTestSuite'),
      group: texts(root, 'groups', 'include', 'group'),
      'exclude-group': texts(root, 'groups', 'exclude', 'group'),
    },
  ];
}
