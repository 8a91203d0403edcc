import { expect, test } from 'vitest';
import { FILES, library, SPEC } from '../support/library.ts';

const SPECS = Array.from({ length: 5 }, (_, index) => `test/${index}.test.js`);

/** A clone of a branch whose commits each skip a test. */
function partialClone(filter) {
  const repo = library(Object.fromEntries(SPECS.map((path) => [path, `${FILES[SPEC]}// ${path}\n`])));
  for (const path of SPECS) repo.replace(path, "test('charges", "test.skip('charges").commit();
  repo.sh('git config uploadpack.allowFilter true && git checkout -q main');
  repo.sh(`git clone -q --filter=${filter} -b agent/work "file://$PWD" ../clone`);
  return repo.at('../clone');
}

function traced(clone, command) {
  const { stdout } = clone.write('../trace', '').run(command, { env: { GIT_TRACE: clone.path('../trace') } });
  const fetches = clone.read('../trace').match(/built-in: git fetch/g) ?? [];
  return { skipped: stdout.match(/"rule": "test\.skipped"/g)?.length, fetches: fetches.length };
}

test.each([
  ['blob:none', 'check --static', 1],
  ['tree:0', 'check --static', 2],
  ['tree:0', 'audit', 2],
])('with %s, `%s` fetches %i times, and only on its first run', (filter, command, fetches) => {
  const clone = partialClone(filter);
  const config = clone.read('.git/config');
  const line = `agent-gate ${command} --format json`;
  expect(traced(clone, line)).toEqual({ skipped: SPECS.length, fetches });
  expect(traced(clone, line)).toEqual({ skipped: SPECS.length, fetches: 0 });
  expect(clone.read('.git/config')).toBe(config);
  clone.sh('git fsck');
});

test('without its remote, it judges what needs no fetch, and otherwise names the cause', () => {
  const clone = partialClone('blob:none');
  clone.sh('git remote set-url origin "$PWD/../gone"');
  expect(clone.write('notes.txt', '').check('--static --base HEAD').verdict).toBe('pass');
  expect(clone.check('--static').error.message).toMatch(/^This is a partial clone.*when `git fetch` works/);
});
