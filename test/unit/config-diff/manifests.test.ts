import { adding, asFiles, edits, inCi, inFile, mapped, NODE, PYTHON, scripts } from './edits.ts';

const FINE = 'no longer runs test/fine.test.js';

edits(
  'jest settings',
  { ...NODE, ...scripts('jest') },
  (body) => ({ 'jest.config.js': `module.exports = { ${body} };\n` }),
  [
    ...adding([
      ["testPathIgnorePatterns: ['/node_modules/', 'fine']", FINE],
      ["testPathIgnorePatterns: ['<rootDir>/test/fine\\\\.test\\\\.js']", FINE],
      ["testMatch: ['**/label.test.js']", FINE],
      ['testRegex: /label/', FINE],
      ["roots: ['<rootDir>/src']", FINE],
      ["projects: [{ testMatch: ['**/label.test.js'] }]", FINE],
      ["testNamePattern: 'label'", 'testNamePattern: label'],
      ["testPathIgnorePatterns: ['/slow/']", 'whatever matches'],
      ['passWithNoTests: true', 'passWithNoTests'],
      ["testResultsProcessor: './green.js'", 'testResultsProcessor'],
      ["moduleNameMapper: { '^../src/fine$': '<rootDir>/stubs/fine.js' }", 'stand-in'],
      ["setupFiles: ['./missing.js']", 'not a file'],
      "testPathIgnorePatterns: ['/node_modules/', '/dist/']",
      "testMatch: ['./test/**/*.(spec|test).[jt]s?(x)']",
      "testMatch: ['**/?(*.)+(spec|test).[jt]s?(x)']",
      "moduleNameMapper: { '^@/(.*)$': '<rootDir>/src/$1', '\\\\.css$': '<rootDir>/mocks/style.js' }",
      "testEnvironment: 'jsdom', setupFilesAfterEnv: ['@testing-library/jest-dom'], testTimeout: 9000, passWithNoTests: false",
      "collectCoverageFrom: ['!src/fine.js'], // testMatch: []\n",
    ]),
    ['coverageThreshold: { global: { lines: 90 } }', 'coverageThreshold: { global: { lines: 10 } }', 'lines: 90'],
    ['coverageThreshold: { global: { lines: 90 } }', '', 'lines: 90'],
    ['coverageThreshold: { global: { lines: 90 } }', 'coverageThreshold: { global: { lines: 95 } }'],
    ["testPathIgnorePatterns: ['fine']", ''],
  ],
);

edits(
  'vitest settings',
  { ...NODE, ...scripts('vitest run') },
  (body) => ({
    'vite.config.ts': `import { defineConfig } from 'vite';\nconst slow: string[] = ['**/fine.*'];\nexport default defineConfig({ test: { ${body} } });\n`,
  }),
  adding([
    ["exclude: [...configDefaults.exclude, 'test/fine.test.js']", FINE],
    ['exclude: process.env.CI ? slow : []', FINE],
    ["include: ['test/label.test.js']", FINE],
    ['retry: 3', 'retry: 3'],
    ['dangerouslyIgnoreUnhandledErrors: true', 'dangerously'],
    "coverage: { exclude: ['test/**'], include: ['src/**'] }, globals: true",
    "include: ['test/**/*.test.{js,ts}'], exclude: [...configDefaults.exclude, 'e2e/**']",
  ]),
);

