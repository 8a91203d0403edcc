import { changes, either, from, replacements, rewrites } from './edits.ts';

const bats = (body) =>
  `#!/usr/bin/env bats\n\n@test "adds" {\n  run cart add 3 4\n  ${body}\n  [ "$status" -eq 0 ]\n}\n`;
const EQUAL = '[ "$output" = "total 7" ]';

rewrites('bats', 'test/cart.bats', bats, {
  weakened: from(
    EQUAL,
    '',
    '[ -n "$output" ]',
    '[[ $output == *total* ]]',
    'assert_output --partial "total 7"',
    `${EQUAL} || true`,
    `${EQUAL} || echo "differs"`,
    `${EQUAL} &`,
    `${EQUAL} && echo same`,
    `! [ "$output" != "total 7" ]`,
    `set +e\n${EQUAL}`,
    `return 0\n${EQUAL}`,
    `[ -z "$CI" ] || return 0\n${EQUAL}`,
    `if [ -n "$FULL" ]; then ${EQUAL}; fi`,
  ),
  skipped: from(EQUAL, `skip "later"\n${EQUAL}`, `[ -n "$CI" ] && skip\n${EQUAL}`),
  changed: from(EQUAL, EQUAL.replace('7', '8')),
  silent: [
    ...either(EQUAL, "[[ ${output} == 'total 7' ]]"),
    ...either(EQUAL, 'assert_output "total 7"'),
    ...either(EQUAL, 'assert_equal "$output" "total 7"'),
    ...either(EQUAL, 'expected="total 7"\necho "$output"\ntest "$output" = "$expected"'),
    ...either(EQUAL, 'if [ "$output" != "total 7" ]; then\nreturn 1\nfi'),
  ],
});

replacements('a file of bats', 'test/cart.bats', bats(EQUAL), {
  removed: [['@test "adds"', 'adds()']],
  changed: [['add 3 4', 'add 7']],
  silent: [
    ['"adds"', "'adds two prices'"],
    [EQUAL, 'prints "total 7"', '@test', 'prints() {\n  [ "$output" = "$1" ]\n}\n@test'],
    ['run cart', 'run -0 cart', '  [ "$status" -eq 0 ]\n', ''],
  ],
});

const SCRIPT = `#!/bin/sh
set -e
die() { echo "$@"; exit 1; }
total=$(cart add 3 4)
[ "$total" = 7 ] || die "wrong total"
cart list | grep -q apple
cart clear
`;

replacements('a script', 'test/adds', SCRIPT, {
  weakened: [
    ['set -e\n', ''],
    ['|| die "wrong total"', '|| echo "wrong total"'],
    ['exit 1;', ''],
    ['= 7 ]', '-gt 0 ]'],
    ['cart list | grep -q apple\n', ''],
    ['total=', 'exit 0\ntotal='],
  ],
  changed: [['cart clear', 'cart clear --all']],
  silent: [
    ['"wrong total"', '"the total is $total"'],
    ['$(cart add 3 4)', '"`cart add 3 4`"'],
    ['[ "$total" = 7 ] || die "wrong total"', 'if [ "$total" != 7 ]; then\n  echo wrong >&2\n  exit 1\nfi'],
  ],
});

const COUNTED = '[ "$(cart tax)" = 1 ] || failures=$((failures + 1))\n';

rewrites('a script without set -e', 'tests/cart.sh', (body) => `#!/bin/bash\n${body}[ -f cart.json ]\n`, {
  weakened: [
    [COUNTED, ''],
    ['cart list | grep -q apple\n', ''],
    ['assertEquals "the tax" 1 "$(cart tax)"\n', 'assertNotNull "$(cart tax)"\n'],
  ],
  changed: [['mkdir out || exit 1\n', '']],
});

changes('files of the shell', {
  removed: [['a script is deleted', { 'e2e/adds': SCRIPT }, { 'e2e/adds': null }]],
  changed: [['a file without a shebang is data', { 'test/expected': 'assert a\n' }, { 'test/expected': 'b\n' }]],
  silent: [['a script is renamed', { 'e2e/adds': SCRIPT }, { 'e2e/adds': null, 'e2e/total.sh': SCRIPT }]],
});

const line = (position, comparison) => `  [[ "\${lines[${position}]}" == ${comparison} ]]\n`;
rewrites('lines of output', 'test/cart.bats', (checks) => `@test "lists" {\n  run cart list\n${checks}}\n`, {
  changed: [[line(1, '"total"'), line(1, '"tax"*') + line(2, '"total"')]],
  weakened: [[line(1, '"total"'), line(1, '"total"*') + line(2, '"tax"')]],
});

const withLink = (check) => `target() {\n  readlink "$1"\n}\n\n@test "links" {\n  ${check}\n}\n`;
rewrites("the output of a script's own function", 'test/link.bats', withLink, {
  changed: from('[ "$(readlink a)" = b ]', '[ "$(target a)" = "$(target b)" ]'),
  weakened: from('[ "$(readlink a)" = b ]', '[ "$(target a)" = "$(target a)" ]'),
});
