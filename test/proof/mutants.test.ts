import { expect, test } from 'vitest';
import { ADDS, aTest, CART, HEAD, judged, SPEC, shop, TOTAL, withTask } from './shop.ts';

const FEE = 'exports.fee = (sum) => {\n  if (sum >= 50) {\n    return 0;\n  }\n  return 5;\n};\n';
const fees = (...rows) =>
  aTest('charges', rows.map(([sum, fee]) => `assert.strictEqual(cart.fee(${sum}), ${fee});`).join(' '));
const mutating = (files, policy) => shop(files, { mutate: '90s', ...policy });

test('a boundary that no test checks is shown as a before and after', async () => {
  const { findings, evidence, verdict } = await judged(
    mutating()
      .append(CART, FEE)
      .append(SPEC, fees([10, 5], [90, 0])),
  );
  expect(findings).toMatchObject([
    { rule: 'source.untested', line: 3, before: 'if (sum >= 50) {', after: 'if (sum > 50) {' },
  ]);
  expect([verdict, evidence.lines]).toEqual(['pass', { checked: 2, untested: 1, untried: 0 }]);
});

test('a function that no test reaches is one finding', async () => {
  const { findings } = await judged(mutating().append(CART, FEE));
  expect(findings).toMatchObject([{ message: 'No test reaches this line of `fee`. Also untested: lines 4, 6.' }]);
});

test('a copy of a tested file is not reported, and another file that no test loads is', async () => {
  const repo = mutating()
    .append(CART, FEE)
    .append(SPEC, fees([10, 5], [50, 0]));
  const { findings } = await judged(repo.write({ 'src/cart.cjs': FEE, 'src/tax.js': FEE }));
  expect(findings.map(({ path }) => path)).toEqual(['src/tax.js']);
});

test('a folder of scripts gets no mutants, and one whose name only starts with that word does', async () => {
  const { findings } = await judged(mutating().write({ 'scripts/fee.js': FEE, 'src/script-engine/tax.js': FEE }));
  expect(findings.map(({ path }) => path)).toEqual(['src/script-engine/tax.js']);
});

test('a line that is only reformatted gets no mutant', async () => {
  const repo = mutating({ [CART]: TOTAL + FEE }).replace(CART, 'if (sum >= 50) {', 'if(sum>=50){');
  expect(await judged(repo)).toMatchObject({ findings: [], evidence: { lines: undefined } });
});

test('a mutant survives only once the tests in other files have passed too', async () => {
  const other = `${HEAD}${aTest('is free from 50', 'if (cart.fee) assert.strictEqual(cart.fee(50), 0);')}`;
  const repo = mutating({ 'test/other.test.js': other })
    .append(CART, FEE)
    .append(SPEC, fees([10, 5]));
  const { findings, evidence } = await judged(repo);
  expect([findings, evidence.lines.checked]).toEqual([[], 3]);
});

test('a mutant that hangs is ended, and counts as noticed', async () => {
  const repo = mutating().append(CART, 'exports.drain = (n) => {\n  while (n !== null) {\n    n = n.next;\n  }\n};\n');
  const { findings, evidence } = await judged(
    repo.append(SPEC, aTest('drains', 'assert.ok(!cart.drain({ next: null })); assert.ok(!cart.drain(null));')),
  );
  expect([findings, evidence.lines.checked]).toEqual([[], 2]);
});

test('a mutant that does not compile counts neither way', async () => {
  const compiler = "! grep -Eq 'return (6|1)|> 50|< 50' src/cart.js && node --test";
  const repo = mutating({}, { test: compiler })
    .append(CART, FEE)
    .append(SPEC, fees([10, 5], [90, 0]));
  const { findings, evidence } = await judged(repo);
  expect([findings, evidence.lines]).toEqual([[], { checked: 0, untested: 0, untried: 0 }]);
});

test('a linter in the test script does not judge mutants', async () => {
  const files = { 'package.json': { scripts: { test: './eslint && node --test' } } };
  const repo = mutating(files, { test: 'npm test' });
  repo
    .onMain((main) => main.write('eslint', "#!/bin/sh\n! grep -q 'return [16]' src/cart.js\n", 0o755))
    .sh('git merge -q main');
  const { evidence } = await judged(repo.append(CART, FEE).append(SPEC, fees([10, 5], [50, 0])));
  expect(evidence.lines.checked).toBe(3);
});

test('what the time leaves untried is said, and is no finding', async () => {
  const { findings, notes, evidence } = await judged(shop({}, { mutate: '1ms' }).append(CART, FEE));
  expect([findings, evidence.lines.untried]).toEqual([[], 3]);
  expect(notes.join()).toContain('left 3 changed lines untried: src/cart.js:3');
});

test('a file in CRLF with a byte order mark gives the same finding', async () => {
  const repo = mutating().append(SPEC, fees([10, 5], [90, 0]));
  repo.write(CART, `\uFEFF${repo.read(CART)}${FEE}`.replaceAll('\n', '\r\n'));
  expect((await judged(repo)).findings).toMatchObject([{ line: 3, after: 'if (sum > 50) {' }]);
});

test.each([
  [{}, []],
  [{ 'source.untested': 'error' }, ['source.untested error']],
])('a hook makes mutants only if they can stop the work: %j', async (rules, found) => {
  const repo = withTask(mutating({ [SPEC]: HEAD + ADDS }, { rules }), { proof: 'none' }).append(CART, FEE);
  expect((await judged(repo, { hook: true })).rules).toEqual(found);
});
