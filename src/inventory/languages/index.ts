import type { Language } from './language.ts';

const LANGUAGES: readonly (readonly [RegExp, () => Promise<Language>])[] = [
  [/\.[cm]?[jt]sx?$/, async () => (await import('./javascript.ts')).JAVASCRIPT_TESTS],
  [/\.py$/, async () => (await import('./python.ts')).PYTHON_TESTS],
  [/\.go$/, async () => (await import('./go.ts')).GO_TESTS],
  [/\.rs$/, async () => (await import('./rust.ts')).RUST_TESTS],
  [/\.java$/, async () => (await import('./java.ts')).JAVA_TESTS],
];

export function languageOf(path: string): Promise<Language> | undefined {
  return LANGUAGES.find(([pattern]) => pattern.test(path))?.[1]();
}

export function isParsed(path: string): boolean {
  return LANGUAGES.some(([pattern]) => pattern.test(path));
}
