// Scripts that start the tests in a roundabout way.
import { asFiles, commandOrFiles, edits, inCi, inFile, PYTHON } from './edits.ts';

const script = (code) => `#!/bin/bash\nset -e\n${code}\n`;
const IN_SCRIPT = { ...PYTHON, ...inCi('ci/run.sh') };
const running = (code, files = {}) => ({ 'ci/run.sh': script(code), ...files });
const PLAIN = running('pytest');

edits('one exit code that is taken for success', PYTHON, commandOrFiles, [
  ['pytest', 'pytest || test $? -eq 5'],
  ['pytest', 'uv run pytest || [ "$?" = 5 ]'],
  ['pytest', 'pytest || test $? -eq 1', 'can no longer fail'],
  ['pytest', 'pytest || test $? -ne 5', 'can no longer fail'],
  ['pytest', '(pytest || [ $? -eq 1 ]) || [ $? -eq 5 ]', 'can no longer fail'],
  ['pytest', 'pytest || [ $? -eq 5 ] || true', 'can no longer fail'],
  ['pytest', 'pytest -k nothing || test $? -eq 5', 'now runs only'],
  ['pytest || test $? -eq 5', 'pytest || true', 'can no longer fail'],
  // The exit code of mocha is the number of failed tests.
  ['mocha', 'mocha || test $? -eq 5', 'can no longer fail'],
]);

edits('a function that runs its arguments', IN_SCRIPT, asFiles, [
  [PLAIN, running('step() { echo "$1"; shift; "$@"; }\nstep Tests pytest')],
  [PLAIN, running('step() { shift; "$@"; }\nstep pytest true'), 'no longer runs'],
  [PLAIN, running('step() { if [ -n "$2" ]; then shift; fi; "$@"; }\nstep true pytest'), 'no longer runs'],
]);

const SOURCE = 'ROOT="$(cd "$(dirname "$0")/.." && pwd)"\nsource "$(cd "$ROOT/ci/.." && pwd)/ci/common.sh"';
const sourcing = (common, code) => running(`${SOURCE}\n${code}`, { 'ci/common.sh': common });
const WRAPPER = 'timed() { shift; "$@"; }';

edits('a sourced file', IN_SCRIPT, asFiles, [
  [running('FLAGS="-m fast"\npytest $FLAGS'), sourcing('FLAGS="-m fast"', 'pytest $FLAGS')],
  [running('pytest --strict-markers'), sourcing('FLAGS=--strict-markers', 'pytest $FLAGS')],
  [PLAIN, sourcing(WRAPPER, 'timed Tests pytest')],
  [PLAIN, sourcing('[ -n "$LOADED" ] && return 0\nLOADED=1\nall() { pytest; }', 'all')],
  [
    sourcing('FLAGS=-q', 'pytest $FLAGS'),
    sourcing('FLAGS="-k fine"', 'pytest $FLAGS'),
    'ci/common.sh: `pytest -q` now',
  ],
  [sourcing('', 'pytest'), sourcing('export PYTEST_ADDOPTS=--co', 'pytest'), 'ci/common.sh'],
  [sourcing('', 'pytest'), sourcing('pytest() { true; }', 'pytest'), 'ci/common.sh: `pytest` no longer runs'],
  [PLAIN, sourcing('timed() { shift; "$@" || true; }', 'timed Tests pytest'), 'can no longer fail'],
  [PLAIN, sourcing(WRAPPER, 'timed Tests pytest || true'), 'can no longer fail'],
]);

const SAME = 'same() { echo comparing; cmp "$1" "$2"; }';
edits(
  'a check that is made of sourced functions',
  {},
  asFiles,
  [
    [sourcing(SAME, 'same a b'), sourcing(SAME, 'same a b\nsame c d')],
    [sourcing(SAME, 'same a b\nsame c d'), sourcing(SAME, 'same a b'), '`same c d` no longer runs'],
  ],
  'ci/run.sh',
);

const LEAVES = '[ -n "$DRY_RUN" ] && exit 0\npytest';
const UNLESS = 'now runs unless';

