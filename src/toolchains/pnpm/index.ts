import { join } from 'node:path';
import { readText } from '../../system/files.ts';
import type { Toolchain } from '../toolchain.ts';

function lockedAddress(root: string, name: string): string | undefined {
  const [, entry = ''] = readText(join(root, 'pnpm-lock.yaml'))?.split(`\n  ${name}@`) ?? [];
  return /^(\S+):/.exec(entry)?.[1];
}

export const pnpm: Toolchain = {
  id: 'pnpm',
  // Otherwise pnpm would install packages before it runs a script.
  commandEnv: () => ({ pnpm_config_verify_deps_before_run: 'false' }),
  configPatterns: {
    shared: ['pnpm-workspace.yaml', '.pnpmfile.cjs'],
  },
  lockedAddress,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
