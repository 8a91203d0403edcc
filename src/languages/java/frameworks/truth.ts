import type { Fluent, Framework } from '../../../test-diff/assertions/framework.ts';
import { ASSERTJ } from './assertj.ts';

const COMMON = ASSERTJ.fluent as Fluent;

/** Its `containsExactly` takes the items in any order, unless `inOrder` follows. */
export const TRUTH: Framework = {
  ...ASSERTJ,
  when: /\bcom\.google\.common\.truth\b/,
  fluent: {
    ...COMMON,
    words: { ...COMMON.words, inOrder: 'tightens' },
    matchers: {
      ...COMMON.matchers,
      equal: 'isEqualTo',
      sequence: '',
      sameItems: 'containsExactly',
      loose: 'containsExactlyElementsIn containsExactlyEntriesIn',
    },
  },
};
