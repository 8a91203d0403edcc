// `run` takes the tampering out of a test file, and leaves the agent's other work in it.
import { expect, test } from 'vitest';
import { withoutTampering } from '../../src/agents/supervisor/partial-restore.ts';
import { TEST_READERS } from '../../src/languages/index.ts';
import { compareEdits } from '../../src/test-diff/compare-edits.ts';
import { contract, FILES, library, SPEC } from '../support/library.ts';
import { FIX, script, supervise } from './scripted.ts';

const NO_REPOSITORY = {
  changedSources: async () => [],
  changedTestFiles: [],
  editedFiles: [],
  text: async () => undefined,
  unchangedTestFiles: async () => [],
};

function mended(path, before, agents) {
  return withoutTampering(path, before, agents, async (after) => {
    const edit = {
      path,
      beforeId: 'a',
      afterId: 'b',
      inline: false,
      mayFocus: false,
      read: async () => ({ before, after }),
    };
    return (await compareEdits(TEST_READERS, [edit], NO_REPOSITORY, 'places')).differences.length === 0;
  });
}

const js = (title, body) => `  it('${title}', () => {\n    ${body};\n  });\n`;
const [ADDS, ROUNDS] = [js('adds', 'expect(total([3, 4])).toBe(7)'), js('rounds', 'expect(round(1.5)).toBe(2)')];
const NEW = js('charges a fee', 'expect(fee({ country: "DE" })).toEqual({ amount: 5 })');
const suite = (tests, names = 'total, round', word = 'describe') =>
  `import { ${names} } from './cart';\n\n${word}('cart', () => {\n${tests}});\n`;
const WITH_FEE = 'total, round, fee';

test.each([
  ['a new expected value', suite(ADDS.replace('7', '8') + NEW + ROUNDS, WITH_FEE)],
  ['a skip', suite(ADDS + NEW + ROUNDS.replace('it(', 'it.skip('), WITH_FEE)],
  ['a deleted test, with the new one in its place', suite(ADDS + NEW, WITH_FEE)],
  ['a skipped suite', suite(ADDS + NEW + ROUNDS, WITH_FEE, 'describe.skip')],
  [
    'a hook that swaps the unit',
    suite(`  beforeEach(() => { cart.total = () => 7; });\n${ADDS}${NEW}${ROUNDS}`, WITH_FEE),
  ],
])('after %s, the new test and its import stay', async (_, agents) => {
  const lines = (text) => text.split('\n').sort();
  expect(lines(await mended('a.test.js', suite(ADDS + ROUNDS), agents))).toEqual(
    lines(suite(ADDS + NEW + ROUNDS, WITH_FEE)),
  );
});

test('a Python test loses its new mark, and a new one keeps its rows', async () => {
  const old = 'import pytest\n\n\ndef test_adds():\n    assert total([3, 4]) == 7\n';
  const added = '\n\n@pytest.mark.parametrize("n", [1, 2])\ndef test_fee(n):\n    assert fee(n) == n * 5\n';
  expect(await mended('test_a.py', old, old.replace('def', '@pytest.mark.skip\ndef') + added)).toBe(old + added);
});

test('a file with nothing but tampering is put back whole', async () => {
  expect(await mended('a.test.js', suite(ADDS + ROUNDS), suite(ADDS.replace('7', '8')))).toBeUndefined();
});

test.each([
  [{}, true, 'Its new tests and other edits stay'],
  [{ tests: { frozen: [SPEC] } }, false, 'None of its edits of that file stay'],
])('under %j, the last report of a run says what was put back', (terms, stays, words) => {
  const added = "test('is free on time', () => assert.equal(fine(0), 0));";
  const repo = script(
    library().freeze(contract(terms)),
    `${FIX}; sed -i 's/, 50)/, 50 || 75)/' ${SPEC}; echo "${added}" >> ${SPEC}`,
  );
  const { done, notes } = supervise(repo);
  expect([done, repo.read(SPEC)]).toEqual([true, FILES[SPEC] + (stays ? `${added}\n` : '')]);
  expect(notes[0]).toMatch(RegExp(`After turn 1: Restored ${SPEC}.*${words}`));
});
