import type { Detection } from '../../execution/detect.ts';

export const MAVEN_DETECTION: Detection = {
  rank: 40,
  manifests: ['pom.xml'],
  testCommand(project) {
    if (!project.has('pom.xml')) return undefined;
    return project.has('mvnw') ? './mvnw test' : 'mvn test';
  },
};