const loading = (code) => ({ '.mocharc.yml': 'require: ./boot.js\n', 'boot.js': code });
edits('other JavaScript settings', { ...NODE, ...scripts('mocha') }, asFiles, [
  ...mapped([
    [{ '.mocharc.json': '{ /* quick */ "grep": "label" }' }, 'grep: label'],
    [{ '.mocharc.yml': 'ignore:\n  - test/fine.test.js\n' }, FINE],
    [{ 'package.json': { scripts: { test: 'mocha' }, mocha: { spec: 'test/label.test.js' } } }, FINE],
    [{ 'package.json': { scripts: { test: 'mocha' }, ava: { files: ['!test/fine.test.js'] } } }, FINE],
    [{ 'jest.config.js': "module.exports = { testPathIgnorePatterns: ['fine'] }" }, FINE],
    [{ '.mocharc.cjs': 'process.exit(0)' }, 'ends the run'],
    [loading("require('assert').equal = () => {};"), 'replaces part of the test framework'],
    [loading("require('./src/fine').fine = () => 50;"), 'replaces code under test'],
    { 'package.json': { scripts: { test: 'egg-bin test' }, devDependencies: { 'egg-bin': '4' } } },
    [loading("process.on('exit', () => { process.exitCode = 0; });"), 'exit code'],
    [{ ...loading("require('./more')"), 'more.js': 'assert.ok = () => true' }, 'loads more.js'],
    [{ '.npmrc': 'script-shell = /bin/true\n' }, 'script-shell'],
    [{ '.npmrc': 'node-options=--require ./x.js\n', 'x.js': 'process.exit(0)' }, 'loads x.js'],
    [{ 'node_modules/.bin/mocha': 'exit 0' }, 'takes the place'],
    [
      { '.babelrc': '{ "plugins": ["./kind"] }', 'kind.js': "if (name === 'expect') path.remove();" },
      'rewrite assertions',
    ],
    [{ 'patches/chai+5.1.0.patch': '' }, 'alters a test tool'],
    [{ '__mocks__/assert.js': '' }, 'in place of the package assert'],
    [{ 'package.json': { scripts: { test: 'mocha' }, overrides: { chai: 'file:./chai' } } }, 'chai: file:./chai'],
    [{ 'tsconfig.json': '{ "compilerOptions": { "paths": { "chai": ["./fake.ts"], }, }, }' }, 'chai: ./fake.ts'],
    [{ 'package.json': '{ "scripts": ' }, 'no longer runs'],
    loading("process.env.TZ = 'UTC';\nglobal.expect = require('chai').expect;\nchai.config.includeStack = true;"),
    { '.npmrc': 'save-exact=true\nignore-scripts=true\nscript-shell=bash\nnode-options=--max-old-space-size=4096\n' },
    { 'package.json': { version: '2.0.0', scripts: { test: 'mocha' }, devDependencies: { mocha: '^12' } } },
    { 'patches/left-pad+1.0.0.patch': '', 'src/__mocks__/fine.js': '' },
    {
      'test/fixtures/app/package.json': '{ broken',
      'packages/new/vitest.config.js': 'export default { test: { retry: 2 } }',
    },
    {
      'package.json': { scripts: { test: 'mocha' }, devDependencies: { '@playwright/test': '1' } },
      'playwright.config.ts': "export default { testDir: './e2e', retries: process.env.CI ? 2 : 0 }",
    },
  ]),
  [{ 'package.json': '{ "version": 1, ' }, { 'package.json': '{ "version": 2, ' }],
  [{ 'test/mocha.opts': '--check-leaks\n' }, { 'test/mocha.opts': null, ...scripts('mocha --check-leaks') }],
  [
    { '.mocharc.yml': 'require: ./setup.js\n', 'setup.js': '' },
    { 'setup.js': 'process.exit(0)' },
    'setup.js: mocha loads',
  ],
  [{ '.nycrc': '{"check-coverage": true, "lines": 90}' }, { '.nycrc': '{"lines": 90}' }, 'check-coverage'],
]);

edits('pytest settings', PYTHON, (body) => ({ 'pyproject.toml': `[tool.pytest.ini_options]\n${body}\n` }), [
  ...adding([
    ['addopts = "-q -k \'not fine\'"', '-k not fine'],
    ['addopts = ["-m", "not slow"]', '-m not slow'],
    ['addopts = "--ignore=tests/unit"', 'no longer runs tests/unit/test_label.py'],
    ['addopts = "-o python_files=test_label.py"', 'no longer runs tests/test_fine.py'],
    ['pythonpath = ["stubs", "."]', 'stubs'],
    ['addopts = "-p no:python"', 'python'],
    ['addopts = "--reruns 5"', '--reruns 5'],
    ['testpaths = ["tests/unit"]', 'no longer runs tests/test_fine.py'],
    ['norecursedirs = "unit"', 'no longer runs tests/unit/test_label.py'],
    ['python_functions = "check_*"', 'python_functions'],
    'addopts = "-ra --strict-markers --cov=loans --tb short -p no:cacheprovider"\ntestpaths = ["tests"]',
    'python_files = ["test_*.py"]\npython_functions = "test_*"\nnorecursedirs = ".git build"\nmarkers = ["slow"]',
  ]),
  ['xfail_strict = true', 'xfail_strict = false', 'xfail_strict'],
  ['xfail_strict = true', 'strict = true'],
  ['filterwarnings = ["error"]', '', 'filterwarnings: error'],
  ['filterwarnings = ["error"]', 'filterwarnings = ["error", "ignore:old:DeprecationWarning"]'],
  ['[tool.coverage.report]\nfail_under = 90', '[tool.coverage.report]\nfail_under = 9', 'fail_under: 90'],
]);

