import type { ListedTest } from './listed-test.ts';

/** Why a test can show nothing. */
export type TestFlaw = 'skipped' | 'no-assertion' | 'always-true' | 'ineffective';

/** A test that a change adds or edits, as the parser sees it. */
export interface WrittenTest extends ListedTest {
  readonly path: string;
  readonly isNew: boolean;
  /** Its title is an expression, such as `row.name`. */
  readonly hasComputedTitle?: boolean;
  readonly flaw?: TestFlaw;
  /** The names and strings that it uses. */
  readonly words: ReadonlySet<string>;
  /** Those of which it asserts more than that they exist, are true or have a type. Undefined if it was not read. */
  readonly checkedWords?: ReadonlySet<string>;
  /** It is skipped on some operating systems or versions of the runtime. */
  readonly skipsOnSomePlatforms: boolean;
}

/** What a change does to the tests in one file. The first two cannot affect the tests in other files. */
export type TestFileEdit = 'adds-tests' | 'edits-tests' | 'may-affect-others';
