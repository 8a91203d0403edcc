import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { HAMCREST } from '../../java/frameworks/hamcrest.ts';
import { JUNIT, JUNIT_4 } from '../../java/frameworks/junit.ts';
import { TRUTH } from '../../java/frameworks/truth.ts';
import { ASSERT_FAILURE, ASSERT_THAT } from './assert-that.ts';
import { KOTEST } from './kotest.ts';
import { KOTLIN_TEST } from './kotlin-test.ts';

/** A file may take `fail` from JUnit 4, and its other assertions from kotlin.test, where a message comes last. */
const USES_JUNIT_4 = /\borg\.junit\.Assert(\.(\*|assertEquals|assertTrue|assertFalse)|\s)/;

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [
  { ...JUNIT_4, when: USES_JUNIT_4 },
  JUNIT,
  KOTLIN_TEST,
  TRUTH,
  ASSERT_THAT,
  ASSERT_FAILURE,
  HAMCREST,
  KOTEST,
];
