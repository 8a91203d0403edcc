import type { CiInstall } from '../ci-install.ts';

/** The runner has rustup, which reads the project's toolchain file by itself. */
export const CI_INSTALL: CiInstall = { provides: (_, program) => ['cargo', 'rustc', 'rustup'].includes(program) };
