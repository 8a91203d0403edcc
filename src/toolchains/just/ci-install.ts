import type { CiInstall } from '../ci-install.ts';

export const CI_INSTALL: CiInstall = { program: { names: ['just'], install: () => 'sudo apt-get install --yes just' } };
