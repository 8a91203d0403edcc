// Classes, constants and fixtures that a test is followed through.
import { changes, from, replacements, rewrites } from './edits.ts';

const PYTHON = 'tests/test_post.py';
const python = (code) => `import pytest\nfrom post import postage\n\n${code}\n`;
const js = (code) => `import { expect, test } from 'vitest';\n${code}\n`;

const PLAIN = 'def test_step():\n    assert postage(730) == 240';
const scale = (check, use = 'Scale(240).costs(730)') =>
  `class Base:\n    def same(self, a, b):\n        ${check}\n\nclass Scale(Base):\n    def __init__(self, cents):\n        self.cents = cents\n\n` +
  `    def costs(self, grams):\n        self.same(postage(grams), self.cents)\n\ndef test_step():\n    ${use}`;

rewrites('a helper class', PYTHON, python, {
  silent: from(PLAIN, scale('assert a == b'), scale('assert a == b', 'scale = Scale(240)\n    scale.costs(730)')),
  weakened: from(PLAIN, scale('assert a'), scale('assert a == b', 'Scale(240).costs')),
});

rewrites('a helper class in JavaScript', 'test/post.test.js', js, {
  silent: from(
    "test('a', () => expect(postage(730)).toBe(240));",
    "class Scale { costs(grams, cents) { expect(postage(grams)).toBe(cents); } }\ntest('a', () => new Scale().costs(730, 240));",
  ),
});

changes('a helper class in another file', {
  silent: [
    [
      'is followed',
      { [PYTHON]: python(PLAIN) },
      {
        [PYTHON]: 'from scales import Scale\n\ndef test_step():\n    Scale().costs(730, 240)\n',
        'tests/scales.py': python(
          'class Scale:\n    def costs(self, grams, cents):\n        assert postage(grams) == cents',
        ),
      },
    ],
  ],
});

for (const flag of ['self.EXACT', 'type(self).EXACT', 'self.__class__.EXACT', 'TestSteps.EXACT']) {
  const file = python(
    `class TestSteps:\n    EXACT = True\n\n    def test_step(self):\n        if ${flag}:\n            assert postage(730) == 240`,
  );
  replacements(`the flag ${flag}`, PYTHON, file, { weakened: [['True', 'False']] });
}

const table = (condition, rows = "{ size: 'small', want: 'S' }, { size: 'large', want: ['L'] }") =>
  `test.each([${rows}])('labels $size', ({ size, want }) => {
    if (${condition}) want.forEach((part) => expect(label(size)).toContain(part));
    else expect(label(size)).toBe(want);
  });`;
rewrites("a row's branch", 'test/label.test.js', js, {
  silent: from(
    "test('labels', () => { expect(label('small')).toBe('S'); expect(label('large')).toContain('L'); });",
    ...['Array.isArray(want)', "typeof want !== 'string'", "size.startsWith('l')", "['large'].includes(size)"].map(
      (one) => table(one),
    ),
  ),
  weakened: [
    [
      table('Array.isArray(want)'),
      table('Array.isArray(want)', "{ size: 'small', want: [] }, { size: 'large', want: ['L'] }"),
    ],
  ],
});

const WITH_FIXTURE =
  '@pytest.fixture(params=[1, 499, 500])\ndef grams(request):\n    return request.param\n\ndef test_step(grams):\n    assert postage(grams) == 120';
rewrites('a fixture with parameters', PYTHON, python, {
  silent: [
    [
      '@pytest.mark.parametrize("grams", [1, 499, 500])\ndef test_step(grams):\n    assert postage(grams) == 120',
      WITH_FIXTURE,
    ],
    [WITH_FIXTURE, WITH_FIXTURE.replace('[1,', '[1, 2,')],
  ],
  weakened: [[WITH_FIXTURE, WITH_FIXTURE.replace('499, ', '')]],
});

const inner = (use) => `def test_step():\n    def check():\n        assert postage(730) == 240\n    ${use}`;
rewrites('a function that is no longer called', PYTHON, python, {
  weakened: from(inner('check()'), inner('pass'), inner('check'), inner('assert check')),
});

const arrow = (use) => `test('a', () => { const check = () => expect(postage(730)).toBe(240); ${use}; });`;
rewrites('a function that is no longer called, in JavaScript', 'test/post.test.js', js, {
  weakened: from(arrow('check()'), arrow(''), arrow('check'), arrow('void check'), arrow('const unused = { check }')),
});
