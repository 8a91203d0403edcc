import type { CiInstall, CiProject } from '../ci-install.ts';
import { jdkFor } from '../jdk/ci-install.ts';

const PROGRAMS = ['gradle', 'gradlew'];
const TOOLCHAIN = /(?:JavaLanguageVersion\.of|jvmToolchain)\(\s*(\d+)\s*\)/;
/** The first release of Gradle that runs on each long-term release of Java. */
const RUNS_ON = [
  { java: 25, major: 9, minor: 1 },
  { java: 21, major: 8, minor: 5 },
  { java: 17, major: 7, minor: 3 },
  { java: 11, major: 5, minor: 0 },
];

function newestForWrapper({ read }: CiProject): string | undefined {
  const [, major, minor] = (/gradle-(\d+)\.(\d+)/.exec(read('gradle/wrapper/gradle-wrapper.properties')) ?? []).map(
    Number,
  );
  if (major === undefined || minor === undefined) return undefined;
  return `${RUNS_ON.find((first) => major > first.major || (major === first.major && minor >= first.minor))?.java ?? 8}`;
}

export const CI_INSTALL: CiInstall = {
  runtime: jdkFor({
    programs: PROGRAMS,
    javaVersion(project) {
      // Gradle finds the runner's other JDKs for a toolchain by itself, so its own needs come first.
      const toolchain = TOOLCHAIN.exec(project.read('build.gradle') + project.read('build.gradle.kts'))?.[1];
      return newestForWrapper(project) ?? toolchain;
    },
  }),
  provides: (_, program) => PROGRAMS.includes(program),
};
