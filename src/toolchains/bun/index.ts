import type { Toolchain } from '../toolchain.ts';

export const bun: Toolchain = {
  id: 'bun',
};
