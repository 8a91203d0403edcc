import type { Toolchain } from '../toolchain.ts';
import { DOTNET_DETECTION } from './detect.ts';

export const dotnet: Toolchain = {
  id: 'dotnet',
  detection: DOTNET_DETECTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
