import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { RUST_MACROS } from './macros.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [RUST_MACROS];
