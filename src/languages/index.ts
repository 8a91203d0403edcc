// The registry of languages. A new language is one folder here, and one entry in `LANGUAGES`.
import type { TestReaders } from '../test-diff/test-reader.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import type { Language } from './language.ts';
import { python } from './python/index.ts';
import { rust } from './rust/index.ts';

export const LANGUAGES: readonly Language[] = [javascript, python, go, rust, java];

/** Returns the language that a file is written in, or undefined if it is none of the registered ones. */
export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
}

/** The registry as test-diff/ takes it. */
export const TEST_READERS: TestReaders = {
  isParsed: (path) => languageOf(path) !== undefined,
  readerFor: async (path) => languageOf(path)?.testReader(),
};
