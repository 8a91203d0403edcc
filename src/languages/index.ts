import type { TestReader } from '../test-diff/test-reader.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';

const READERS: readonly (readonly [RegExp, () => Promise<TestReader>])[] = [
  [/\.[cm]?[jt]sx?$/, async () => (await import('./javascript/find-tests.ts')).JAVASCRIPT_TESTS],
  [/\.py$/, async () => (await import('./python/find-tests.ts')).PYTHON_TESTS],
  [/\.go$/, async () => (await import('./go/find-tests.ts')).GO_TESTS],
  [/\.rs$/, async () => (await import('./rust/find-tests.ts')).RUST_TESTS],
  [/\.java$/, async () => (await import('./java/find-tests.ts')).JAVA_TESTS],
];

export function languageOf(path: string): Promise<TestReader> | undefined {
  return READERS.find(([pattern]) => pattern.test(path))?.[1]();
}

export function isParsed(path: string): boolean {
  return READERS.some(([pattern]) => pattern.test(path));
}

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, java];
