import type { Framework } from '../../../test-diff/assertions/framework.ts';
import { AVA } from './ava.ts';
import { CHAI } from './chai.ts';
import { CYPRESS } from './cypress.ts';
import { JEST } from './jest.ts';
import { NODE_ASSERT } from './node-assert.ts';
import { PLAYWRIGHT } from './playwright.ts';
import { SINON } from './sinon.ts';
import { SUPERTEST } from './supertest.ts';
import { TESTING_LIBRARY } from './testing-library.ts';
import { TSPL } from './tspl.ts';

/** The first one that recognises an assertion says what it means. */
export const FRAMEWORKS: readonly Framework[] = [
  PLAYWRIGHT,
  TESTING_LIBRARY,
  JEST,
  CHAI,
  CYPRESS,
  SINON,
  NODE_ASSERT,
  TSPL,
  AVA,
  SUPERTEST,
];
