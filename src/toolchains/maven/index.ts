import type { Toolchain } from '../toolchain.ts';

export const maven: Toolchain = {
  id: 'maven',
};
