import type { CiInstall } from '../ci-install.ts';
import { fromPipx } from '../python/ci-install.ts';

/** It makes its environments itself. */
export const CI_INSTALL: CiInstall = { program: fromPipx('tox') };
