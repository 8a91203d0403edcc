import type { Toolchain } from '../toolchain.ts';

export const cargo: Toolchain = {
  id: 'cargo',
};
