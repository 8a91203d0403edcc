import { type CiInstall, type CiProject, type CiRuntime, setupFromFile, toolVersionsWith } from '../ci-install.ts';

const DISTRIBUTION = { distribution: 'temurin' };

interface BuildTool {
  readonly programs: readonly string[];
  /** The major version of Java that the project's build files call for. */
  javaVersion(project: CiProject): string | undefined;
}

export function jdkFor({ programs, javaVersion }: BuildTool): CiRuntime {
  return {
    isUsedBy: ({ starts }) => starts(...programs),
    setup(project) {
      const files = ['.java-version', ...toolVersionsWith(project, 'java'), '.sdkmanrc'];
      const fromFile = setupFromFile('java', 5, files)(project);
      if (fromFile) return { ...fromFile, inputs: { ...DISTRIBUTION, ...fromFile.inputs } };
      const version = javaVersion(project);
      if (!version) return undefined;
      return { uses: 'actions/setup-java@v5', inputs: { ...DISTRIBUTION, 'java-version': version } };
    },
    withoutSetup:
      "The workflow uses the runner's own JDK. If your build needs another, name it in .java-version, and run `agent-gate upgrade`.",
  };
}

export const CI_INSTALL: CiInstall = { provides: (_, program) => program === 'java' || program === 'javac' };
