import type { Toolchain } from '../toolchain.ts';

export const pixi: Toolchain = {
  id: 'pixi',
};
