import type { Toolchain } from '../toolchain.ts';

export const pnpm: Toolchain = {
  id: 'pnpm',
};
