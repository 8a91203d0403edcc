import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { GOMEGA } from './gomega.ts';
import { TESTIFY } from './testify.ts';
import { TESTING } from './testing.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [TESTING, TESTIFY, GOMEGA];
