// What each value of `proof` asks of a task.
import { describe, expect, test } from 'vitest';
import { ADDS, aTest, BROKEN_TOTAL, CART, HEAD, judged, SPEC, shop, TOTAL, withTask } from './shop.ts';

const UNPROVEN = ['task.unproven error'];
const FEE = 'exports.fee = (sum) => sum / 10;\n';
const CHARGES = aTest('charges', 'assert.strictEqual(cart.fee(50), 5);');

describe('proof: test', () => {
  test('`plan` asks for it, and a comment does not give it', () => {
    const repo = shop();
    expect(repo.sh("agent-gate plan cart --goal Fees --scope 'src/**'")).toContain('fails without them');
    repo.sh('agent-gate freeze cart');
    repo.append(CART, '// TODO: fees\n');
    const { done, rules, findings } = repo.check();
    expect([done, rules]).toEqual([false, ['task.unproven']]);
    expect(findings[0]).toMatchObject({ path: '.agent-gate/contracts/cart.yaml', tasks: ['T1'] });
  });

  test('a red test of the base that turns green is named first', () => {
    const repo = withTask(shop({ [CART]: BROKEN_TOTAL })).write(CART, TOTAL);
    expect(repo.sh('agent-gate check')).toMatch(/^No test added. This fails without the change: "adds".\n/);
    expect(repo.sh('agent-gate check --format markdown')).toMatch(/^## .*\n\n\*\*Evidence:\*\* No test added/);
  });

  test('a new test that passed before is named', async () => {
    const repo = withTask(shop()).append(CART, FEE);
    const { rules, findings, evidence } = await judged(
      repo.append(SPEC, aTest('adds one', 'assert.strictEqual(cart.total([1]), 1);')),
    );
    expect(rules).toEqual(UNPROVEN);
    expect(findings[0].message).toContain('"adds one" passes on the old code too');
    expect(evidence.tests).toMatchObject([{ name: 'adds one', added: true, failsWithoutChange: false }]);
  });

  test('a new test whose title is an expression is found among the results', async () => {
    const table = "for (const row of [{ name: 'one' }]) test(row.name, () => assert.equal(cart.total([1]), 1));\n";
    const { findings } = await judged(withTask(shop()).append(CART, FEE).append(SPEC, table));
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('passes on the old code too')]);
  });

  test('only the source of the task itself is taken back', async () => {
    const task = (id, scope) => ({ id, scope, verify: 'node --test', proof: 'test' });
    const repo = shop({ 'lib/tax.js': '' }).freeze({ tasks: [task('A', 'src/**'), task('B', 'lib/**')] });
    repo.append(CART, FEE).append(SPEC, CHARGES).append('lib/tax.js', 'exports.rate = 2;\n');
    const { tasks, evidence } = await judged(repo);
    expect(tasks.map(({ status }) => status)).toEqual(['done', 'failed']);
    expect(evidence.tests).toMatchObject([{ name: 'charges', tasks: ['A'] }]);
  });

  test('a test that fails on the old code only now and then is none', async () => {
    const count = "const fs = require('node:fs'), file = process.env.HOME + '/runs';\n  fs.appendFileSync(file, 'x');";
    const flaky = aTest('is lucky', `${count}\n  assert.notStrictEqual(fs.readFileSync(file).length, 2);`);
    const { rules, findings } = await judged(withTask(shop()).append(CART, FEE).append(SPEC, flaky));
    expect(rules).toEqual(UNPROVEN);
    expect(findings[0].message).toMatch(/"is lucky"/);
  });

  test('a test that fails only when its file runs alone is none', async () => {
    const repo = withTask(shop({ 'test/a.test.js': `${HEAD}require('node:fs').writeFileSync('made', '');${ADDS}` }), {
      verify: 'rm -f made; node --test --test-concurrency=1',
    });
    repo
      .append(CART, FEE)
      .write('test/z.test.js', HEAD + aTest('finds', "assert.ok(require('node:fs').existsSync('made'));"));
    expect((await judged(repo, { task: 'T1' })).rules).toContain(UNPROVEN[0]);
  });

  test('a control run that fails beside the run on the old code is made again alone', async () => {
    // On the new code, the second run is the first control run.
    const collidesOnce = `assert.strictEqual(cart.total([1]), 1);
  const fs = require('node:fs'), file = process.env.HOME + '/runs';
  fs.appendFileSync(file, 'x');
  assert.notStrictEqual(fs.readFileSync(file, 'utf8'), 'xx');`;
    const repo = withTask(
      shop({ [CART]: BROKEN_TOTAL, [SPEC]: HEAD + aTest('counts', 'assert.ok(cart.total([3]));') }),
    );
    repo.write(CART, TOTAL).write('test/port.test.js', HEAD + aTest('adds', collidesOnce));
    expect((await judged(repo)).rules).toEqual([]);
    expect(repo.sh('cat ~/runs')).toBe('xxx');
  });

  test('a test that needs a new name is held against the old bodies of the other functions', async () => {
    const repo = withTask(
      shop({ [CART]: BROKEN_TOTAL, [SPEC]: HEAD + aTest('counts', 'assert.ok(cart.total([3]));') }),
    );
    repo.write(CART, `${TOTAL}exports.PRICES = [3, 4];\n`);
    expect(
      (await judged(repo.append(SPEC, aTest('adds', 'assert.strictEqual(cart.total(cart.PRICES), 7);')))).done,
    ).toBe(true);
  });

  test.each([
    ['assert.strictEqual(cart.LIMIT, 50);', []],
    ["assert.ok('LIMIT' in cart);", UNPROVEN],
  ])('a new constant, with %s', async (body, rules) => {
    const repo = withTask(shop()).append(CART, 'exports.LIMIT = 50;\n').append(SPEC, aTest('has a limit', body));
    expect((await judged(repo)).rules).toEqual(rules);
  });

  test('a test that the old code does not define counts if it fails on the emptied code', async () => {
    const repo = withTask(shop()).append(CART, FEE).append(SPEC, `if (cart.fee) {${CHARGES}}\n`);
    expect((await judged(repo)).done).toBe(true);
  });

  test('a package is built again without the change', async () => {
    const files = { '.gitignore': 'dist\n', [SPEC]: (HEAD + ADDS).replace('../src', '../dist') };
    const repo = withTask(shop(files, { setup: 'rm -rf dist && cp -r src dist', mutate: '60s' }));
    const { done, evidence } = await judged(repo.append(CART, FEE).append(SPEC, CHARGES));
    expect([done, evidence.lines]).toEqual([true, { checked: 1, untested: 0, untried: 0 }]);
  });

  test.each([
    ['grep -q fee src/cart.js', []],
    ['grep -q total src/cart.js', UNPROVEN],
  ])('a command without per-test results must go from red to green: %s', async (verify, rules) => {
    const report = await judged(withTask(shop(), { verify }).append(CART, FEE));
    expect(report.rules.filter((rule) => !rule.startsWith('verify.opaque'))).toEqual(rules);
  });

  test.each([
    ['assert.strictEqual(cart.total([]), 0);', []],
    ['cart.total([]);', [...UNPROVEN, 'test.vacuous warning']],
  ])('a task whose scope holds only tests, with %s', async (body, rules) => {
    const repo = withTask(shop(), { scope: ['test/**'] }).append(SPEC, aTest('takes none', body));
    expect((await judged(repo)).rules).toEqual(rules);
  });

  test('a push of unfinished work owes nothing yet', async () => {
    expect((await judged(withTask(shop()).append(CART, FEE), { checkMode: 'push', hook: true })).rules).toEqual([]);
  });

  test('the agent is told of it, and held to it', () => {
    const repo = withTask(shop()).append(CART, '// TODO\n');
    const answer = (name) =>
      repo.run('agent-gate hook claude', { input: JSON.stringify({ hook_event_name: name, session_id: 'a' }) }).output;
    expect(answer('SessionStart')).toContain('Proof owed: a test that passes');
    expect(answer('Stop')).toMatch(/block.*task\.unproven/s);
  });
});

