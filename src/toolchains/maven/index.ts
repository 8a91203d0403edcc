import type { Toolchain } from '../toolchain.ts';
import { MAVEN_DETECTION } from './detect.ts';

export const maven: Toolchain = {
  id: 'maven',
  detection: MAVEN_DETECTION,
  configPatterns: {
    shared: ['pom.xml', 'maven.config', 'jvm.config', 'mvnw'],
    versions: { files: ['pom.xml'] },
    holdsShellCode: ['mvnw'],
  },
  config: async () => (await import('./config.ts')).CONFIG,
  ciInstall: async () => (await import('./ci-install.ts')).CI_INSTALL,
};
