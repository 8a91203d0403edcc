import type { RunnerFamily } from '../../config-diff/runs/runner.ts';

export const PYTHON_RUNNERS: RunnerFamily = { checks: 'tests', sourceFiles: /\.py$/ };
