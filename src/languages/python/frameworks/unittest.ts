import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** Also `unittest.mock` and `numpy.testing`. */
export const UNITTEST: Framework = {
  functions: {
    receiver: /^(self|cls|\$|(np|numpy)\.testing)\.$/,
    matchers: {
      same: 'assertIs',
      '!same': 'assertIsNot',
      equal: `assertEqual assertEquals assertListEqual assertDictEqual assertTupleEqual assertSetEqual
        assertSequenceEqual assertMultiLineEqual assert_equal assert_array_equal`,
      '!equal': 'assertNotEqual assertNotEquals',
      loose: 'assertCountEqual',
      near: 'assertAlmostEqual assertAlmostEquals assert_allclose assert_almost_equal assert_array_almost_equal',
      within: 'assertIn',
      '!within': 'assertNotIn',
      matches: 'assertRegex assertRegexpMatches',
      '!matches': 'assertNotRegex',
      above: 'assertGreater',
      atLeast: 'assertGreaterEqual',
      below: 'assertLess',
      atMost: 'assertLessEqual',
      type: 'assertIsInstance',
      '!type': 'assertNotIsInstance',
      null: 'assertIsNone',
      '!null': 'assertIsNotNone',
      truthy: 'assertTrue assert_',
      '!truthy': 'assertFalse',
      throws:
        'assertRaises assertRaisesRegex assertRaisesRegexp assertRaisesMessage assertWarns assertWarnsRegex assertLogs',
      fail: 'fail',
    },
    // The error, and for some a pattern for its message.
    argumentsBeforeThrower: (matcher) => (/Regex|Message/.test(matcher) ? 2 : 1),
  },
  fluent: {
    entry: /\.assert_(not_|any_|has_)?(call|await)\w*$/,
    matchers: {
      calledOnceWith: 'assert_called_once_with assert_awaited_once_with',
      lastCalledWith: 'assert_called_with assert_awaited_with',
      calledWith: 'assert_any_call assert_any_await',
      partial: 'assert_has_calls assert_has_awaits',
      calledOnce: 'assert_called_once assert_awaited_once',
      called: 'assert_called assert_awaited',
      '!called': 'assert_not_called assert_not_awaited',
    },
  },
  decimalPlaces: { assertAlmostEqual: 7, assertAlmostEquals: 7, assert_almost_equal: 7, assert_array_almost_equal: 7 },
  skips: /^self\.skipTest$|\bSkipTest$/,
  subtests: /^self\.subTest$/,
};
