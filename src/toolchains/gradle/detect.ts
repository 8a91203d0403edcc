import type { Detection } from '../../execution/detect.ts';

const BUILD_FILES = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];

export const GRADLE_DETECTION: Detection = {
  rank: 50,
  manifests: BUILD_FILES,
  testCommand(project) {
    if (!BUILD_FILES.some((file) => project.has(file))) return undefined;
    return project.has('gradlew') ? './gradlew test' : 'gradle test';
  },
};
