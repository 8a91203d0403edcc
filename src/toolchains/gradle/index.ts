import type { Toolchain } from '../toolchain.ts';
import { GRADLE_DETECTION } from './detect.ts';

/** The source of a convention plugin, which holds settings that several build scripts share. */
const BUILD_LOGIC = /^(buildSrc|build-logic)\/.*\.(kt|groovy|java)$/;

export const gradle: Toolchain = {
  id: 'gradle',
  detection: GRADLE_DETECTION,
  configPatterns: {
    shared: ['*.gradle', '*.gradle.kts', 'gradlew', BUILD_LOGIC],
    settingsAsCode: ['*.gradle', '*.kts', BUILD_LOGIC],
    slashComments: ['*.gradle', '*.kts'],
    holdsShellCode: ['gradlew'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
