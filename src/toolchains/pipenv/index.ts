import type { Toolchain } from '../toolchain.ts';

export const pipenv: Toolchain = {
  id: 'pipenv',
};
