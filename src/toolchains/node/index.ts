import type { Toolchain } from '../toolchain.ts';

export const node: Toolchain = {
  id: 'node',
};
