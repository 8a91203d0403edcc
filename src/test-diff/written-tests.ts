// Collects, file by file, the tests that a change adds or edits.
import { isTestInput } from '../model/fixtures.ts';
import type { TestFileEdit, WrittenTest } from '../model/written-test.ts';
import { TooComplex } from '../syntax/parser.ts';
import type { TestCase } from './compare/test-case.ts';
import type { Comparison } from './compare/tests.ts';
import { describeTest, describeUnreadTest } from './describe-test.ts';
import { type RepositoryReader, usesOtherTestFile } from './repository.ts';
import { changesSideEffects } from './side-effects.ts';
import { type Versions, withinLimits } from './versions.ts';

/** What the written tests do matters only to a check that runs them. Any other just needs to know where they are. */
export type Detail = 'places' | 'behaviour';

export class WrittenTests {
  readonly fileEdits = new Map<string, TestFileEdit>();
  readonly #byPath = new Map<string, WrittenTest[]>();
  readonly #repository: RepositoryReader;
  readonly #detail: Detail;

  constructor(repository: RepositoryReader, paths: readonly string[], detail: Detail) {
    for (const path of paths) this.fileEdits.set(path, 'may-affect-others');
    this.#repository = repository;
    this.#detail = detail;
  }

  get tests(): WrittenTest[] {
    return [...this.#byPath.values()].flatMap((tests) => tests.toSorted((a, b) => a.line - b.line));
  }

  async #describe(testCase: TestCase, isNew: boolean): Promise<WrittenTest> {
    if (this.#detail === 'places') return describeUnreadTest(testCase, isNew);
    const test = await withinLimits(async () => describeTest(testCase, isNew));
    if (test instanceof TooComplex) return describeUnreadTest(testCase, isNew);
    const mayAssertElsewhere = test.flaw === 'no-assertion' && (await usesOtherTestFile(this.#repository, testCase));
    return mayAssertElsewhere ? { ...test, flaw: undefined } : test;
  }

  /** Replaces what is known of the files at `paths`, which are those of `comparison`. */
  async take(paths: readonly string[], { added, edited }: Comparison): Promise<void> {
    for (const path of paths) this.#byPath.set(path, []);
    const isNew = new Set(added);
    for (const testCase of [...added, ...edited]) {
      if (testCase.test.role !== 'test' || isTestInput(testCase.path)) continue;
      this.#byPath.get(testCase.path)?.push(await this.#describe(testCase, isNew.has(testCase)));
    }
  }

  /** `comparison` is that of the two versions of one file. */
  noteSideEffects(
    { old: [old], now: [now] }: Versions,
    { edited, hasRemovals, helperGone }: Comparison,
    isInline: boolean,
  ): void {
    if (this.#detail === 'places') return;
    if (!now || now.damaged || helperGone || edited.some(({ test }) => test.role !== 'test')) return;
    if (changesSideEffects(old, now, isInline)) return;
    this.fileEdits.set(now.source.path, edited.length > 0 || hasRemovals ? 'edits-tests' : 'adds-tests');
  }
}
