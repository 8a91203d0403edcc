// Tells from its path alone what a file may mean to a test run. Every check loads this, so it imports little.

import { isInFolderNamed, isInSampleProject } from '../model/fixtures.ts';
import {
  type ConfigPatterns,
  fileMatcher,
  matchesAny,
  type SuiteHooks,
  type VersionedFiles,
} from './config-patterns.ts';
import type { CommentStyle } from './formats/tokens.ts';

/** What projects have, whichever tools they use. */
const COMMON_PATTERNS: ConfigPatterns = {
  shared: [
    '*.sh',
    '*.bash',
    // For example `babel.config.js`, `testSetup.ts` and `register-hooks.mjs`.
    /(^|\/)[^/]*([.-]config\.|[sS]etup|[tT]eardown|preload|register)[^/]*$/,
  ],
  folders: ['script', 'scripts', 'tool', 'tools', 'bin', 'ci', '.ci', 'hack'],
  holdsShellCode: ['*.sh', '*.bash'],
  // The languages that have no folder of their own.
  sourceFiles: ['*.c', '*.cpp', '*.swift'],
  slashComments: ['*.json', '*.jsonc', '*.json5'],
};

const PRODUCT_FOLDERS: ReadonlySet<string> = new Set(['src', 'lib']);

/** For example `run-all.js`, `pre_check`, and at the root any name with `test` in it. */
const NAME_OF_TEST_SCRIPT = /(^|[/_-])(run|check|verify|validate|ci)[^/]*$|^[^/]*test[^/]*$/;
const NAME_STARTS_WITH_RUN = /(^|\/)run[^/]*$/;
/** For example `cart.test.js` and `cart_spec.rb`. */
const TEST_SUFFIX = /[._](test|spec)\./;
const EXTENSION = /\.\w+$/;
const THREE_PART_VERSION = /\b\d+\.\d+\.\d+\b/g;
/** Besides the name of an interpreter, these words mark a line of settings that may load a script. */
const LOADING_WORDS = ['require', 'import', 'setup'];

/** The members of `ConfigPatterns` that are lists of file patterns. */
type FileRole = {
  [Key in keyof ConfigPatterns]-?: readonly RegExp[] extends ConfigPatterns[Key] ? Key : never;
}[keyof ConfigPatterns];

export class FileClassifier {
  /** The patterns of every tool. */
  readonly patterns: readonly ConfigPatterns[];
  readonly #folders: ReadonlySet<string>;
  readonly #suiteHooks: readonly SuiteHooks[];
  readonly #versionedFiles: readonly VersionedFiles[];
  readonly #matchersByRole = new Map<FileRole, (path: string) => boolean>();

  constructor(patternsOfTools: readonly ConfigPatterns[]) {
    this.patterns = [COMMON_PATTERNS, ...patternsOfTools];
    this.#folders = new Set(this.patterns.flatMap(({ folders = [] }) => folders));
    this.#suiteHooks = this.patterns.flatMap(({ suiteHooks }) => suiteHooks ?? []);
    this.#versionedFiles = this.patterns.flatMap(({ versions }) => versions ?? []);
  }

  /** Whether some tool lists the file under `role`. For example, `is('dedicated', 'pytest.ini')` is true. */
  is(role: FileRole, path: string): boolean {
    let matches = this.#matchersByRole.get(role);
    if (!matches) {
      matches = fileMatcher(this.patterns.flatMap((tool) => tool[role] ?? []));
      this.#matchersByRole.set(role, matches);
    }
    return matches(path);
  }

  /** Whether a change to the file calls for a comparison of how the tests are run. */
  mayConfigureTests(path: string, isTestFile: boolean): boolean {
    if (this.is('dedicated', path) || this.is('shared', path)) return true;
    if (isInFolderNamed(path, this.#folders) && !path.endsWith('.md')) return true;
    return this.#mayBeTestScript(path, isTestFile);
  }

  #mayBeTestScript(path: string, isTestFile: boolean): boolean {
    if (!NAME_OF_TEST_SCRIPT.test(path) || path.startsWith('src/') || path.startsWith('lib/')) return false;
    if (path.includes('.') && !this.is('scripts', path)) return false;
    return !isTestFile || NAME_STARTS_WITH_RUN.test(path);
  }

  /** Whether the file belongs to a project that is kept as data or as an illustration. Its settings decide nothing. */
  isInSampleProject(path: string): boolean {
    let rest = path;
    for (const { settingsAmongFixtures } of this.patterns) {
      if (settingsAmongFixtures) rest = rest.replace(settingsAmongFixtures, '');
    }
    return isInSampleProject(rest);
  }

  commentStyleOf(path: string, text = ''): CommentStyle {
    const hasSlashShebang = this.patterns.some(({ slashCommentsShebang }) => slashCommentsShebang?.test(text));
    return hasSlashShebang || this.is('slashComments', path) ? 'slash' : 'hash';
  }

  /** Whether source code defines a test, and is not just a helper. */
  definesTest(text: string): boolean {
    return this.patterns.some(({ testDefinition }) => testDefinition?.test(text));
  }

  /** Returns the pattern that finds suite hooks in the file, or undefined if it cannot have any. */
  suiteHooksIn(path: string): RegExp | undefined {
    return this.#suiteHooks.find(({ files }) => matchesAny(path, files))?.code;
  }

  /** Returns the pattern that finds versions in the file, or undefined if it is no file that lists versions. */
  versionsIn(path: string): RegExp | undefined {
    const versioned = this.#versionedFiles.find(({ files }) => matchesAny(path, files));
    return versioned && (versioned.version ?? THREE_PART_VERSION);
  }

  /** Whether the file is a script that is neither product code nor a test. It matters if settings run or load it. */
  mayBeHelperScript(path: string): boolean {
    return this.is('scripts', path) && !isInFolderNamed(path, PRODUCT_FOLDERS) && !TEST_SUFFIX.test(path);
  }

  /** The paths of the files that often run or load a helper script. */
  filesThatLoadPrograms(): string[] {
    return this.patterns.flatMap(({ loadsPrograms = [] }) => loadsPrograms);
  }

  /** Takes the texts of `filesThatLoadPrograms`. Returns a function that tells whether they run or load a script. */
  scriptsLoadedBy(texts: readonly string[]): (path: string) => boolean {
    const words = [...LOADING_WORDS, ...this.patterns.flatMap(({ interpreters = [] }) => interpreters)];
    const loadingLine = new RegExp(words.join('|'), 'i');
    const lines = texts.flatMap((text) => text.split('\n'));
    const loadingText = lines.filter((line) => loadingLine.test(line)).join('\n');
    return (path) => loadingText.includes(path.replace(EXTENSION, ''));
  }
}
