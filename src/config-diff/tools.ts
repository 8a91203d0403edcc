// What the comparison of settings needs to know about outside tools. The caller gathers it from the registries.
import type { RunnerSettings } from './runs/runner.ts';

export interface Tools {
  /** The settings of every test runner, linter, type checker and coverage check that the gate knows. */
  readonly runners: readonly RunnerSettings[];
}
