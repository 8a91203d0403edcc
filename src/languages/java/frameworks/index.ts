import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { ASSERTJ } from './assertj.ts';
import { HAMCREST } from './hamcrest.ts';
import { JUNIT, JUNIT_4 } from './junit.ts';
import { TRUTH } from './truth.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [JUNIT_4, JUNIT, TRUTH, ASSERTJ, HAMCREST];