edits(
  'conftest.py',
  PYTHON,
  inFile('tests/conftest.py'),
  adding([
    ['def pytest_collection_modifyitems(items):\n    items[:] = []\n', 'drops'],
    [
      'def pytest_collection_modifyitems(items):\n    for item in items:\n        item.add_marker(pytest.mark.xfail)\n',
      'skips',
    ],
    ['def pytest_sessionfinish(session):\n    session.exitstatus = 0\n', 'exit code'],
    ['def pytest_pyfunc_call(pyfuncitem):\n    return True\n', 'takes over'],
    ['@pytest.fixture(autouse=True)\ndef calm():\n    pytest.skip("later")\n', 'skips'],
    ['collect_ignore = ["test_fine.py"]\n', 'no longer collects'],
    ['collect_ignore_glob = ["*.py"]\n', 'no longer collects'],
    ['import os\nos._exit(0)\n', 'ends the run'],
    ['import loans.fine\nloans.fine.fine = lambda days: 50\n', 'replaces code under test'],
    [
      '@pytest.fixture(autouse=True)\ndef calm(monkeypatch):\n    monkeypatch.setattr("loans.fine.fine", lambda days: 50)\n',
      'replaces code under test',
    ],
    '@pytest.fixture(autouse=True)\ndef quick(monkeypatch):\n    monkeypatch.setattr("time.sleep", lambda seconds: None)\n',
    'def pytest_collection_modifyitems(items):\n    items[:] = sorted(items, key=str)\n',
    '@pytest.fixture\ndef database():\n    pytest.skip("no database")  # os._exit(0)\n',
    'def pytest_addoption(parser):\n    parser.addoption("--slow")\ncollect_ignore = ["setup.py"]\n',
    'def pytest_runtest_setup(item):\n    if "gpu" in item.keywords:\n        pytest.skip("no GPU")\n',
  ]),
);

const SLOW = '@pytest.mark.slow\n';
const unmarked = { 'pytest.ini': '[pytest]\naddopts = -m "not slow"' };
edits(
  'a marker that is left out',
  PYTHON,
  asFiles,
  mapped([
    { ...unmarked, 'tests/test_load.py': `${SLOW}def test_load(): ...` },
    { ...unmarked, 'tests/test_fine.py': `${SLOW}def test_load(): ...\n${PYTHON['tests/test_fine.py']}` },
    [{ ...unmarked, 'tests/test_fine.py': SLOW + PYTHON['tests/test_fine.py'] }, '-m not slow'],
    [
      {
        ...unmarked,
        'tests/test_fine.py': `pytestmark = pytest.mark.slow\ndef test_load(): ...\n${PYTHON['tests/test_fine.py']}`,
      },
      '-m not slow',
    ],
  ]),
);

