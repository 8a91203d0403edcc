import type { Detection, ProjectFolder } from '../../execution/detect.ts';

/** A key `test` inside `scripts`. A pattern also finds it in a package.json that is not valid JSON. */
const TEST_SCRIPT = /"scripts"\s*:\s*\{(?:[^"}]|"(?:[^"\\]|\\.)*")*?"test"\s*:/;
const DECLARED_MANAGER = /"packageManager"\s*:\s*"(pnpm|yarn|npm)@/;
/** `npm init` writes a test script that prints this and fails. */
const PLACEHOLDER = 'no test specified';

function managerByLockFile(project: ProjectFolder): string {
  if (project.has('pnpm-lock.yaml') || project.has('pnpm-workspace.yaml')) return 'pnpm';
  return project.has('yarn.lock') ? 'yarn' : 'npm';
}

export const NODE_DETECTION: Detection = {
  rank: 10,
  manifests: ['package.json'],
  testCommand(project) {
    const manifest = project.read('package.json');
    if (!TEST_SCRIPT.test(manifest) || manifest.includes(PLACEHOLDER)) return undefined;
    const manager = DECLARED_MANAGER.exec(manifest)?.[1] ?? managerByLockFile(project);
    return `${manager} test`;
  },
};
