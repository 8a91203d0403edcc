import type { Toolchain } from '../toolchain.ts';

export const mise: Toolchain = {
  id: 'mise',
};
