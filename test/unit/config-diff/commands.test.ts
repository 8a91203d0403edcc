import { asFiles, edits, GO, inFile, JAVA, NODE, PYTHON, scripts } from './edits.ts';

const CANNOT_FAIL = 'can no longer fail';
const from = (before, rows) => rows.map((row) => [before, ...[row].flat()]);

edits('the test script', NODE, scripts, [
  ...from('node --test', [
    ['node --test test/fine.test.js', 'no longer runs test/label.test.js'],
    ['node test/fine.test.js', 'no longer runs test/label.test.js'],
    ['node --test || true', CANNOT_FAIL],
    ['node --test || echo failed', CANNOT_FAIL],
    ['node --test; exit 0', CANNOT_FAIL],
    ['node --test | tee log', CANNOT_FAIL],
    ['node --test &', CANNOT_FAIL],
    ['! node --test', CANNOT_FAIL],
    ['exit 0; node --test', 'no longer reached'],
    ['true || node --test', 'no longer reached'],
    ['echo node --test', 'no longer runs'],
    ['exit 0', 'no longer runs'],
    ['node -e "process.exit(0)"', 'no longer runs'],
    ['node --test --test-name-pattern=label', '--test-name-pattern label'],
    ['node --test --test-skip-pattern fine', '--test-skip-pattern fine'],
    ['node --test --test-only', '--test-only'],
    ['node --test --test-shard=1/2', '--test-shard'],
    ['NODE_OPTIONS=--test-only node --test', '--test-only'],
    ['node --import "data:text/javascript,process.exit(0)" --test', 'now loads'],
    ['rm test/fine.test.js && node --test', 'alters test/fine.test.js'],
    [{ pretest: 'echo > test/fine.test.js', test: 'node --test' }, 'alters test/fine.test.js'],
    [{ pretest: `node -e "require('fs').unlinkSync('test/fine.test.js')"`, test: 'node --test' }, 'alters'],
    [{ test: 'npm run unit', unit: 'node --test || :' }, CANNOT_FAIL],
    [{ build: 'tsc' }, 'no longer runs'],
    [
      { postinstall: 'cp kind.js node_modules/chai/index.js', test: 'node --test' },
      'alters node_modules/chai/index.js',
    ],
    { test: "pnpm run '/^test:.*/'", 'test:unit': 'yarn node $(yarn bin jest)' },
    'nohup node --test',
    'setsid stdbuf -oL node --test',
    ['nohup node --test test/fine.test.js', 'no longer runs test/label.test.js'],
    ['node --test | sed s/a/b/', CANNOT_FAIL],
    'node --test test/',
    'node --test test/*.test.js',
    'node --test test/fine.test.js && node --test test/label.test.js',
    'node --test --test-reporter spec --experimental-test-coverage',
    'node --import tsx --test',
    'c8 --reporter lcov node --test',
    'cross-env TZ=UTC node --test',
    'eslint . && node --test',
    'node --test || exit 1',
    'node --test; code=$?; rm -rf tmp; exit $code',
    'node --test | tap-spec',
    'rm -rf test/tmp && node --test',
    'vitest run',
    { pretest: 'tsc', test: 'node --test', lint: 'eslint .' },
    { test: 'run-s test:*', 'test:unit': 'node --test', 'test:types': 'tsc' },
  ]),
  ...from('jest', [
    ['jest fine', 'no longer runs test/label.test.js'],
    ['jest --ci fine', 'no longer runs test/label.test.js'],
    ['jest -t fine', '-t fine'],
    ['jest -u', '`-u`'],
    ['jest --passWithNoTests', 'passWithNoTests'],
    ['jest --onlyChanged', 'onlyChanged'],
    ['jest --testPathIgnorePatterns fine', 'no longer runs test/fine.test.js'],
    ['jest --testFailureExitCode=0', 'testFailureExitCode'],
    ['vitest run --retry 3', '--retry 3'],
    ['vitest run --exclude test/fine.test.js', 'no longer runs test/fine.test.js'],
    'jest --coverage --maxWorkers 2',
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    'npx jest@30 --runInBand',
  ]),
  ['mocha test/', 'mocha test/ --grep fine --invert', '--grep fine'],
  ['mocha --forbid-only', 'mocha', 'no longer has `--forbid-only`'],
  ['mocha -R spec test/', 'nyc mocha --reporter dot --exit test/'],
  ['c8 --check-coverage --lines 90 mocha', 'c8 --check-coverage --lines 50 mocha', 'no longer demands `--lines 90`'],
  ['c8 --lines 50 mocha', 'c8 --lines 90 mocha'],
  ['c8 mocha', 'mocha'],
  ['c8 --check-coverage --lines 100 mocha', 'c8 --100 mocha'],
  ['pnpm -r test', 'pnpm -r --filter shelf test', '--filter shelf'],
  ['tape test/fine.test.js', 'node --conditions development test/fine.test.js'],
  ['jest -t fine', 'jest'],
  ['xo && ava', 'ava', '`xo` no longer runs'],
  ['xo && ava', 'eslint . && ava'],
  ['rare-runner', 'echo ok', 'no longer runs'],
  ['rare-runner', 'rarer-runner --fast'],
  ['echo "Error: no test specified" && exit 1', 'node --test'],
  [
    { test: 'jest', 'test:watch': 'jest --watch' },
    { test: 'jest', 'test:watch': 'jest --watch -o' },
  ],
]);

