// The families of runners that belong to no language.
import type { RunnerFamily, RunnerSettings } from './runner.ts';

export const LINTERS: RunnerFamily = { checks: 'lint' };
export const TYPE_CHECKERS: RunnerFamily = { checks: 'types' };
export const COVERAGE_CHECKS: RunnerFamily = { checks: 'coverage' };
export const SETTINGS_ONLY: RunnerFamily = { checks: 'settings' };
/** A task whose definition the gate cannot read. It can stand in for any test runner, and any can stand in for it. */
export const UNKNOWN_RUNNERS: RunnerFamily = { checks: 'tests' };

export function runsTests({ family }: RunnerSettings): boolean {
  return family.checks === 'tests';
}