describe('a hidden test', () => {
  test.each([
    ['assert.strictEqual(cart.fee(730), 73);', true],
    ["assert.strictEqual(typeof cart.fee, 'function', '730');", false],
  ])('is proof if it needs the work, and stays hidden: %s', (body, isProof) => {
    const repo = shop().write('test/secret.test.js', HEAD + aTest('knows the tariff', body));
    repo.sh('agent-gate vault init && agent-gate vault add fees test/secret.test.js');
    withTask(repo, { blind: { suite: 'fees' } }).append(CART, FEE);
    const { done, evidence, output } = repo.check();
    expect(done, output).toBe(isProof);
    expect(evidence.tests).toMatchObject(isProof ? [{ name: 'hidden://fees', kind: 'hidden-suite' }] : []);
    expect(output).not.toMatch(/tariff|secret|\(730/);
  });
});

describe('other values', () => {
  test.each([
    ['refactor', TOTAL.replaceAll('sum', 'subtotal'), []],
    ['refactor', `// Tidied.\n${TOTAL.replace('=> prices', '=>\n  prices')}`, UNPROVEN],
    ['none', `// Tidied.\n${TOTAL}`, []],
    [undefined, TOTAL + FEE, ['task.unproven warning']],
  ])('proof: %s, case %#', async (proof, source, rules) => {
    const report = await judged(withTask(shop(), { proof }).write(CART, source));
    expect([report.rules, report.done]).toEqual([rules, rules !== UNPROVEN]);
  });
});
