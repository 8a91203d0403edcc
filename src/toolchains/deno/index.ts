import type { Toolchain } from '../toolchain.ts';

export const deno: Toolchain = {
  id: 'deno',
};
