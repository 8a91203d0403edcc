import { type CiInstall, setupFromFile } from '../ci-install.ts';

export const CI_INSTALL: CiInstall = {
  runtime: { isUsedBy: ({ starts }) => starts('go'), setup: setupFromFile('go', 6, ['go.work', 'go.mod']) },
  provides: (_, program) => program === 'go',
};
