import type { Detection } from '../../execution/detect.ts';

const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml', 'conftest.py'];
/** These count if they mention pytest. */
const SHARED_FILES = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt'];
const PYTEST_WORD = /\bpytest\b/;
const TEST_FOLDERS = ['.', 'tests', 'test'];
const TEST_FILE = /^(test_.*|.*_test|conftest)\.py$/;

export const PYTHON_DETECTION: Detection = {
  rank: 60,
  manifests: [...PYTEST_FILES, ...SHARED_FILES, 'test_*.py', '*_test.py'],
  testCommand(project) {
    const usesPytest =
      PYTEST_FILES.some((file) => project.has(file)) ||
      SHARED_FILES.some((file) => PYTEST_WORD.test(project.read(file))) ||
      TEST_FOLDERS.some((folder) => project.namesIn(folder).some((name) => TEST_FILE.test(name)));
    return usesPytest ? 'python3 -m pytest' : undefined;
  },
};
