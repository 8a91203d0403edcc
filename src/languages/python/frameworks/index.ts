import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { PYTEST } from './pytest.ts';
import { UNITTEST } from './unittest.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [PYTEST, UNITTEST];
