import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { inCheckout, listed } from './checkout.ts';

const guarded = ({ tests }) => tests.filter((one) => one.guard).map(({ name }) => name);

describe.skipIf(lacks('python3 -m pytest --version'))('pytest', () => {
  const SUITE = `import sys
import pytest

FLAG = True

@pytest.fixture
def broken():
    yield
    raise OSError("tear-down")

class TestFines:
    @pytest.mark.parametrize("days", ["a::b", 2])
    def test_grows(self, days): pass

def test_capped(): assert 1 == 2
def test_torn(broken): pass
def test_waived(): pytest.skip()

@pytest.mark.skipif(sys.platform != "vms", reason="")
def test_platform(): pass

@pytest.mark.skipif(sys.platform and FLAG, reason="")
def test_flag(): pass

@pytest.mark.xfail
def test_known(): assert False
`;
  const RESULTS = [
    ...['test_capped', 'test_torn'].map((name) => `failed tests/test_a.py ${name}`),
    ...['2', 'a::b'].map((row) => `passed tests/test_a.py TestFines > test_grows[${row}]`),
    ...['flag', 'known', 'platform', 'waived'].map((name) => `skipped tests/test_a.py test_${name}`),
  ];

  test('is watched however it is started', () =>
    inCheckout(repository({ 'tests/test_a.py': SUITE }), async (checkout) => {
      for (const command of [
        'python3 -m pytest -q -p no:junitxml',
        'cd tests && PYTHONPATH=.. pytest --junitxml=a.xml',
      ]) {
        const run = await checkout.run(command, { report: ['tests/a.xml'] });
        expect(listed(run), run.output).toEqual(RESULTS);
        expect(run.unfinished).toEqual([]);
        expect(guarded(run)).toEqual(['test_platform', 'test_flag', 'test_known']);
        expect(run.tests.find(({ name }) => name === 'test_capped')).toMatchObject({
          line: 15,
          message: 'assert 1 == 2',
        });
      }
    }));

  test.each(['import os; os._exit(0)', 'def test_a(): import pytest; pytest.exit("", 0)'])(
    'is seen to stop: %s',
    (text) =>
      inCheckout(repository({ 'test_a.py': text }), async (checkout) => {
        expect(await checkout.run('python3 -m pytest')).toMatchObject({
          exitCode: 0,
          unfinished: [expect.any(String)],
        });
      }),
  );

  test("keeps the user's sitecustomize, and tells of a file that does not load", () =>
    inCheckout(repository({ 'test_a.py': 'import missing', 'sitecustomize.py': 'print("own")' }), async (checkout) => {
      const run = await checkout.run('PYTHONPATH=. python3 -m pytest');
      expect(listed(run)).toEqual(['failed test_a.py']);
      expect(run.output).toMatch(/^own/);
    }));
});

describe.skipIf(lacks('python3 --version'))('unittest', () => {
  const SUITE = `import sys, unittest

class Fines(unittest.TestCase):
    def test_grows(self): pass
    def test_capped(self): self.fail("too much")
    def test_waived(self): self.skipTest("")
    def test_rows(self):
        for row in (1, 2):
            with self.subTest(row): self.fail()
    @unittest.skipIf(sys.platform, "")
    def test_platform(self): pass

if __name__ == "__main__": unittest.main()
`;
  test.each(['python3 -m unittest -b', 'python3 test_a.py'])('%s is watched', (command) =>
    inCheckout(repository({ 'test_a.py': SUITE }), async (checkout) => {
      const run = await checkout.run(command);
      expect(listed(run), run.output).toEqual([
        'failed test_a.py Fines > test_capped',
        'failed test_a.py Fines > test_rows',
        'passed test_a.py Fines > test_grows',
        'skipped test_a.py Fines > test_platform',
        'skipped test_a.py Fines > test_waived',
      ]);
      expect(run.unfinished).toEqual([]);
      expect(guarded(run)).toEqual(['Fines > test_platform']);
    }),
  );

  test('is seen to stop', () =>
    inCheckout(repository({ 'test_a.py': 'raise SystemExit(0)' }), async (checkout) => {
      expect(await checkout.run('python3 -m unittest test_a')).toMatchObject({
        exitCode: 0,
        unfinished: [expect.any(String)],
      });
    }));
});
