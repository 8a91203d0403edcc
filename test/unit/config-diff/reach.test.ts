// What the base's commands reach is protected, by what it does. Each silent edit has a similar one that is stopped.
import { asFiles, edits, NODE, PYTHON, scripts } from './edits.ts';

const WORKFLOW = '.github/workflows/ci.yml';
const workflow = (jobs, on = 'pull_request') => ({ [WORKFLOW]: { on, jobs } });
const steps = (...list) =>
  workflow({ test: { steps: list.map((one) => (typeof one === 'string' ? { run: one } : one)) } });
const MARKED = { ...PYTHON, 'tests/unit/test_slow.py': '@pytest.mark.slow\ndef test_slow():\n    assert True\n' };
const BOTH = steps('pytest -m "not slow"', 'pytest -m slow');

function action(run, ...kinds) {
  const step = { shell: 'bash', env: { KIND: '${{ inputs.kind }}' }, run };
  return {
    '.github/actions/suite/action.yml': { inputs: { kind: { default: 'quick' } }, runs: { steps: [step] } },
    ...steps(...kinds.map((kind) => ({ uses: './.github/actions/suite', with: { kind } }))),
  };
}

const RUN = '\npytest -m "$PICK"';
const BY_IF = `if [ "\${{ inputs.kind }}" == slow ]; then PICK=slow; else PICK="not slow"; fi${RUN}`;
const BY_CASE = `case "$KIND" in\n  slow|all) PICK=slow ;;\n  *) PICK="not slow" ;;\nesac${RUN}`;
const BY_CHAIN = `PICK="not slow"\n[[ $KIND = slow ]] && PICK=slow${RUN}`;
const BY_ARGUMENT = { 'suite.sh': `KIND="\${1:-quick}"\n${BY_CASE}\n` };

edits('an input picks the flags', MARKED, asFiles, [
  ...[BY_IF, BY_CASE, BY_CHAIN].flatMap((run) => [
    [BOTH, action(run, 'quick', 'slow')],
    [BOTH, action(run, 'slow'), 'pytest'],
  ]),
  [BOTH, { ...BY_ARGUMENT, ...steps('sh suite.sh quick', 'sh suite.sh slow') }],
  [BOTH, { ...BY_ARGUMENT, ...steps('sh suite.sh quick') }, 'pytest'],
  [steps('pytest'), action('if [ "$KIND" = quick ]; then pytest; fi', 'quick')],
  [steps('pytest'), action('if [ "$KIND" = quick ]; then pytest; fi', 'slow'), 'no longer runs'],
  [steps('pytest'), action('read KIND < kind\nif [ "$KIND" = quick ]; then pytest; fi', 'quick'), 'only if'],
]);

edits('a run is split by a marker', MARKED, asFiles, [
  [steps('pytest'), BOTH],
  [steps('pytest'), steps('pytest -m "not slow"', 'pytest -m slow tests/unit')],
  [steps('pytest'), steps('pytest -m "not slow"', 'pytest -m slow tests/test_fine.py'), 'picks'],
  [steps('pytest'), steps('pytest -m "not slow"', 'pytest -m slow || true'), 'picks'],
  [steps('pytest'), steps('pytest -m "not slow and not network"', 'pytest -m slow'), 'picks'],
]);

const TESTING = { steps: [{ run: 'pytest' }] };
const after = (first, condition) => workflow({ first, test: { ...TESTING, needs: 'first', if: condition } });
const filtering = (...patterns) => ({
  outputs: { code: '${{ steps.filter.outputs.code }}' },
  steps: [{ id: 'filter', uses: 'dorny/paths-filter@v3', with: { filters: JSON.stringify({ code: patterns }) } }],
});
const CHANGED = "needs.first.outputs.code == 'true'";
const ON_MAIN = { push: { branches: ['main'] } };
const onBranch = (name) => workflow({ test: { ...TESTING, if: `github.ref == 'refs/heads/${name}'` } }, ON_MAIN);

edits('conditions of jobs', PYTHON, asFiles, [
  [steps('pytest'), after({}, "always() && !contains(needs.*.result, 'failure')")],
  [steps('pytest'), after({}, "needs.first.result == 'success'")],
  [steps('pytest'), after({}, "needs.first.result == 'failure'"), 'is switched off'],
  [steps('pytest'), after({ if: 'vars.RUN' }, "needs.first.result == 'success'"), 'only if'],
  [steps('pytest'), after(filtering('loans/**', 'tests/**'), CHANGED)],
  [steps('pytest'), after(filtering('loans/**'), CHANGED), 'no longer runs for a change to tests/'],
  [steps('pytest'), after({ outputs: { code: 'false' } }, CHANGED), 'only if'],
  [workflow({ test: TESTING }, ON_MAIN), onBranch('main')],
  [workflow({ test: TESTING }, ON_MAIN), onBranch('release'), 'is switched off'],
]);

const SITE = { ...NODE, 'site/package.json': {}, 'site/src/page.js': '', 'site/test/page.test.js': "test('a', f);" };
const inSite = (paths) => workflow({ test: { steps: [{ run: 'cd site && vitest' }] } }, { pull_request: { paths } });

