// The settings of npm, pnpm and Yarn that reach the scripts which they run.

import { dig } from '../../config-diff/formats/data.ts';
import { SETTINGS_ONLY } from '../../config-diff/runs/families.ts';
import type { RunnerSettings } from '../../config-diff/runs/runner.ts';

export const PACKAGE_MANAGER_SETTINGS: RunnerSettings = {
  name: 'the package manager',
  family: SETTINGS_ONLY,
  options: {
    skip: ['script-shell'],
    load: ['require', 'import', 'loader', 'experimental-loader'],
    flags: ['node-options'],
    only: ['test-name-pattern', 'test-shard', 'test-skip-pattern'],
    lenient: ['test-only', 'test-update-snapshots', 'if-present'],
  },
  aliases: { r: 'require' },
  harmless: /^scriptshell="?(\/(usr\/)?bin\/)?(ba|z|da)?sh"?$/,
  sources: [
    { names: ['.npmrc'], part: (data) => dig(data, '') },
    { names: ['.yarnrc.yml', 'pnpm-workspace.yaml'] },
    { names: ['.yarnrc'], part: (text) => [`${text}`.replace(/^(?=\w)/gm, '--')] },
  ],
};
