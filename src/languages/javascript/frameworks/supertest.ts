import type { Framework } from '../../../test-diff/assertions/framework.ts';

export const SUPERTEST: Framework = { request: 'expect' };
