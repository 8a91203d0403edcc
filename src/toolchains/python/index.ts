import type { Toolchain } from '../toolchain.ts';

export const python: Toolchain = {
  id: 'python',
};
