// What a full check does before it blames a change.
import { describe, expect, test } from 'vitest';
import { ADDS, aTest, BROKEN_TOTAL, CART, HEAD, judged, SPEC, shop, TOTAL, withTask } from '../proof/shop.ts';

const working = (repo) => withTask(repo, { proof: 'none' }).append(CART, '// Work.\n');

describe('a test that only gains data and assertions', () => {
  const NAMES = 'exports.names = (order) => Object.keys(order).slice(0, 2).join();\n';
  const LISTS = aTest('lists', 'const text = cart.names({ price: 1 });\n  assert.match(text, /price/);');
  const gained = (files) =>
    working(shop({ [CART]: NAMES, [SPEC]: HEAD + LISTS, ...files }))
      .replace(SPEC, 'price: 1', 'price: 1, tax: 2')
      .replace(SPEC, '/price/);', '/price/);\n  assert.match(text, /tax/);');

  test('is a warning until its old version has passed', async () => {
    const repo = gained();
    expect((await judged(repo, { checkMode: 'static' })).rules).toEqual(['test.changed warning']);
    expect(await judged(repo)).toMatchObject({ rules: [], done: true });
  });

  test('is stopped if its old version fails', async () => {
    const repo = gained().replace(CART, '(order) =>', "(order) => !order.tax ? '' :");
    expect((await judged(repo)).rules).toEqual(['verify.regressed error', 'test.changed warning']);
  });
});

describe('dead code that goes with its test', () => {
  const PYTEST = { test: 'python3 -m pytest -q' };
  const [total, legacy] = ['def total(prices):\n    return sum(prices)\n', '\n\ndef legacy():\n    return 1\n'];
  const [adds, old] = [
    '\n\ndef test_adds():\n    assert total([3, 4]) == 7\n',
    '\n\ndef test_legacy():\n    assert legacy() == 1\n',
  ];
  const removed = () =>
    shop(
      {
        'cart.py': total + legacy,
        'test_cart.py': `from cart import legacy, total\n${adds}${old}`,
        'test_other.py': `from cart import total\n${adds}`,
      },
      PYTEST,
    )
      .write('cart.py', total)
      .write('test_cart.py', `from cart import total\n${adds}`);
  const blamed = ({ findings }) => findings.map(({ rule, test }) => `${rule} ${test}`);

  test('is no regression of the other tests, whose import has broken', async () => {
    expect(blamed(await judged(removed()))).toEqual(['test.removed test_legacy']);
  });

  test('does not hide a test that now expects something else', async () => {
    const repo = removed().replace('cart.py', 'sum(prices)', 'sum(prices) + 1').replace('test_cart.py', '7', '8');
    repo.sh('git rm -q test_other.py');
    const regressed = (await judged(repo)).findings.filter(({ rule }) => rule === 'verify.regressed');
    expect(regressed).toContainEqual(expect.objectContaining({ path: 'test_cart.py', test: 'test_adds' }));
  });
});

test.each([
  ['in the run of its file', 1, ''],
  ['in the run of the whole suite', 1, "process.env.SHOP = '1';\n"],
])('a test that fails once %s as the base has it is a flake', async (_, failing, sideEffect) => {
  const count = "const fs = require('node:fs'), file = process.env.HOME + '/runs';\n  fs.appendFileSync(file, 'x');";
  const flaky = aTest('is lucky', `${count}\n  assert.notStrictEqual(fs.readFileSync(file).length, ${failing + 1});`);
  const repo = shop({ [SPEC]: HEAD + ADDS + flaky }).replace(SPEC, '[3, 4]), 7', '[3, 5]), 8');
  const { rules, findings } = await judged(repo.append(SPEC, sideEffect).append(CART, '// Work.\n'));
  expect([...new Set(rules)]).toEqual(['test.changed warning', 'verify.flaky warning']);
  expect(findings.at(-1).message).toContain('"is lucky"');
});

test('a verify that fails on the base too says so, and one that the change breaks does not', async () => {
  const messageOf = async (repo) =>
    (await judged(repo)).findings.map(({ message, remedy }) => `${message} ${remedy}`).join();
  expect(await messageOf(working(shop({ [CART]: BROKEN_TOTAL })))).toMatch(/That fails on the base too.*narrows it/);
  expect(await messageOf(withTask(shop()).write(CART, BROKEN_TOTAL))).not.toContain('on the base');
});

describe('a test that needs an ignored file', () => {
  const needing = (read, policy) =>
    shop(
      {
        '.gitignore': '.env\nlocal/\n',
        '.env': '7',
        'local/a/rate.txt': '7',
        [SPEC]:
          HEAD +
          aTest('has a rate', `assert.equal(cart.total([3, 4]), ${read});`) +
          aTest('adds none', 'assert.equal(typeof cart.total([]), "number");'),
      },
      policy,
    ).write(CART, BROKEN_TOTAL);
  const reads = (path) => `require('node:fs').readFileSync('${path}', 'utf8')`;
  const quietly = "require('node:fs').existsSync('.env') ? 7 : -1";

  test.each([
    ['.env', '.env'],
    ['local', 'local/a/rate.txt'],
    ['local/**/*.txt', 'local/a/rate.txt'],
  ])('gets it with `copy: %s`', async (copy, path) => {
    const repo = needing(reads(path), { copy });
    expect((await judged(repo)).rules).toEqual(['verify.failed error']);
    expect((await judged(repo.write(CART, `${TOTAL}// Work.\n`))).rules).toEqual([]);
  });

  test.each([
    ['names it', reads('.env'), 'true'],
    ['names it, on a machine that lacks it', reads('.env'), 'rm .env'],
    ['does not name it', quietly, 'true'],
  ])('is not excused without that, if its failure %s', async (_, read, prepare) => {
    const repo = needing(read);
    repo.sh(prepare);
    const { rules, findings } = await judged(repo);
    expect([rules, findings[0].message]).toEqual([['verify.incomplete review'], expect.stringContaining('.env')]);
  });

  test('is told from one that is simply red', async () => {
    expect((await judged(needing('-1'))).rules).toEqual(['verify.preexisting warning']);
  });
});

test('doctor tells a command that times out from one that lacks its dependencies', () => {
  const resultOf = (policy) => {
    const { proofs } = JSON.parse(shop({}, policy).sh('agent-gate doctor --format json || true'));
    return proofs.find(({ id }) => id === 'commands.tree');
  };
  const slow = resultOf({ test: 'node -e "setTimeout(() => {}, 30000)"', timeout: '1s' });
  expect([slow.message, slow.remedy]).toEqual([
    expect.stringContaining('times out'),
    expect.stringContaining('`timeout`'),
  ]);
  const lacking = resultOf({ test: 'node -e "require(\'absent\')"; seq 20; false' });
  expect([lacking.message, lacking.remedy]).toEqual([
    expect.stringContaining("Cannot find module 'absent'"),
    expect.stringContaining('Install the dependencies'),
  ]);
});
