import { expect, test } from 'vitest';
import { spelledForWindows } from '../../../src/execution/windows-command.ts';
import { TOOLCHAINS } from '../../../src/toolchains/index.ts';

test.each([
  ['./mvnw test', '.\\mvnw test'],
  ['cd "my app" && ./gradlew test --tests a/b', 'cd "my app" && .\\gradlew test --tests a/b'],
  ['python3 -m pytest tests/python3 && python3 lint.py', 'python -m pytest tests/python3 && python lint.py'],
  ['npm test -- ./src', 'npm test -- ./src'],
])('on Windows, %s runs as %s', (command, spelled) => {
  expect(spelledForWindows(command, TOOLCHAINS)).toBe(spelled);
});
