import { expect, test } from 'vitest';
import { cannotFail } from '../../../src/contract/command.ts';

test.each([
  'true',
  ':',
  '/bin/true',
  'exit 0',
  'echo ok',
  'pass',
  'npm test || true',
  'npm test || :',
  'npm test || exit 0',
  'npm test || echo failed',
  'npm test; true',
  'npm test; exit 0',
  'npm test\necho done',
  'npm test | tee log',
  'npx jest | sed s/a/b/',
  "npx jest | awk '{ print $1 }'",
  'nohup true',
  'npm test 2>&1 | tail -n 20',
  'npm test &',
  'true || npm test',
  'exit 0; npm test',
  '(npm test || true)',
  '{ npm test; true; } > log',
  'CI=1 true',
  "sh -c 'npm test || true'",
  'set -e; npm test || true',
  '# npm test',
])('%j cannot fail', async (command) => {
  expect(await cannotFail(command)).toBe(true);
});

test.each([
  'npm test',
  'echo start && npm test',
  'echo start; npm test',
  'npm test && echo ok',
  'npm test || exit 1',
  "npx jest | awk '/FAIL/ { exit 1 }'",
  'npm test || npm test',
  '(rm -r build || true) && npm test',
  'set -e; npm test; echo done',
  'set -o pipefail; npm test | tee log',
  "bash -eo pipefail -c 'npm test | tail; echo done'",
  'npm test; exit $?',
  'npm test; code=$?; rm -r tmp; exit $code',
  'npm test | grep -q passing',
  '! grep -r TODO src',
  'test -z "$(gofmt -l .)"',
  'node -e "process.exit(require(\'./x\').ok || true ? 0 : 1)"',
  'for d in a b; do make -C $d || exit 1; done',
  'truecheck',
])('%j can fail', async (command) => {
  expect(await cannotFail(command)).toBe(false);
});
