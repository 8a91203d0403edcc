import type { Toolchain } from '../toolchain.ts';

export const poetry: Toolchain = {
  id: 'poetry',
};
