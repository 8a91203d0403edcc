import type { Toolchain } from '../toolchain.ts';

export const go: Toolchain = {
  id: 'go',
};
