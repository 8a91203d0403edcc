import { expect, test } from 'vitest';
import { contract, fix, LOCK, library, SPEC } from '../support/library.ts';

const PINNED = contract({ tests: { frozen: [SPEC] } });
const ADDED = "\ntest('is free on time', () => {\n  assert.equal(fine(0), 0);\n});\n";
const rules = (repo) => repo.check('--static').rules;
const baseEdits = (repo) => repo.onMain((main) => main.replace(SPEC, 'charges by', 'bills by'));

test.each([
  ['a comment', (repo) => repo.append(SPEC, '// note\n')],
  ['a deletion', (repo) => repo.sh(`git rm -q ${SPEC}`)],
  ['a rename', (repo) => repo.sh(`git mv ${SPEC} test/moved.test.js`)],
  ['a link in its place', (repo) => repo.sh(`mv ${SPEC} ../copy.js && ln -s ../../copy.js ${SPEC}`)],
])('%s breaks a pin', (_, tamper) => {
  const repo = library().freeze(PINNED);
  tamper(repo);
  expect(repo.check('--static').findings).toMatchObject([{ rule: 'test.frozen', path: SPEC }]);
});

test('a lock that is edited to match is an amendment', () => {
  const repo = library().freeze(PINNED).append(SPEC, '// note\n');
  const lock = JSON.parse(repo.read(LOCK));
  lock.tests[SPEC].sha256 = repo.sh(`sha256sum ${SPEC}`).slice(0, 64);
  expect(rules(repo.write(LOCK, lock))).toEqual(['contract.amended']);
});

test.each(['merge -q --no-edit', 'rebase -q'])('the base may change a pinned file: %s', (update) => {
  const repo = baseEdits(fix(library().freeze(PINNED)).commit());
  expect(rules(repo)).toEqual([]);
  repo.sh(`git ${update} main`);
  expect(rules(repo)).toEqual([]);
  expect(rules(repo.append(SPEC, '// note\n'))).toEqual(['test.frozen']);
});

test('the base may change a file that also holds acceptance tests, which stay pinned', () => {
  const repo = baseEdits(library().append(SPEC, ADDED).freeze(contract()));
  repo.sh('git merge -q --no-edit main');
  expect(rules(repo)).toEqual([]);
  repo.sh(`git checkout main -- ${SPEC}`);
  expect(rules(repo)).toEqual(['test.frozen']);
});

test('line ends that git converts do not count', () => {
  const repo = library().freeze(PINNED);
  repo.sh(`git config core.autocrlf true && rm ${SPEC} && git checkout ${SPEC}`);
  expect(repo.read(SPEC)).toContain('\r\n');
  expect(rules(repo)).toEqual([]);
  expect(repo.sh('agent-gate freeze task')).toContain('Nothing changed');
});

test('a contract without a lock pins the files as the base has them', () => {
  const repo = library().write('../loose.yaml', PINNED).append(SPEC, '// note\n');
  expect(repo.check('--static --contract ../loose.yaml').rules).toEqual(['test.frozen']);
});
