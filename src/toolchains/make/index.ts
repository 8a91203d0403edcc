import type { Toolchain } from '../toolchain.ts';
import { MAKE_DETECTION } from './detect.ts';

const MAKEFILES = ['Makefile', 'makefile', 'GNUmakefile', '*.mk'];

export const make: Toolchain = {
  id: 'make',
  detection: MAKE_DETECTION,
  configPatterns: {
    shared: MAKEFILES,
    definesTasks: MAKEFILES,
    loadsPrograms: ['Makefile'],
    holdsShellCode: MAKEFILES,
  },
  config: async () => (await import('./config.ts')).CONFIG,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
