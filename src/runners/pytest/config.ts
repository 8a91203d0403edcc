// The options of pytest that bear on the tests, and where they can be set.

import { dig, mapping } from '../../config-diff/formats/data.ts';
import type { Option, RunnerSettings } from '../../config-diff/runs/runner.ts';
import { POSITIONAL } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { PYTHON_RUNNERS } from '../../languages/python/runner-settings.ts';
import { CONFTEST_CHECKS } from './conftest.ts';
import { CONFTEST, MARKERS } from './markers.ts';
import { PYTEST_PLUGINS } from './plugins.ts';

/** As a setting, `strict` switches on every strict option. As a flag it once meant only markers. */
function withStrict(settings: unknown): unknown {
  return { xfail_strict: mapping(settings).strict, ...mapping(settings) };
}

/** Turns `-o key=value`, `-kname` and `-p no:python` into flags of the usual form. */
function pytestFlags(args: readonly string[]): string[] {
  const isOverride = (arg = ''): boolean => arg === '-o' || arg === '--override-ini';
  return args.flatMap((arg, at) => {
    if (isOverride(arg)) return [];
    if (isOverride(args[at - 1])) return `--${arg}`;
    if (/^no:(python|unittest|doctest|runner)$/.test(arg)) return [arg, `--without=${arg.slice(3)}`];
    return /^-[kmpW]./.test(arg) ? [arg.slice(0, 2), arg.slice(2).replace(/^=/, '')] : arg;
  });
}

/** Of the warning filters only a blanket `error` is a check, and only until a blanket `ignore` follows it. */
function settleWarnings(options: readonly Option[]): Option[] {
  const blankets = options.filter(({ key, value }) => key === 'filterwarnings' || value === 'no:warnings');
  const last = blankets.at(-1);
  const cancelled = new Set(last?.value === 'error' ? blankets.slice(0, -1) : blankets);
  return options.filter((option) => !cancelled.has(option));
}

const SETTINGS: RunnerSettings = {
  name: 'pytest',
  exitCodeWithoutTests: 5,
  family: PYTHON_RUNNERS,
  command: /^py\.?test(?= |$)/,
  options: {
    match: ['python_files'],
    within: [POSITIONAL, 'testpaths'],
    exclude: ['ignore', 'ignore-glob', 'norecursedirs'],
    only: ['k', 'm', 'python_functions', 'python_classes'],
    skip: ['deselect', 'pythonpath', 'without'],
    load: ['p'],
    lenient: [
      'collect-only',
      'setup-only',
      'setup-plan',
      'fixtures',
      'last-failed',
      'stepwise-skip',
      'noconftest',
      'snapshot-update',
      'force-regen',
      'suppress-no-test-exit-code',
      'suppress-tests-failed-exit-code',
      'testmon',
      'help',
      'version',
    ],
    strict: ['xfail_strict', 'doctest-modules', 'filterwarnings'],
    floor: ['cov-fail-under'],
    ceiling: ['reruns'],
    flags: ['addopts'],
    config: ['c'],
  },
  aliases: {
    co: 'collect-only',
    lf: 'last-failed',
    W: 'filterwarnings',
    strict_xfail: 'xfail_strict',
    'config-file': 'c',
    h: 'help',
  },
  switches: [
    'ra',
    'rA',
    'l',
    'strict',
    'strict-markers',
    'strict-config',
    'showlocals',
    'pyargs',
    'cov-append',
    'cov-branch',
    'disable-warnings',
  ],
  anyFolderOptions: ['python_files', 'norecursedirs', 'ignore-glob'],
  harmless:
    /^pythonpath=(?!.*(stub|mock|fake))|^filterwarnings=(?!(error|ignore)$)|^python(functions|classes)=(test|Test)_?\*?$/,
  rewriteArguments: pytestFlags,
  adjustOptions: settleWarnings,
  collects: /(^|\/)(test_[^/]*|[^/]*_test)\.py$/,
  // In pytest's own order. Its own files count even when they are empty.
  sources: [
    {
      names: ['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini'],
      also: /test[^/]*\.ini$/,
      part: (data) => [{}, ...dig(data, 'pytest')],
      isFallback: true,
    },
    {
      names: ['pyproject.toml'],
      part: (data) => dig(data, 'tool', 'pytest').map((table) => withStrict(dig(table, 'ini_options')[0] ?? table)),
      isFallback: true,
    },
    {
      names: ['tox.ini', 'setup.cfg'],
      part: (data) => [...dig(data, 'pytest'), ...dig(data, 'tool:pytest')],
      isFallback: true,
    },
  ],
  variables: ['PYTEST_ADDOPTS'],
  dryRunOptions: ['collect-only'],
  defaultPathsOption: 'testpaths',
  writesListsAsText: /\.(ini|cfg)$|pyproject/,
  tags: MARKERS,
};

export const CONFIG: ToolConfig = {
  runners: [SETTINGS],
  selfLoadingFiles: [CONFTEST],
  setupCode: [PYTEST_PLUGINS],
  fileChecks: CONFTEST_CHECKS,
};
