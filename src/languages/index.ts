// The registry of languages. A new language is one folder here, and one entry in `LANGUAGES`.
import type { TestReaders } from '../test-diff/test-reader.ts';
import { csharp } from './csharp/index.ts';
import { go } from './go/index.ts';
import { java } from './java/index.ts';
import { javascript } from './javascript/index.ts';
import { kotlin } from './kotlin/index.ts';
import type { Language, TestLanguage } from './language.ts';
import { php } from './php/index.ts';
import { python } from './python/index.ts';
import { ruby } from './ruby/index.ts';
import { rust } from './rust/index.ts';
import { shell } from './shell/index.ts';

export const LANGUAGES: readonly TestLanguage[] = [
  javascript,
  python,
  go,
  rust,
  java,
  ruby,
  php,
  csharp,
  kotlin,
  shell,
];

/** Returns the language that a file is written in, or undefined if it is none of the registered ones. */
export function testLanguageOf(path: string): TestLanguage | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
}

/** Returns the language in which a file without an ending may be a script. Only its first line can tell. */
export function scriptLanguageOf(path: string): TestLanguage | undefined {
  const hasEnding = /\.[A-Za-z]\w{0,7}$/.test(path);
  return hasEnding ? undefined : LANGUAGES.find(({ shebang }) => shebang);
}

function hasSourceReader(language: TestLanguage): language is Language {
  return 'sourceReader' in language;
}

/** As `testLanguageOf`, but only for a language whose source code is read too. */
export function languageOf(path: string): Language | undefined {
  const language = testLanguageOf(path);
  return language && hasSourceReader(language) ? language : undefined;
}

/** The registry as test-diff/ takes it. */
export const TEST_READERS: TestReaders = {
  isParsed: (path) => testLanguageOf(path) !== undefined,
  readerFor: async (path) => (testLanguageOf(path) ?? scriptLanguageOf(path))?.testReader(),
};
