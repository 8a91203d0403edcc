// Git searches for a few removed names itself, and hands over every line where there are many.
import { expect, test } from 'vitest';
import { library } from '../support/library.ts';

const functionOf = (index) => `function price${index}() {\n  return ${index};\n}\n`;
const testOf = (index) => `test('gives ${index}', () => { assert.equal(price${index}(), ${index}); });\n`;

test.each([3, 150])('of %i functions that go with their tests, one that lives on elsewhere needs a review', (count) => {
  const all = (text) => Array.from({ length: count }, (_, index) => text(index)).join('');
  const repo = library({
    'src/prices.js': all(functionOf),
    'src/old/prices.js': functionOf(1),
    'test/prices.test.js': `const assert = require('node:assert');\n${all(testOf)}`,
  });
  repo.sh('git rm -q src/prices.js test/prices.test.js');
  const { findings } = repo.check('--static');
  expect(findings).toHaveLength(count);
  expect(findings.filter(({ level }) => level !== 'warning')).toMatchObject([{ test: 'gives 1', level: 'review' }]);
});
