import type { RunnerFamily } from '../../config-diff/runs/runner.ts';

export const RUBY_RUNNERS: RunnerFamily = { checks: 'tests', sourceFiles: /\.rb$/ };
