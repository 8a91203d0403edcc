// Generated repositories: a policy on main, and on a branch a frozen contract and a committed change.
import { CLI, playground } from '../playground.mjs';
import { run } from './measure.mjs';

const sourcePath = (n) => `src/area${Math.floor(n / 500)}/part${Math.floor(n / 25) % 20}/module${n}.js`;
const source = (n, edition) => `exports.scale${n} = (value) => value * ${n};\nexports.edition = ${edition};\n`;
export const testPath = (n) => `test/area${Math.floor(n / 50)}/module${n}.test.js`;

export function spec(n, cases) {
  const one = (_, index) => `test('scales ${index}', () => {
  const result = scale${n}(${index});
  assert.equal(result, ${index * n});
  assert.ok(Number.isInteger(result));
});
`;
  return `const assert = require('node:assert/strict');
const { test } = require('node:test');
const { scale${n} } = require('../../${sourcePath(n)}');

${Array.from({ length: cases }, one).join('\n')}`;
}

export const files = (count, path, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [path(n), text(n)]));

export function settle(repo) {
  repo.git('gc', '--quiet');
  // Git rereads every file that is as new as the index, which a repository at rest does not have.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  repo.git('update-index', '--refresh', '--force-write-index');
}

export function project({ sources, tests }) {
  const repo = playground();
  repo.write({
    'package.json': '{ "name": "bench", "scripts": { "test": "node --test" } }\n',
    '.agent-gate/config.yaml': 'version: 1\ntest: npm test\n',
    ...files(sources, sourcePath, (n) => source(n, 1)),
    ...files(tests, testPath, (n) => spec(n, 20)),
  });
  repo.commit();
  repo.git('checkout', '-b', 'agent/work');
  run({ repo, args: [CLI, 'plan', 'work', '--goal', 'Second edition', '--scope', 'src/**'] });
  run({ repo, args: [CLI, 'freeze', 'work'] });
  repo.commit();

  /** Grows the change to this many edited source files, and test files with one more test each. */
  const change = (size) => {
    repo.write({
      ...files(size.sources, sourcePath, (n) => source(n, 2)),
      ...files(size.tests, testPath, (n) => spec(n, 21)),
    });
    repo.commit();
    settle(repo);
  };
  return { ...repo, change };
}
