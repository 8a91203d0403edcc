import type { Framework, Matchers } from '../../../test-diff/assertions/framework.ts';

/** `be_near`, `any_of`, `all_of`, `compare` and `constrained` are the forms that expectations.ts makes. */
export const RSPEC_MATCHERS: Matchers = {
  same: 'be equal eql',
  equal: 'eq',
  loose: 'match_array',
  sameItems: 'contain_exactly',
  near: 'be_near',
  starts: 'start_with',
  ends: 'end_with',
  contains: 'include cover',
  matches: 'match',
  partial: 'have_attributes satisfy constrained',
  oneOf: 'any_of',
  between: 'be_between',
  positive: 'be_positive',
  type: 'be_a be_an be_kind_of be_a_kind_of be_instance_of be_an_instance_of',
  truthy: 'be_truthy',
  '!truthy': 'be_falsey be_falsy',
  null: 'be_nil',
  vague: 'respond_to anything be_present',
  throws: 'raise_error raise_exception',
};

export const RSPEC: Framework = {
  matcherArguments: {
    entry: /^expect(_any_instance_of)?$/,
    verbs: { to: true, not_to: false, to_not: false },
    combinators: { all_of: 'all' },
    withOperator: ['compare'],
    matchers: RSPEC_MATCHERS,
    partial: /^(have_|change$|all$|exist$|an?_)/,
  },
  functions: { receiver: /^$/, matchers: { fail: 'fail' } },
  skips: /^(skip|pending|omit|pend)$/,
  skipsIf: /^omit_if$/,
  groups: /^aggregate_failures$/,
  inert: /^(puts|pp|p|warn|require|require_relative)$/,
};
