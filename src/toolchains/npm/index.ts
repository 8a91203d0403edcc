import type { Toolchain } from '../toolchain.ts';

export const npm: Toolchain = {
  id: 'npm',
};
