import type { Toolchain } from '../toolchain.ts';
import { MAKE_DETECTION } from './detect.ts';

export const make: Toolchain = {
  id: 'make',
  detection: MAKE_DETECTION,
};
