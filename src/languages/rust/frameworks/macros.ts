import type { Framework } from '../../../test-diff/assertions/framework.ts';

/** The standard macros, and those of approx and insta. */
export const RUST_MACROS: Framework = {
  functions: {
    receiver: /^$/,
    matchers: {
      equal: 'assert_eq! debug_assert_eq! prop_assert_eq! assert_str_eq!',
      '!equal': 'assert_ne! debug_assert_ne! prop_assert_ne!',
      near: 'assert_relative_eq! assert_abs_diff_eq! assert_approx_eq!',
      snapshot: 'assert_snapshot! assert_debug_snapshot! assert_json_snapshot! assert_yaml_snapshot!',
      truthy: 'assert! debug_assert! prop_assert!',
      fail: 'panic! unreachable!',
    },
  },
  inert: /^e?print(ln)?!$|^dbg!$/,
};
