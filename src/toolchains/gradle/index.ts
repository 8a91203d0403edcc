import type { Toolchain } from '../toolchain.ts';
import { GRADLE_DETECTION } from './detect.ts';

export const gradle: Toolchain = {
  id: 'gradle',
  detection: GRADLE_DETECTION,
  configPatterns: {
    shared: ['*.gradle', '*.gradle.kts', 'gradlew'],
    settingsAsCode: ['*.gradle', '*.kts'],
    slashComments: ['*.gradle', '*.kts'],
    holdsShellCode: ['gradlew'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  execution: async () => (await import('./execution.ts')).EXECUTION,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
