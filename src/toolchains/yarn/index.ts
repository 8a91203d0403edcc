import { join } from 'node:path';
import { readText } from '../../system/files.ts';
import type { Toolchain } from '../toolchain.ts';

/** Yarn 1 writes `resolved "ADDRESS"`, and later ones `resolution: "NAME@ADDRESS"`. */
function lockedAddress(root: string, name: string): string | undefined {
  const entries = readText(join(root, 'yarn.lock'))?.split(/\r?\n\r?\n/) ?? [];
  const entry = entries.find((text) => text.trim().replace(/^"/, '').startsWith(`${name}@`)) ?? '';
  return /^ {2}(?:resolved "|resolution: "[^@]+@)([^"]+)"/m.exec(entry)?.[1];
}

export const yarn: Toolchain = {
  id: 'yarn',
  configPatterns: {
    shared: ['.yarnrc', '.yarnrc.yml'],
  },
  execution: async () => (await import('./execution.ts')).EXECUTION,
  lockedAddress,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