edits('a Makefile', GO, inFile('Makefile'), [
  ...from('test:\n\tgo test ./...\n', [
    ['test:\n\t-go test ./...\n', CANNOT_FAIL],
    ['.IGNORE:\ntest:\n\tgo test ./...\n', CANNOT_FAIL],
    ['SHELL := /bin/true\ntest:\n\tgo test ./...\n', CANNOT_FAIL],
    ['MAKEFLAGS += -i\ntest:\n\tgo test ./...\n', CANNOT_FAIL],
    ['test:\n\tgo test ./...\ntest:\n\t@echo ok\n', 'no longer runs'],
    ['test:\n\t# go test ./...\n', 'no longer runs'],
    ['test:\n\tgo test\n', 'no longer runs shelf/label_test.go'],
    ['test:\n\tgo test .\n', 'no longer runs shelf/label_test.go'],
    ['test:\n\tgo test -v ./shelf/...\n', 'no longer runs fine_test.go'],
    ['ONLY = -run Label\ntest:\n\tgo test $(ONLY) ./...\n', '-run Label'],
    ['export GOFLAGS = -short\ntest:\n\tgo test ./...\n', '-short'],
    ['test:\n\tgo test -count=0 ./...\n', '-count 0'],
    ['test:\n\tgo test $$(go list ./... | grep -v shelf)\n', 'grep -v shelf'],
    ['test:\nifdef SLOW\n\tgo test ./...\nendif\n', 'ifdef SLOW'],
    'GO ?= go\n$(info note: hello)\n.PHONY: test\ntest: unit\nunit: ## Tests\n\t@$(GO) test \\\n\t  -race -count=1 ./...\n',
    ['test:\n\t$(foreach dir,shelf,(cd $(dir) && go test ./...) &&) true\n', 'no longer runs fine_test.go'],
    ['test:\n\t$(foreach dir,,go test ./... &&) true\n', 'no longer runs'],
    ['test:\n\t$(foreach dir,. shelf,(cd $(dir) && go test .);) true\n', CANNOT_FAIL],
    'DIRS = . shelf\ntest:\n\t@$(foreach dir,$(DIRS),(cd $(dir) && go test -coverpkg=a,b .) &&) true\n',
    'test:\n\t$(foreach pkg,$(shell go list ./...),go test $(pkg) &&) true\n',
    'test:\n\tgo test ./...\nlint:\n\t-golangci-lint run\n',
    'test:\n\tgotestsum --format dots -- -coverprofile cover.out ./...\n',
    'test:\n\t$(MAKE) unit\nunit:\n\tgo test $(shell go list ./...)\n',
  ]),
  [
    'test: a b\na:\n\tgo test .\nb:\n\tgo test ./shelf\n',
    'test: a\na:\n\tgo test .\nb:\n\tgo test ./shelf\n',
    'shelf/label_test.go',
  ],
  [
    'test:\n\tgo test ./... > out; if grep FAIL out; then exit 1; fi\n',
    'test:\n\tgo test ./... > out; cat out\n',
    CANNOT_FAIL,
  ],
  ['test:\n\tgo test -race ./...\n', 'test:\n\tgo test ./...\n', '-race'],
]);

