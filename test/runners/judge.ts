// Judges a scratch repository in this process, which saves starting the CLI for each case.
import { check } from '../../src/gate/check.ts';
import { adoptEnvironment } from './checkout.ts';

/** The report, with `rules` as "rule level" and `runs` as the trees that test commands ran on. */
export async function judged(repo, { env, ...request } = {}) {
  adoptEnvironment({ ...repo.env, ...env });
  const report = await check({ cwd: repo.dir, base: 'main', checkMode: 'full', ...request });
  const findings = report.findings.filter(({ rule }) => /^(verify|constraint)\./.test(rule));
  const rules = [...new Set(findings.map(({ rule, level }) => `${rule} ${level}`))].sort();
  return { ...report, findings, rules, runs: report.commands.map(({ tree }) => tree) };
}
