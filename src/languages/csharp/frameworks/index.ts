import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { ASSERT, MSTEST, OTHER_ASSERTIONS, SUBJECT_FIRST, XUNIT } from './assert.ts';
import { FLUENT_ASSERTIONS } from './fluent-assertions.ts';
import { NUNIT_CONSTRAINTS } from './nunit-constraints.ts';
import { SHOULDLY } from './shouldly.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [
  NUNIT_CONSTRAINTS,
  XUNIT,
  MSTEST,
  SUBJECT_FIRST,
  ASSERT,
  FLUENT_ASSERTIONS,
  SHOULDLY,
  OTHER_ASSERTIONS,
];
