import type { Toolchain } from '../toolchain.ts';

export const pdm: Toolchain = {
  id: 'pdm',
};
