import type { CiInstall } from '../ci-install.ts';

export const CI_INSTALL: CiInstall = { program: { names: ['deno'], install: () => 'npm install --global deno' } };
