import type { Toolchain } from '../toolchain.ts';

export const uv: Toolchain = {
  id: 'uv',
};
