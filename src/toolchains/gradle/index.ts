import type { Toolchain } from '../toolchain.ts';

export const gradle: Toolchain = {
  id: 'gradle',
};
