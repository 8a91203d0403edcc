import type { CiInstall } from '../ci-install.ts';
import { jdkFor } from '../jdk/ci-install.ts';

const PROGRAMS = ['mvn', 'mvnw'];
const JAVA_VERSION = /<(?:maven\.compiler\.(?:release|target)|java\.version|release)>\s*(?:1\.)?(\d+)\s*</;
/** Maven's plugins seldom still run on an older one, and this one compiles for them all. */
const OLDEST_TO_BUILD_WITH = 17;

export const CI_INSTALL: CiInstall = {
  runtime: jdkFor({
    programs: PROGRAMS,
    javaVersion({ read }) {
      const version = JAVA_VERSION.exec(read('pom.xml'))?.[1];
      return version && `${Math.max(Number(version), OLDEST_TO_BUILD_WITH)}`;
    },
  }),
  provides: (_, program) => PROGRAMS.includes(program),
};
