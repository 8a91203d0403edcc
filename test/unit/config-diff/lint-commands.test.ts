import { asFiles, inFile, scripts } from './edits.ts';
import { LOANS, lintEdits, TYPESCRIPT } from './lint-edits.ts';

const NODE = {
  ...TYPESCRIPT,
  'tsconfig.json': { compilerOptions: { strict: true } },
  'tsconfig.loose.json': {},
  '.eslintrc.json': { extends: 'eslint:recommended' },
};
const LINT = { lint: 'eslint .' };

lintEdits('package scripts', NODE, scripts, [
  [LINT, { lint: 'eslint . || true' }, '`eslint .` can no longer fail'],
  [LINT, { lint: 'echo skipped lint', 'lint:fix': 'eslint . --fix' }, '`eslint .` no longer runs'],
  [LINT, {}, '`eslint .` no longer runs'],
  [LINT, { lint: 'eslint src' }, 'no longer checks test/fine.test.ts'],
  [LINT, { lint: "eslint . --rule 'no-empty: off'" }, '`--rule no-empty: off`'],
  [{ lint: 'eslint . --max-warnings 0' }, LINT, 'no longer has `--max-warnings 0`'],
  [{ lint: 'eslint . --max-warnings 0' }, { lint: 'eslint . --max-warnings=50' }, '`--max-warnings 50`'],
  [{ check: 'tsc --noEmit' }, { check: 'tsc --noEmit --strict false' }, '`--strict false`'],
  [{ check: 'tsc --noEmit' }, { check: 'tsc -p tsconfig.loose.json' }, 'no longer has `strict: true`'],
  [{ lint: 'biome check .' }, { lint: 'biome format .' }, '`biome check .` no longer runs'],
  [LINT, { 'lint:js': 'eslint --cache .' }],
  [LINT, { lint: 'eslint src && eslint test' }],
  [LINT, { lint: 'oxlint' }],
  [LINT, { lint: 'nx run-many -t lint' }],
  [{ lint: 'eslint . && tsc' }, { ...LINT, typecheck: 'tsgo -b' }],
  [{ lint: 'eslint . || true' }, {}],
  // `runner.changed` reports this one.
  [{ test: 'eslint . && node --test' }, { test: 'node --test' }],
]);

const WORKFLOW = '.github/workflows/ci.yml';
const workflow = (steps) => ({ [WORKFLOW]: { on: 'pull_request', jobs: { lint: { steps } } } });
const [MYPY, RUFF] = [{ run: 'uv run mypy --strict loans' }, { run: 'ruff check .' }];

lintEdits('CI steps', LOANS, workflow, [
  [[MYPY, RUFF], [RUFF], '`mypy --strict loans` no longer runs'],
  [[RUFF], [{ ...RUFF, 'continue-on-error': true }], 'can no longer fail'],
  [[RUFF], [{ ...RUFF, if: false }], 'is switched off'],
  [[RUFF], [{ run: 'ruff check . --exit-zero' }], 'no longer runs'],
  [[RUFF], [{ run: 'ruff format --check .' }], 'no longer runs'],
  [[RUFF], [{ run: 'ruff check . --ignore F401' }], '`--ignore F401`'],
  [[MYPY], [{ run: 'mypy loans' }], 'no longer has `--strict`'],
  [[MYPY, { run: 'pyright' }], [MYPY], '`pyright` no longer runs'],
  [[RUFF], [{ run: 'npm ci && git checkout main && pip check && markdownlint .' }], 'no longer runs'],
  [[RUFF], [{ run: 'task check' }]],
  [[MYPY], [{ run: 'uv run ty check' }]],
  [[MYPY], [{ run: 'python -m mypy --strict -p loans' }]],
  [[RUFF], [{ uses: 'astral-sh/ruff-action@v3' }]],
]);

const hooks = (...ids) => ({ '.pre-commit-config.yaml': { repos: [{ hooks: ids.map((id) => ({ id })) }] } });
const PRE_COMMIT = { run: 'pre-commit run --all-files' };
const IN_SETTINGS = { ...workflow([{ run: 'mypy loans' }]), 'mypy.ini': '[mypy]\nstrict = True\n' };

lintEdits('moves between commands and settings', LOANS, asFiles, [
  [workflow([MYPY]), IN_SETTINGS],
  [IN_SETTINGS, { ...workflow([MYPY]), 'mypy.ini': null }],
  [workflow([MYPY]), { 'mypy.ini': '[mypy]\nignore_errors = True\n' }, '`ignore_errors: True`'],
  [workflow([RUFF]), { ...workflow([PRE_COMMIT]), ...hooks('ruff-check') }],
  [workflow([RUFF]), { ...workflow([PRE_COMMIT]), ...hooks('ruff-format') }, 'no longer runs'],
  [hooks('ruff', 'mypy'), hooks('ruff-check'), '`mypy` no longer runs'],
  [hooks('ruff'), hooks('ruff-check', 'mypy')],
]);

lintEdits('make', LOANS, inFile('Makefile'), [
  ['lint:\n\truff check .\n', 'lint:\n\t-ruff check .\n', 'can no longer fail'],
  ['lint:\n\truff check .\n', 'lint: ruff\nruff:\n\truff check .\n'],
]);

lintEdits('a task whose linter CI runs too', { ...NODE, ...workflow([{ run: 'tsc' }]) }, scripts, [
  [{ check: 'tsc --noEmit && eslint .' }, { check: 'eslint .' }],
  [{ check: 'tsc --noEmit' }, { check: 'echo ok' }, 'no longer runs'],
]);

const PACKAGE = { 'site/package.json': { scripts: LINT }, 'site/page.js': '' };

lintEdits('a package', TYPESCRIPT, asFiles, [
  [PACKAGE, { 'site/package.json': null, 'site/page.js': null }],
  [PACKAGE, { 'site/package.json': {} }, 'no longer runs'],
]);
