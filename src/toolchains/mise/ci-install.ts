import type { CiInstall } from '../ci-install.ts';

export const CI_INSTALL: CiInstall = {
  program: { names: ['mise'], install: () => 'npm install --global @jdxcode/mise && mise trust && mise install' },
};
