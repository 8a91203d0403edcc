import type { Assertion } from '../../../test-diff/assertions/assertion.ts';
import { makeAssertion } from '../../../test-diff/assertions/assertion.ts';
import type { Framework } from '../../../test-diff/assertions/framework.ts';
import type { Link } from '../../../test-diff/assertions/links.ts';

/** Cypress names its matcher in a string: `cy.get('a').should('have.text', 'b')`. */
function readCall({ word, args = [], receiver }: Link): Assertion[] | undefined {
  const [matcher, ...expected] = args;
  if ((word !== 'should' && word !== 'and') || matcher?.kind !== 'string') return undefined;
  const { text } = matcher;
  if (text.endsWith('exist')) return [makeAssertion('vague', receiver, expected, false, text)];
  const isExact = expected.length > 0 && !text.includes('contain') && !text.includes('include');
  return [makeAssertion(isExact ? 'exact' : 'partial', receiver, expected, false, text)];
}

export const CYPRESS: Framework = { readCall };
