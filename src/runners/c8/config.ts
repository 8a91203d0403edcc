// The coverage thresholds of c8 and nyc.

import { COVERAGE_CHECKS } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';
import type { ToolConfig } from '../../config-diff/tools.ts';
import { manifestKey } from '../../languages/javascript/runner-settings.ts';

const MEASURES = ['lines', 'branches', 'functions', 'statements'];

/** `--100` is short for a check of every measure, and the subcommand `check-coverage` means what the flag does. */
function asFlags(arg: string): string[] {
  if (arg === '--100') return ['--check-coverage', ...MEASURES.map((measure) => `--${measure}=100`)];
  return [arg === 'check-coverage' ? '--check-coverage' : arg];
}

const SETTINGS: RunnerSettings = {
  name: 'the coverage check',
  family: COVERAGE_CHECKS,
  command: /^(c8|nyc)(?= |$)/,
  options: { strict: ['check-coverage'], floor: MEASURES },
  rewriteArguments: (args) => args.flatMap(asFlags),
  sources: [
    { names: ['.c8rc', '.c8rc.json', '.nycrc', '.nycrc.json', '.nycrc.yml', '.nycrc.yaml'] },
    manifestKey('c8'),
    manifestKey('nyc'),
  ],
  wrapperSubcommands: ['check-coverage', 'report'],
};

export const CONFIG: ToolConfig = { runners: [SETTINGS] };