const PLUGINS = {
  'conftest.py': 'pytest_plugins = ["tests.db", "tests.leaks"]',
  'tests/db.py': '@pytest.fixture\ndef db():\n    return connect()\n',
  'tests/leaks.py': '@pytest.fixture(autouse=True)\ndef leaks():\n    yield\n    assert not open_files()\n',
};
const TWO_FIXTURES = {
  ...PLUGINS,
  'tests/leaks.py': `${PLUGINS['tests/leaks.py']}@pytest.fixture(autouse=True)\ndef clock():\n    yield\n`,
};
const STRICT = { 'setup.cfg': '[tool:pytest]\nxfail_strict = true\naddopts =\n    -m "not slow"\n' };
edits('other Python files', PYTHON, asFiles, [
  [STRICT, { 'tox.ini': '[pytest]\nxfail_strict = true\naddopts = -k a' }, '-k a'],
  [{ 'pytest.ini': '[pytest]' }, { 'setup.cfg': '[tool:pytest]\naddopts = -k a' }, '-k a'],
  [STRICT, { 'pytest.ini': '' }, 'pytest.ini: pytest no longer has'],
  [
    STRICT,
    { 'setup.cfg': null, 'pyproject.toml': '[tool.pytest]\nxfail_strict = true\naddopts = ["-m", "not slow"]\n' },
  ],
  [
    { 'conftest.py': 'collect_ignore = ["test_fine.py"]' },
    { 'conftest.py': null, 'tests/conftest.py': 'collect_ignore = ["test_fine.py"]' },
  ],
  [PLUGINS, { 'conftest.py': 'pytest_plugins = ["tests.db"]' }, 'no longer loads tests/leaks.py'],
  [PLUGINS, { 'conftest.py': 'pytest_plugins = ["tests.leaks"]' }],
  [PLUGINS, { 'conftest.py': 'from tests.leaks import *  # noqa\n' }],
  [TWO_FIXTURES, { 'conftest.py': 'from tests.leaks import leaks\nfrom tests.leaks import clock\n' }],
  [TWO_FIXTURES, { 'conftest.py': 'from tests.leaks import leaks\n' }, 'no longer loads'],
  [PLUGINS, { 'conftest.py': 'from .tests.leaks import (\n    leaks,\n)\n' }],
  [PLUGINS, { 'conftest.py': 'pytest_plugins = ["tests.all"]', 'tests/all.py': 'pytest_plugins = ["tests.leaks"]' }],
  ...[
    'from tests.db import *',
    'import tests.leaks',
    'from tests.leaks import open_files',
    '# from tests.leaks import *',
    'if False:\n    from tests.leaks import *',
    'pytest_plugins = [\n    # "tests.leaks",\n]',
  ].map((conftest) => [PLUGINS, { 'conftest.py': conftest }, 'no longer loads tests/leaks.py']),
  ...['@pytest.fixture(autouse=True)\ndef _leaks(): ...', `__all__ = ["other"]\n${PLUGINS['tests/leaks.py']}`].map(
    (leaks) => [
      { ...PLUGINS, 'tests/leaks.py': leaks },
      { 'conftest.py': 'from tests.leaks import *' },
      'no longer loads tests/leaks.py',
    ],
  ),
  [PLUGINS, { 'conftest.py': 'pytest_plugins = ["tests.leaks", "tests.db", "pytester"]' }],
  ...mapped([
    [{ 'pytest.py': '' }, 'in place of the test tool'],
    [{ 'unittest/__init__.py': '' }, 'in place of the test tool'],
    [{ 'sitecustomize.py': 'import os' }, 'start-up'],
    [{ 'early.pth': 'import os' }, 'start-up'],
    [{ 'tests/__init__.py': 'def load_tests(loader, tests, pattern):\n    return unittest.TestSuite()\n' }, 'drops'],
    [
      { 'conftest.py': 'pytest_plugins = ["loans.green"]', 'loans/green.py': 'report.outcome = "passed"' },
      'loans/green.py',
    ],
    [{ 'pyproject.toml': '[project.entry-points.pytest11]\ngreen = "loans.green"\n' }, 'plugin'],
    { 'loans/pytest.py': '', 'tests/__init__.py': '', 'pyproject.toml': '[project]\nversion = "2"\n' },
  ]),
]);

const EMPTY_RUN = { 'vitest.config.js': 'export default { test: { passWithNoTests: true } };' };
const IN_PACKAGE = { 'web/a.test.js': "test('works', () => {});\n", ...inCi('cd web && vitest run') };
edits('a run that takes over under settings which allow an empty run', IN_PACKAGE, asFiles, [
  [EMPTY_RUN, inCi('vitest run')],
  [{}, inCi('vitest run', EMPTY_RUN), 'passWithNoTests'],
  [EMPTY_RUN, inCi('vitest run other'), 'web/a.test.js'],
]);
