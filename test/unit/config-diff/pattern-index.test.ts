import fc from 'fast-check';
import { minimatch } from 'minimatch';
import { expect, test } from 'vitest';
import { indexByWords, requiredWords } from '../../../src/config-diff/pattern-index.ts';
import { expressionMatcher } from '../../../src/config-diff/runs/patterns.ts';

const joined = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 }).map((list) => list.join(''));
const patterns = joined(...'abAB/.*?+|()', '**/', '{a,b}', '{0,1}', '[ab]', '(a|b)', '!(a)', '\\.', '\\w', '\\x61');

test('the index never leaves out a pattern that matches', () => {
  const property = fc.property(
    fc.array(patterns, { minLength: 20, maxLength: 20 }),
    joined(...'abB/.'),
    (list, path) => {
      const matches = (pattern) => minimatch(path, pattern, { dot: true }) || expressionMatcher(pattern)?.(path);
      expect(indexByWords(list, requiredWords)(path).filter(matches)).toEqual(list.filter(matches));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('a path is tried against few of many patterns', () => {
  const list = Array.from({ length: 1000 }, (_, n) => `test/**/case${n}.test.js`);
  expect(indexByWords(list, requiredWords)('test/a/case777.test.js').length).toBeLessThan(5);
});
