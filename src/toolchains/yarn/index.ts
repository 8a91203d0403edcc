import type { Toolchain } from '../toolchain.ts';

export const yarn: Toolchain = {
  id: 'yarn',
};