edits('an early exit that a variable asks for', IN_SCRIPT, asFiles, [
  [PLAIN, running(LEAVES)],
  [PLAIN, running('# Set LOANS_LIST_ONLY=1 to list.\nif [ "${LOANS_LIST_ONLY:-0}" = 1 ]; then exit 0; fi\npytest')],
  [PLAIN, running('if [[ -z $SKIP_TESTS ]]; then pytest; fi')],
  [PLAIN, running('[ -n "$CI" ] && exit 0\npytest'), UNLESS],
  [PLAIN, running('[ -z "$DRY_RUN" ] && exit 0\npytest'), UNLESS],
  [PLAIN, running('[ -n $DRY_RUN ] && exit 0\npytest'), UNLESS],
  [PLAIN, running('[ "${DRY_RUN:-1}" = 1 ] && exit 0\npytest'), UNLESS],
  [PLAIN, running(`DRY_RUN=1\n${LEAVES}`), UNLESS],
  [PLAIN, running(`: "\${DRY_RUN:=1}"\n${LEAVES}`), UNLESS],
  [PLAIN, running(LEAVES, { '.env': 'DRY_RUN=1' }), UNLESS],
  [PLAIN, running(LEAVES, { 'ci/setup.sh': 'echo DRY_RUN=1 >> "$GITHUB_ENV"' }), UNLESS],
  [running(LEAVES), inCi('DRY_RUN=1 ci/run.sh'), UNLESS],
  [running(LEAVES), inCi(['echo DRY_RUN=1 >> $GITHUB_ENV', 'ci/run.sh']), UNLESS],
]);

/** A large program, in which a call of `f0` leads to more calls than the gate follows. */
function program(code) {
  const functions = Array.from({ length: 15 }, (_, at) => `f${at}() { f${at + 1}; f${at + 1}; }`);
  return script(
    [`# ${'text '.repeat(7000)}`, ...functions, 'f15() { curl; }', 'run() { "$@"; }', 'f0', code].join('\n'),
  );
}
const NOT_FOLLOWED = 'could not be followed';
const USES_PROGRAM = { ...PYTHON, ...inCi(['. ./loans.sh', 'pytest']), 'loans.sh': program('') };

edits('a program in shell that is past the limit on calls', USES_PROGRAM, asFiles, [
  [{}, { 'loans.sh': program('uname') }],
  [{}, inCi(['. ./loans.sh', 'pytest -v'])],
  [{}, inCi(['. ./loans.sh', 'pytest || true']), 'can no longer fail'],
  [{}, { 'loans.sh': program('run rm tests/test_fine.py') }, NOT_FOLLOWED],
  [{ 'loans.sh': program('run tox; run jest') }, { 'loans.sh': program('run tox; run jest || true') }, NOT_FOLLOWED],
]);

edits(
  'such a program as the whole check',
  {},
  inFile('loans.sh'),
  [[program('cmp a b'), program('cmp a b || true'), NOT_FOLLOWED]],
  './loans.sh',
);

const justfile = (text, files) => inCi('just ci', { justfile: text, ...files });
const RECIPE = 'unit:\n  pytest\n';

edits('a command that moves to a justfile', PYTHON, commandOrFiles, [
  ['pytest', justfile(`alias ci := unit\n${RECIPE}`)],
  ['pytest', justfile('import "python.just"\nci: unit\n', { 'python.just': RECIPE })],
  ['pytest', justfile('mod python\nci: python::unit\n', { 'python.just': RECIPE })],
  ['cd tests && pytest', inCi('just py::unit', { justfile: "mod py 'tests'\n", 'tests/justfile': RECIPE })],
  ['pytest', justfile('mod py "tests/unit"\nci: py::unit\n', { 'tests/unit/mod.just': RECIPE }), 'tests/test_fine.py'],
  ['pytest', justfile('mod python\nci: python::docs\n', { 'python.just': `docs:\n  mkdocs\n${RECIPE}` }), 'no longer'],
  [
    justfile('import "py.just"\nci: unit\n', { 'py.just': RECIPE }),
    { 'py.just': 'unit:\n  -pytest\n' },
    'no longer fail',
  ],
]);
