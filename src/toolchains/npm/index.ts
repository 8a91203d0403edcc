import { join } from 'node:path';
import { readText } from '../../system/files.ts';
import type { Toolchain } from '../toolchain.ts';

function lockedAddress(root: string, name: string): string | undefined {
  const [, entry = ''] = readText(join(root, 'node_modules/.package-lock.json'))?.split(`"node_modules/${name}"`) ?? [];
  return /^[^}]*"resolved":\s*"([^"]+)"/.exec(entry)?.[1];
}

export const npm: Toolchain = {
  id: 'npm',
  // `npx` and `npm run` set these when they start the gate. They point at the user's folder.
  outerRunVariables: /^(npm_(package|lifecycle)_.*|npm_config_local_prefix|INIT_CWD)$/,
  commandEnv: (env) => ({ npm_config_update_notifier: env.npm_config_update_notifier ?? 'false' }),
  configPatterns: {
    formats: [{ files: ['*.npmrc'], parser: 'ini' }],
    shared: ['package.json', '.npmrc'],
    folders: ['node_modules', 'patches'],
    foldersWithoutTests: ['node_modules'],
    definesTasks: ['package.json'],
    loadsPrograms: ['package.json', '.npmrc'],
    versions: { files: ['package.json'] },
    dependencies: { file: 'package.json', tables: ['devDependencies', 'dependencies'] },
  },
  lockedAddress,
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
