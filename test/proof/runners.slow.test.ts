// Fail-to-pass tests and mutants, under each real runner.
import { describe, expect, test } from 'vitest';
import { repository } from '../support/repo.ts';
import { lacks } from '../support/tools.ts';
import { PROJECTS } from './projects.ts';

function checked(project, spec, mutate) {
  const { command, report, base, source, work, env } = project;
  const repo = repository({ ...base, '.agent-gate/config.yaml': { mutate } });
  repo.freeze({ tasks: [{ scope: [source], verify: command, report, proof: 'test' }] });
  repo.append(source, work).append(project.spec, spec);
  return repo.check('--base main', { env });
}

describe.each(Object.entries(PROJECTS))('%s', (_, project) => {
  const isMissing = project.needs !== undefined && lacks(project.needs);

  test.skipIf(isMissing)('a real test is the proof, and the branch that it does not check is shown', () => {
    const { done, evidence, findings, output } = checked(project, project.checksOne, '90s');
    expect(done, output).toBe(true);
    expect(evidence).toMatchObject({
      added: 1,
      failingWithoutChange: 1,
      lines: { checked: 2, untested: 1, untried: 0 },
    });
    expect(findings).toMatchObject([{ rule: 'source.untested', line: project.untestedLine, after: /return 2/ }]);
  });

  test.skipIf(isMissing)('a test that needs the function only to exist is none', () => {
    const { done, findings } = checked(project, project.needsOnlyName, 'off');
    expect(done).toBe(false);
    expect(findings).toMatchObject([{ rule: 'task.unproven', level: 'error' }]);
    expect(findings[0].message).toContain('only to exist');
  });
});

test.each(['charges (a) $sum*', 'charges \\0'])('among slow tests, one with the title %s is the proof', (title) => {
  const { base, ...project } = PROJECTS.mocha;
  const spec = 'test/total.test.js';
  const slow = "for (const n of [1, 2, 3]) it('waits ' + n, (done) => setTimeout(done, 600));\n";
  const withSlowTests = { ...project, spec, base: { ...base, [spec]: base[spec] + slow } };
  const row = `for (const row of ['${title}']) it('fee ' + row, () => assert.equal(cart.fee(10), 5));\n`;
  const { done, output } = checked(withSlowTests, row, 'off');
  expect(done, output).toBe(true);
});
