import fc from 'fast-check';
import { expect, test } from 'vitest';
import { selectInCommand } from '../../../src/execution/select-tests.ts';
import { EXECUTION as NPM } from '../../../src/toolchains/npm/execution.ts';
import { executionTools } from '../../../src/tools/execution.ts';

const tools = await executionTools();

const target = (path) => ({ root: '/r', paths: [path], titles: ['TestA', 'TestB'] });
const [JS, PY, GO, RS, JAVA] = ['t/h.test.js', 't/test_h.py', 'p/h_test.go', 'tests/h.rs', 'src/test/java/HTest.java'];
const ALL = "-k '' -m '' --maxfail=0 /r/t/test_h.py";

const selectInScripts = (text, selection) =>
  NPM.taskFile.rewriteTasks(text, (command) => selectInCommand(tools, command, selection));

test.each([
  [JS, 'node --test', 'node --test /r/t/h.test.js'],
  [JS, 'node --import tsx --test --test-name-pattern "a b" t/*.js', 'node --import tsx --test /r/t/h.test.js'],
  [JS, 'node --test --test-reporter dot t/a.js', 'node --test --test-reporter dot /r/t/h.test.js'],
  [
    JS,
    'tsc && TZ=UTC npx jest -c j.js --ci a -t=x > log',
    'tsc && TZ=UTC npx jest -c j.js --ci --runTestsByPath /r/t/h.test.js > log',
  ],
  [JS, '(cd web; vitest run src/a --bail 1)', '(cd web; vitest run /r/t/h.test.js)'],
  [
    JS,
    'c8 ./node_modules/.bin/mocha -r env --check-leaks t/ -g x -i',
    'c8 ./node_modules/.bin/mocha -r env --check-leaks /r/t/h.test.js',
  ],
  [JS, 'run() { nohup jest a; }; run; run', 'run() { nohup jest --runTestsByPath /r/t/h.test.js; }; run; run'],
  [JS, 'npm test -- -t adds --ci', 'npm test -- --ci'],
  [PY, '.venv/bin/python -m pytest -xq t/test_a.py::test_b -k "a or b"', `.venv/bin/python -m pytest -xq ${ALL}`],
  [PY, 'uv run pytest --cov src -m fast -c ci.ini t', `uv run pytest --cov src -c ci.ini ${ALL}`],
  [PY, 'python3 -m unittest discover -v -s t -p "test_a*"', 'python3 -m unittest -v /r/t/test_h.py'],
  [GO, 'go vet ./... && go test -tags x -run TestC ./q', "go vet ./... && go test /r/p '-run=^(TestA|TestB)$' -tags x"],
  [RS, 'cargo test --features x --lib adds -- --exact --nocapture', 'cargo test --test=h --features x -- --nocapture'],
  [JAVA, './mvnw -q test -Dtest=A', "./mvnw -q test '-Dtest=HTest*' -Dsurefire.failIfNoSpecifiedTests=false"],
  [JAVA, './gradlew :app:test --tests A', './gradlew :app:test --tests HTest --no-daemon --no-build-cache'],
  ["t/it's $(x).test.js", 'mocha', "mocha '/r/t/it'\\''s $(x).test.js'"],
])('%s is run by %s', (path, command, selecting) =>
  expect(selectInCommand(tools, command, target(path))).toBe(selecting),
);

test.each(['make test', 'pytest', 'echo jest', 'npm install jest', 'node build.js', 'jest "unclosed'])(
  '%s is left alone',
  (command) => expect(selectInCommand(tools, command, target(JS))).toBe(command),
);

test("a package's scripts choose the tests where they call a runner", () => {
  const manifest = { name: 'a', scripts: { lint: 'eslint .', test: 'npm run lint && mocha t/a.js' } };
  expect(JSON.parse(selectInScripts(JSON.stringify(manifest), target(JS)))).toEqual({
    name: 'a',
    scripts: { lint: 'eslint .', test: 'npm run lint && mocha /r/t/h.test.js' },
  });
  for (const text of ['{', 'null', '{"scripts":{"a":1}}']) expect(selectInScripts(text, target(JS))).toBeUndefined();
});

test('any line is either left alone or names the hidden file', () => {
  const word = fc.constantFrom(...'jest mocha node --test -t -g x -- && ; | ( ) " $(a) > = \\ \n'.split(' '));
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const line = words.join(' ');
      const selecting = selectInCommand(tools, line, target(JS));
      expect(selecting === line || selecting.includes(' /r/t/h.test.js')).toBe(true);
    }),
    { seed: 4, numRuns: 1000 },
  );
});