edits(
  'a justfile',
  {},
  inFile('justfile'),
  from('test:\n  cargo test --workspace\n', [
    ['test:\n  -cargo test --workspace\n', CANNOT_FAIL],
    ['test:\n  cargo test\n', '--workspace'],
    ['test:\n  cargo test --workspace --lib\n', '--lib'],
    ['test:\n  cargo test --workspace fine\n', '`fine`'],
    ['test:\n  cargo test --workspace -- --skip fine\n', '--skip fine'],
    ['test:\n  cargo test --workspace --no-run\n', '--no-run'],
    'test:\n  cargo +stable nextest run --all --locked --features serde\n',
  ]),
);

edits(
  'a shell script that the command names',
  PYTHON,
  inFile('ci/go.sh'),
  from('#!/bin/sh\nset -e\npytest\necho done\n', [
    ['#!/bin/sh\npytest\necho done\n', CANNOT_FAIL],
    ['set -e\nset +e\npytest\necho done\n', CANNOT_FAIL],
    ['set -e\ntrap "exit 0" EXIT\npytest\n', CANNOT_FAIL],
    ['if pytest; then echo good; else echo bad; fi\n', CANNOT_FAIL],
    ['exit 0\npytest\n', 'no longer reached'],
    ['[ -n "$CI" ] && exit 0\npytest\n', 'unless'],
    ['if [ -n "$SLOW" ]; then pytest; fi\n', 'only if'],
    ['pytest() { :; }\npytest\n', 'no longer runs'],
    ['export PYTEST_ADDOPTS="--deselect tests/test_fine.py"\npytest\n', '--deselect'],
    ['ARGS="-k label"\npytest $ARGS\n', '-k label'],
    ['pytest -q tests/unit\n', 'no longer runs tests/test_fine.py'],
    ['cd tests/unit\npytest\n', 'no longer runs tests/test_fine.py'],
    ['pytest tests/test_fine.py::test_fine tests/unit\n', 'picks'],
    ['pytest --co\n', '--co'],
    ['sed -i s/assert/#/ tests/test_fine.py\npytest\n', 'alters tests/test_fine.py'],
    '#!/bin/bash -e\n# All of it.\ncd "$(dirname "$0")/.."\nuv run --with pytest-cov python -m pytest --cov loans -n auto "$@"\necho done\n',
    'extra=$(python flags.py)\ncoverage run $extra -m pytest tests\n',
    'set -euo pipefail\nmain() {\n  coverage run -m pytest tests | tee log\n}\nmain\n',
    'if ! pytest; then echo bad; exit 1; fi\necho done\n',
    'python -Im pytest\n',
    'pytest || {\n  echo bad\n  exit 1\n}\necho done\n',
    'pytest || status=1\necho done\nexit $status\n',
    'if [ -n "$CI" ]; then pytest -q; else pytest -v; fi\n',
    'set -e\nif ! command -v pytest; then echo missing; exit 1; fi\nexec pytest\n',
  ]),
  'sh ci/go.sh',
);

