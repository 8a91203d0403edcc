import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, readTextWithin } from '../system/files.ts';

interface Project {
  has(file: string): boolean;
  says(file: string, pattern: RegExp): boolean;
  /** Whether some name in `folder` matches. */
  holds(folder: string, pattern: RegExp): boolean;
}

function nodeCommand(project: Project): string | undefined {
  const hasScript = project.says('package.json', /"scripts"\s*:\s*\{(?:[^"}]|"(?:[^"\\]|\\.)*")*?"test"\s*:/);
  if (!hasScript || project.says('package.json', /no test specified/)) return undefined;
  const declared = ['pnpm', 'yarn', 'npm'].find((name) =>
    project.says('package.json', RegExp(`"packageManager"\\s*:\\s*"${name}@`)),
  );
  const locked =
    project.has('pnpm-lock.yaml') || project.has('pnpm-workspace.yaml')
      ? 'pnpm'
      : project.has('yarn.lock')
        ? 'yarn'
        : 'npm';
  return `${declared ?? locked} test`;
}

function pytestCommand(project: Project): string | undefined {
  const configured = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt'];
  const found =
    project.holds('.', /^(\.?pytest\.(ini|toml)|conftest\.py)$/) ||
    configured.some((file) => project.says(file, /\bpytest\b/)) ||
    ['.', 'tests', 'test'].some((folder) => project.holds(folder, /^(test_.*|.*_test|conftest)\.py$/));
  return found ? `${process.platform === 'win32' ? 'python' : 'python3'} -m pytest` : undefined;
}

/** In order: a language's own runner comes before a Makefile that wraps it. */
const DETECTORS: readonly ((project: Project) => string | false | undefined)[] = [
  nodeCommand,
  ({ has }) => has('go.mod') && 'go test ./...',
  ({ has, says }) => has('Cargo.toml') && `cargo test${says('Cargo.toml', /^\[workspace\]/m) ? ' --workspace' : ''}`,
  ({ has }) => has('pom.xml') && `${has('mvnw') ? './mvnw' : 'mvn'} test`,
  ({ has, holds }) =>
    holds('.', /^(build|settings)\.gradle(\.kts)?$/) && `${has('gradlew') ? './gradlew' : 'gradle'} test`,
  pytestCommand,
  ...['test', 'check'].map(
    (target) =>
      ({ says }: Project) =>
        ['GNUmakefile', 'makefile', 'Makefile'].some((file) => says(file, RegExp(`^${target}\\s*:(?!=)`, 'm'))) &&
        `make ${target}`,
  ),
];

/** A folder in which a detector can find something has a file with such a name, or its `tests` folder has. */
export const MANIFESTS = [
  ...['package.json', 'go.mod', 'Cargo.toml', 'pom.xml', '*.gradle', '*.gradle.kts', '*[Mm]akefile'],
  ...['pyproject.toml', 'setup.cfg', 'tox.ini', '*pytest.ini', '*pytest.toml', 'requirements*.txt'],
  ...['conftest.py', 'test_*.py', '*_test.py'],
];

/** The command that runs the tests of the project in `root`, if one can be told. */
export function detectTestCommand(root: string): string | undefined {
  const project: Project = {
    has: (file) => existsSync(join(root, file)),
    says: (file, pattern) => pattern.test(readTextWithin(root, file) ?? ''),
    holds: (folder, pattern) => namesIn(join(root, folder)).some((name) => pattern.test(name)),
  };
  return DETECTORS.map((detect) => detect(project)).find((command) => typeof command === 'string');
}
