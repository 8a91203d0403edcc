// The threshold of coverage.py.

import { dig } from '../../config-diff/formats/data.ts';
import { COVERAGE_CHECKS } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';

const SETTINGS: RunnerSettings = {
  name: 'the coverage check',
  family: COVERAGE_CHECKS,
  command: /^coverage report\b/,
  options: { floor: ['fail-under'] },
  sources: [
    { names: ['.coveragerc'], part: (data) => dig(data, 'report') },
    { names: ['setup.cfg', 'tox.ini'], part: (data) => dig(data, 'coverage:report'), isFallback: true },
    { names: ['pyproject.toml'], part: (data) => dig(data, 'tool', 'coverage', 'report'), isFallback: true },
  ],
  writesListsAsText: /\.(ini|cfg)$|pyproject/,
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