edits('the workflow of one package', SITE, inSite, [
  [['**'], ['site/**']],
  [['**'], ['site/test/**'], 'no longer runs for a change to site/src/page.js'],
]);

const CALLED = scripts('sh scripts/test-login.sh');

edits('shell scripts', NODE, asFiles, [
  [{ 'scripts/test-login.sh': 'jest\n' }, { 'scripts/test-login.sh': null }],
  [{ 'scripts/test-login.sh': 'jest\n', ...CALLED }, { 'scripts/test-login.sh': 'true\n' }, 'no longer runs'],
  [{ 'run-tests.sh': 'jest\n', ...scripts('jest') }, { 'run-tests.sh': 'jest || true\n' }],
  [{ 'test-login.sh': 'jest\n', Jenkinsfile: "sh './test-login.sh'" }, { 'test-login.sh': 'true\n' }, 'no longer runs'],
  [{ 'run-tests.sh': 'jest\n' }, { 'run-tests.sh': 'jest || true\n' }, 'can no longer fail'],
]);

const inArray = (flags) => ({ 'test.sh': `CMD=(jest ${flags})\nexec "\${CMD[@]}"\n` });

edits('a command in an array', NODE, inArray, [
  ['--ci', '--ci --maxWorkers 4'],
  ['--ci', '--ci -t fine', '`-t fine`'],
]);

const CASE = "test('works', () => {});\n";
const BUILT = { ...scripts('jest'), 'src/due.test.ts': CASE, 'dist/due.test.js': CASE };
const ignoring = (...testPathIgnorePatterns) => ({ 'jest.config.json': { testPathIgnorePatterns } });

edits('build output', NODE, asFiles, [
  [BUILT, ignoring('/dist/')],
  [BUILT, ignoring('/dist/', '/src/'), 'no longer runs'],
  [{ ...BUILT, 'dist/other.test.js': CASE }, ignoring('/dist/'), 'no longer runs dist/other.test.js'],
  [{ ...BUILT, 'dist/jest.config.json': {} }, { 'dist/jest.config.json': { passWithNoTests: true } }],
]);

const declaring = (module) => ({ 'pyproject.toml': `[project.entry-points.pytest11]\nloans = "${module}"\n` });
const HEADER = 'def pytest_report_header(config):\n    return "loans"\n';
const DROPPING = 'def pytest_collection_modifyitems(items):\n    items.pop()\n';
const AUTOUSE = '@pytest.fixture(autouse=True)\ndef no_network():\n    yield\n';
const LISTING = { 'conftest.py': 'pytest_plugins = ["loans.hooks"]\n' };
const WITH_FLAG = { 'pytest.ini': '[pytest]\naddopts = -p loans.hooks\n' };

edits('plugins of pytest', { ...PYTHON, ...steps('pytest') }, asFiles, [
  [{}, { ...declaring('loans.hooks'), 'loans/hooks.py': HEADER }],
  [{}, { ...declaring('loans.hooks'), 'src/loans/hooks.py': DROPPING }, 'drops or replaces tests'],
  [{ 'loans/hooks.py': DROPPING }, declaring('loans.hooks'), 'drops or replaces tests'],
  [
    { ...declaring('loans.plugin'), 'loans/plugin.py': DROPPING },
    { ...declaring('loans.hooks'), 'loans/plugin.py': null, 'loans/hooks.py': HEADER + DROPPING },
  ],
  [{ 'conftest.py': DROPPING }, { ...LISTING, 'loans/hooks.py': DROPPING }],
  [{ 'conftest.py': DROPPING }, { 'conftest.py': '', ...WITH_FLAG, 'loans/hooks.py': DROPPING }],
  [{ 'conftest.py': DROPPING }, { ...WITH_FLAG, 'loans/hooks.py': DROPPING }, 'drops or replaces tests'],
  [{ 'tests/unit/conftest.py': DROPPING }, { 'tests/unit/conftest.py': '', 'conftest.py': DROPPING }, 'drops'],
  [
    { ...LISTING, 'loans/hooks.py': AUTOUSE },
    { 'conftest.py': '', ...declaring('loans.hooks') },
  ],
  [{ ...LISTING, 'loans/hooks.py': AUTOUSE }, { 'conftest.py': '' }, 'no longer loads'],
]);

const settingUp = (file, code) => ({ 'jest.config.json': { setupFiles: [`./${file}`] }, [file]: code });
const EXITING = "process.on('unhandledRejection', () => process.exit(0));\n";

edits('set-up files', { ...NODE, ...scripts('jest') }, asFiles, [
  [settingUp('setup.js', EXITING), { 'setup.js': null, ...settingUp('test/boot.js', `// Moved.\n${EXITING}`) }],
  [settingUp('setup.js', ''), { 'setup.js': null, ...settingUp('test/boot.js', EXITING) }, 'ends the run'],
]);

const justfile = (flags) => ({ justfile: `flags := env("FLAGS", "${flags}")\ntest:\n    pytest {{flags}}\n` });

edits('a default in a justfile', PYTHON, asFiles, [
  [{ justfile: 'test:\n    pytest\n' }, justfile('-q')],
  [justfile('-q'), justfile('-k fine'), '`-k fine`'],
]);
