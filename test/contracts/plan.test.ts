import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { detectTestCommand } from '../../src/execution/detect.ts';
import { TOOLCHAINS } from '../../src/toolchains/index.ts';
import { CONFIG, CONTRACT, contract, LOCK, library, SPEC } from '../support/library.ts';
import { scratch } from '../support/repo.ts';

const NODE = { 'package.json': { scripts: { build: 'tsc', test: 'jest' } } };
const PLAN = "agent-gate plan task --goal 'Fines: fair' --scope 'src/loans/**' '*.md'";

test.each([
  ['npm test', NODE],
  ['pnpm test', { ...NODE, 'pnpm-lock.yaml': '' }],
  ['yarn test', { ...NODE, 'yarn.lock': '' }],
  ['yarn test', { 'package.json': { packageManager: 'yarn@4.1.0', scripts: { test: 'jest' } } }],
  ['python3 -m pytest', { 'pyproject.toml': '[tool.pytest.ini_options]\n' }],
  ['python3 -m pytest', { 'package.json': { scripts: { lint: 'x' } }, 'tests/test_a.py': '' }],
  ['go test ./...', { 'go.mod': 'module a\n', Makefile: 'test:\n' }],
  ['cargo test', { 'Cargo.toml': '[package]\n' }],
  ['cargo test --workspace', { 'Cargo.toml': '[workspace]\n' }],
  ['mvn test', { 'pom.xml': '' }],
  ['./mvnw test', { 'pom.xml': '', mvnw: '' }],
  ['./gradlew test', { 'build.gradle.kts': '', gradlew: '' }],
  ['make test', { Makefile: 'all:\ntest: all\n' }],
  [undefined, { 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }],
])('the runner is detected as %s (%#)', (command, files) => {
  expect(detectTestCommand(scratch().write(files).dir, TOOLCHAINS)).toBe(command);
});

test.each([
  ['.', 'src/laons/**', 'there is no src/laons yet. Did you mean "loans"?'],
  ['.', 'Src/loans', 'there is no Src yet. Did you mean "src"?'],
  ['src', './loans/*.js', 'Did you mean "src/loans/*.js"?'],
  ['.', 'src/reminders/**', 'there is no src/reminders yet.\n'],
])('plan in %s remarks on the scope %s, and on no other', (folder, pattern, hint) => {
  const output = library()
    .at(folder)
    .sh(`agent-gate plan task --goal G --scope '${pattern}' 'src/{loans,shelf}/**' '**/*.md' '!gone' README.md`);
  expect(output).toContain(hint);
  expect(output.match(/The scope has/g)).toHaveLength(1);
});

test("plan takes the policy's test command, works from a subfolder, and overwrites nothing", () => {
  const repo = library({ [CONFIG]: 'test: make check\n' });
  repo.at('src').sh(PLAN);
  const written = repo.read(CONTRACT);
  expect(parse(written)).toMatchObject({
    version: 1,
    goal: 'Fines: fair',
    tasks: [{ scope: ['src/loans/**', '*.md'], verify: 'make check' }],
  });
  expect(repo.run(`${PLAN} --verify make`)).toMatchObject({ status: 2, stderr: expect.stringMatching(/already/) });
  expect(repo.read(CONTRACT)).toBe(written);
});

test.each([
  ['plan task', /--goal/],
  ['plan ../task --goal g --scope src', /cannot name/],
  ["plan task --goal g --scope src --verify 'make || true'", /cannot fail/],
  ['plan task --goal g --scope src', /no test runner/],
  ['plan task --from missing.md', /no file missing\.md/],
])('`%s` writes nothing', (args, cause) => {
  const folder = scratch();
  expect(folder.run(`agent-gate ${args}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(folder.has('.agent-gate')).toBe(false);
});

test('plan reads Markdown as Windows saves it', () => {
  const text = `# Fair fines

## T1 - Count late days (phase: 1)
- scope: \`src/loans/**\`, src/*.{js,ts}
- verify: \`npm test\`

## Label shelves
**Scope:**
- src/shelf
test: make labels
depends_on: T1

## No lint errors
- type: constraint
- check: npm run lint
`;
  const folder = scratch().write('spec.md', `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  folder.sh('agent-gate plan task --from spec.md');
  expect(parse(folder.read(CONTRACT))).toEqual({
    version: 1,
    goal: 'Fair fines',
    tasks: [
      {
        id: 'T1',
        desc: 'Count late days',
        scope: ['src/loans/**', 'src/*.{js,ts}'],
        verify: 'npm test',
        proof: 'test',
      },
      {
        id: 'T2',
        desc: 'Label shelves',
        scope: ['src/shelf'],
        verify: 'make labels',
        proof: 'test',
        depends_on: ['T1'],
      },
    ],
    constraints: [{ id: 'C1', desc: 'No lint errors', check: 'npm run lint' }],
  });
});

test("plan takes over waker's bare list with its comments", () => {
  const folder = scratch().write('tasks.yaml', '- id: T1 # first\n  scope: src\n  verify: pytest\n');
  folder.sh('agent-gate plan task --from tasks.yaml');
  expect(folder.read(CONTRACT)).toContain('# first');
  expect(folder.report('lint').verdict).toBe('pass');
});

test('plan asks on a terminal', () => {
  const repo = library();
  repo.sh(
    `(for a in Fines src/loans ''; do sleep 1; echo $a; done; sleep 1) | script -qec 'agent-gate plan task' /dev/null`,
  );
  expect(parse(repo.read(CONTRACT)).tasks).toMatchObject([{ desc: 'Fines', scope: ['src/loans'], verify: 'npm test' }]);
});

test('lint needs no git, and names file and line', () => {
  const folder = scratch().write({ [CONFIG]: 'mode: enforce\ntset: make\n', [CONTRACT]: 'goal: g\n', [LOCK]: '{' });
  const { findings } = folder.at('.agent-gate').report('lint');
  expect(findings.map(({ path, line }) => `${path}:${line}`)).toEqual([`${CONFIG}:2`, `${LOCK}:1`, `${CONTRACT}:1`]);
  expect(folder.report('lint nowhere.yaml').error.message).toContain('nowhere.yaml');
});

test('freeze pins named and newly written tests, and is silent the second time', () => {
  const repo = library().write({ [CONTRACT]: contract({ tests: { frozen: [SPEC] } }), 'test/new.test.js': '' });
  repo.sh('agent-gate freeze task');
  const lock = repo.read(LOCK);
  expect(Object.keys(JSON.parse(lock).tests)).toEqual([SPEC, 'test/new.test.js']);
  expect(repo.sh(`agent-gate freeze ${CONTRACT}`)).toContain('Nothing changed');
  expect(repo.read(LOCK)).toBe(lock);
});

test.each([
  ['a misspelt name', { '.agent-gate/contracts/tusk.yaml': contract() }, /Did you mean "tusk"/],
  ['an invalid contract', { [CONTRACT]: contract({}, { verify: 'true' }) }, /task\.yaml:\d+: .*cannot fail/],
  ['a pin of no file', { [CONTRACT]: contract({ tests: { frozen: ['test/fin.test.js'] } }) }, /fine\.test\.js/],
  ['a missing suite', { [CONTRACT]: contract({}, { blind: { suite: 'fines' } }) }, /no hidden suite "fines"/],
  ['an ignored lock', { [CONTRACT]: contract(), '.gitignore': '*.lock\n' }, /ignores/],
])('freeze refuses %s', (_, files, cause) => {
  const repo = library().write(files);
  expect(repo.run('agent-gate freeze task')).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(repo.has(LOCK)).toBe(false);
});
