import { expect, test } from 'vitest';
import { mutantBudget } from '../../../src/gate/mutants/budget.ts';
import { Workers } from '../../../src/gate/mutants/workers.ts';

test.each([
  ['a quick suite', undefined, 2000, { ms: 10_000, overtimeMs: 0 }],
  ['a slow start', undefined, 20_000, { ms: 20_000, overtimeMs: 40_000 }],
  ['a long suite', undefined, 600_000, { ms: 600_000, overtimeMs: 60_000 }],
  ['a time in the policy', 5000, 20_000, { ms: 5000, overtimeMs: 0 }],
])('the time for mutants with %s', (_, mutate, suiteMs, budget) => {
  expect(mutantBudget(mutate, suiteMs)).toEqual(budget);
});

test('overtime counts until it is ended', () => {
  const workers = new Workers(undefined, { ms: 0, overtimeMs: 60_000 });
  expect(workers.timeLeft).toBeGreaterThan(0);
  workers.endOvertime();
  expect(workers.timeLeft).toBeLessThanOrEqual(0);
});
