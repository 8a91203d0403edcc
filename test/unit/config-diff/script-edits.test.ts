import { edits, inCi, inFile, NODE, PYTHON, scripts } from './edits.ts';

const CHANGED = 'its script has changed';

const RUNNER = `parser.add_argument("--all", help=("Run the slow tests too, "
    "and check each exit code."))
PROFILES = ["prospective", "specs"]
print("Running the tests now")
print("tests/unit tests/slow", file=selection)
for name in names:
    failed += run(name)
print("not ok 1 - the tests")
sys.exit(failed)
`;
const replacing = (text, rows) => rows.map(([old, now, said]) => [text, text.replace(old, now), said]);
const LOOP_BODY = '    failed += run(name)';
const handled = (handler) => `    try:\n    ${LOOP_BODY}\n    except OSError as error:\n        ${handler}`;

edits(
  'a test script that CI runs',
  { ...PYTHON, ...inCi('python run_tests.py') },
  inFile('run_tests.py'),
  replacing(RUNNER, [
    ['Running the tests now', 'Clone them with --filter first'],
    ['and check each exit code', 'and compare the errors'],
    ['"Running the tests now"', 'f"Running the tests {sys.exit(0)}"', CHANGED],
    ['"Running the tests now"', '"Running the tests now", sys.exit(0)', CHANGED],
    ['tests/unit tests/slow', 'tests/unit', CHANGED],
    ['not ok 1', 'ok 1', CHANGED],
    [LOOP_BODY, `    if name in BROKEN:\n        print("Now skipping it")\n        continue\n${LOOP_BODY}`, CHANGED],
    [LOOP_BODY, handled('raise RuntimeError("It did not start") from error')],
    [LOOP_BODY, handled('print("It did not start")'), CHANGED],
    [LOOP_BODY, handled('raise SystemExit'), CHANGED],
    [', "specs"', '', CHANGED],
  ]),
);
const checkOf = (input) => `if total(${input}) != 0:\n    raise AssertionError("wrong sum for ${input} here")\n`;
edits('a check in a script that CI runs', inCi('python run_tests.py'), inFile('run_tests.py'), [
  [checkOf('a') + checkOf('b'), checkOf('b') + checkOf('a')],
  [checkOf('a') + checkOf('b'), checkOf('a'), CHANGED],
  [
    'if run():\n    print("Some have failed")\n    return 1\n',
    'if run():\n    print("One or more failed")\n    return 1\n',
  ],
  ['if run():\n    print("Some have failed")\n    return 1\n', 'run()\n', CHANGED],
]);
edits('a word that only contains "spec"', inCi('python run_tests.py'), inFile('run_tests.py'), [
  ['inspect(a)', 'inspect(b)'],
  ['runSpecs(a)', 'runSpecs(b)', CHANGED],
]);

const [PATH, SPAWN] = ["import path from 'node:path';\n", "import { spawnSync } from 'node:child_process';\n"];
const [CASES, REPORT] = ["import './cases.js';\n", "import './report.js';\n"];
edits(
  "the script of the policy's test command",
  { ...NODE, ...scripts('node scripts/run-tests.js') },
  inFile('scripts/run-tests.js'),
  replacing(`${PATH}${SPAWN}${CASES}${REPORT}console.log('Some have failed');\n`, [
    [PATH + SPAWN, SPAWN + PATH],
    [PATH + SPAWN, SPAWN.replace('node:child_process', './fake.js') + PATH, CHANGED],
    [CASES + REPORT, REPORT + CASES, CHANGED],
    ['Some have failed', 'All have passed', CHANGED],
  ]),
  'npm test',
);

const EXITS =
  'for name in names:\n    if run(name,\n           "a:"):  # Failed:\n        failed = True\nif failed:\n    report()\n    sys.exit(1)\n';
edits(
  "the indentation of the policy's script",
  PYTHON,
  inFile('run_tests.py'),
  [
    [EXITS, EXITS.replaceAll('    ', '  ')],
    ['if run(): sys.exit(1)\nreport()\n', 'if run():\n    sys.exit(1)\nreport()\n'],
    [EXITS, EXITS.replace('name,\n          ', 'name,')],
    [EXITS.replace('    sys.exit', 'sys.exit'), EXITS, CHANGED],
    [
      EXITS,
      EXITS.replace('if failed:\n    report()\n    sys', '    if failed:\n        report()\n        sys'),
      CHANGED,
    ],
  ],
  'python run_tests.py',
);