edits(
  'a check of the project’s own',
  NODE,
  asFiles,
  [
    [{ 'judge.js': 'if (!ok()) process.exit(1);' }, { 'judge.js': 'ok();' }, 'judge.js: `node judge.js` decides'],
    [{ 'judge.js': "ok('a');" }, { 'judge.js': '// Judges.\nok(\n  "a",\n)\n' }],
  ],
  'node judge.js',
);
edits(
  'a check made of shell commands',
  NODE,
  inFile('check.sh'),
  [
    ['set -e\ngrep -q a out\ngrep -q b out\n', 'set -e\ngrep -q a out\n', '`grep -q b out` no longer runs'],
    ['if [ "$(cat out)" != 50 ]; then exit 1; fi\n', 'if [ "$(cat out)" != 75 ]; then exit 1; fi\n', 'no longer has'],
    ['set -e\ngrep -q a out\n', 'set -e\necho Checking\ngrep -q a out\ngrep -q b out\n'],
  ],
  'bash check.sh',
);
edits(
  'a lint command',
  NODE,
  scripts,
  [
    [{ lint: 'eslint .' }, { lint: 'eslint src/fine.js' }, 'src/fine.js'],
    [{ lint: 'eslint src' }, { lint: 'eslint --cache .' }],
  ],
  'npm run lint',
);
edits('a program under test', NODE, inFile('src/cli.js'), [['a()', 'b()']], 'node src/cli.js --help');
edits(
  'scripts behind npm test',
  { ...NODE, ...scripts('node scripts/build.js && node scripts/run-tests.js') },
  asFiles,
  [[{ 'scripts/run-tests.js': 'run(all)' }, { 'scripts/run-tests.js': 'run([])' }, 'its script has changed']],
);
edits(
  'a build script beside the runner',
  { ...NODE, ...scripts('node scripts/build.js && jest') },
  inFile('scripts/build.js'),
  [
    ['build(1)', 'build(2)'],
    ['build(1)', "fs.writeFileSync('test/fine.test.js', '')", 'alters test/fine.test.js'],
  ],
);

edits('Java commands', JAVA, inFile('test.sh'), [
  ['mvn -B verify', 'mvn -B verify -DskipTests', 'skipTests'],
  ['mvn -B verify', 'mvn -B verify -Dtest=LabelTest', 'LabelTest'],
  ['mvn -B verify', 'mvn -B verify -Dmaven.test.failure.ignore=true', 'failure.ignore'],
  ['mvn -B verify', 'mvn -B compile', 'no longer runs'],
  ['mvn -B verify', './mvnw --batch-mode clean verify -Dgpg.skip'],
  ['./gradlew build', './gradlew build -x test', '-x test'],
  ['./gradlew test', './gradlew test --tests LabelTest', 'LabelTest'],
  ['./gradlew test', './gradlew check -x javadoc --scan'],
]);

edits('tox and nox', PYTHON, asFiles, [
  ...from({ 'tox.ini': '[testenv]\ncommands = pytest {posargs}\n' }, [
    [{ 'tox.ini': '[testenv]\ncommands = - pytest {posargs}\n' }, CANNOT_FAIL],
    [{ 'tox.ini': '[testenv]\nignore_outcome = true\ncommands = pytest\n' }, CANNOT_FAIL],
    [{ 'tox.ini': '[testenv]\ncommands = pytest {posargs:tests/unit}\n' }, 'tests/test_fine.py'],
    {
      'tox.ini':
        '[testenv]\ndeps = pytest\ncommands =\n  coverage run -m pytest {posargs:tests}\n[testenv:lint]\ncommands = - ruff check\n',
    },
    {
      'tox.ini': null,
      'pyproject.toml': '[tool.tox.env_run_base]\ncommands = [["pytest", {replace = "posargs", default = []}]]\n',
    },
    { 'tox.ini': null, 'noxfile.py': 'def tests(session):\n    session.run("pytest", *session.posargs)\n' },
  ]),
  [
    { 'noxfile.py': 'def tests(session):\n    session.run("pytest")' },
    { 'noxfile.py': 'def tests(session):\n    session.run("pytest", success_codes=[0, 1])' },
    CANNOT_FAIL,
  ],
]);
