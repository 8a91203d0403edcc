import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT, repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';
import { judged } from './judge.ts';
import { CLEAN } from './watched.ts';

const TOX = join(PROJECT, '.tools/tox/bin/tox');
/** The environments install nothing, so they need no pip. They take pytest from beside tox. */
const env = { VIRTUALENV_NO_SEED: '1', VIRTUALENV_NO_PERIODIC_UPDATE: '1' };

const FILES = {
  '.agent-gate/config.yaml': `version: 1\ntest: ${TOX} -e unit\n`,
  'tox.ini': `[testenv]
skip_install = true
pass_env = HOME
set_env = PYTHONPATH = {toxinidir}/src
[testenv:unit]
commands = python -m unittest
[testenv:pytest]
sitepackages = true
commands = python -m pytest
`,
  'src/cart.py': 'ENABLED = True\n',
  'test_cart.py': `import unittest
import cart

class CartTest(unittest.TestCase):
    @unittest.skipUnless(cart.ENABLED, "off")
    def test_adds(self):
        self.assertEqual(sum([1, 2]), 3)
`,
};

describe.skipIf(lacks(`test -x ${TOX}`))('tox', () => {
  test('the runners of its environments are watched, whatever pass_env and set_env say', () =>
    inCheckout(
      repository(FILES),
      async (checkout) => {
        const run = await checkout.run(`${TOX} -e unit,pytest`);
        const result = 'passed test_cart.py CartTest > test_adds';
        expect(listed(run), run.output).toEqual([result, result]);
        expect(run).toMatchObject(CLEAN);
        expect([...run.runners].sort()).toEqual(['pytest', 'unittest']);
      },
      { env },
    ));

  test('a test that the source switches off is verify.incomplete', async () => {
    const { findings } = await judged(repository(FILES).replace('src/cart.py', 'True', 'False'), { env });
    expect(findings).toMatchObject([{ rule: 'verify.incomplete', message: expect.stringContaining('test_adds') }]);
  });
});
