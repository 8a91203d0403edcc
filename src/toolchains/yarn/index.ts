import type { Toolchain } from '../toolchain.ts';

export const yarn: Toolchain = {
  id: 'yarn',
  configPatterns: {
    shared: ['.yarnrc', '.yarnrc.yml'],
  },
};
