// Compares the tests of a whole change. Most files are settled one by one; the rest are compared together.

import { isFixture } from '../model/fixtures.ts';
import type { TestFileEdit, WrittenTest } from '../model/written-test.ts';
import { TooComplex } from '../syntax/parser.ts';
import type { Side } from './compare/match-tests.ts';
import { MAX_FULL_SEARCH } from './compare/pairing.ts';
import { libraryOf, NO_LIBRARY } from './compare/shared-helpers.ts';
import type { Comparison } from './compare/tests.ts';
import { compareTests } from './compare/tests.ts';
import type { Difference } from './difference.ts';
import { differenceAt, ruleOf } from './difference.ts';
import type { RepositoryReader } from './repository.ts';
import { hasLeftModule, readHelperFiles } from './repository.ts';
import type { Renames, SourceChange } from './source/source-change.ts';
import type { TestFile } from './test-file.ts';
import type { TestReaders } from './test-reader.ts';
import type { Edit, Versions } from './versions.ts';
import { versionsOf, withinLimits } from './versions.ts';
import { type Detail, WrittenTests } from './written-tests.ts';

export interface Compared {
  readonly differences: Difference[];
  /** One for each limit that the comparison met without making a finding of it. */
  readonly notes: string[];
}

export interface ComparedCode extends Compared {
  readonly written: WrittenTest[];
  readonly fileEdits: ReadonlyMap<string, TestFileEdit>;
  /** For each test file of the base, the renames of the source code that it follows. */
  readonly renamed?: ReadonlyMap<string, Renames>;
}

function compare({ old, now }: Versions, source: SourceChange, helperFiles?: readonly TestFile[]): Comparison {
  const side = (files: TestFile[]): Side => ({
    files,
    library: helperFiles ? libraryOf([...files, ...helperFiles]) : NO_LIBRARY,
  });
  return compareTests(side(old), side(now), source);
}

export class ChangeComparison {
  readonly #readers: TestReaders;
  readonly #edits: readonly Edit[];
  readonly #repository: RepositoryReader;
  readonly #notes: string[] = [];
  readonly #failures: Difference[] = [];
  /** The files that are compared only around their edits. */
  readonly #abridged = new Set<Edit>();
  /** The files that need no more looking at. */
  readonly #settled = new Set<Edit>();
  /** The files that lost something, which another file may have gained. */
  readonly #withLosses = new Set<Edit>();
  readonly #unresolvedCalls = new Set<string>();
  readonly #movedNames = new Map<string, Promise<boolean>>();
  readonly #written: WrittenTests;
  readonly #source: SourceChange;

  constructor(
    readers: TestReaders,
    edits: readonly Edit[],
    repository: RepositoryReader,
    detail: Detail,
    source: SourceChange,
  ) {
    this.#source = source;
    this.#readers = readers;
    this.#edits = edits;
    this.#repository = repository;
    const paths = edits.map(({ path }) => path);
    this.#written = new WrittenTests(repository, paths, detail);
  }

  #versions(edit: Edit): Promise<Versions> {
    return versionsOf(this.#readers, edit, this.#abridged.has(edit));
  }

  #fail(edit: Edit, { message }: TooComplex): void {
    const { path } = edit;
    const asData = edit.afterId === undefined ? 'contentGone' : 'content';
    this.#failures.push(isFixture(path) ? { reason: asData, path } : { reason: 'unreadable', path, detail: message });
    this.#settled.add(edit);
  }

  /** A deleted file needs no parsing if an added one is the same, and is collected as surely. */
  async #settleIfMoved(edit: Edit): Promise<boolean> {
    const copy = this.#edits.find(
      (other) => !other.beforeId && other.afterId === edit.beforeId && !this.#settled.has(other),
    );
    const language = await this.#readers.readerFor(edit.path);
    if (!copy || !language?.files.test(copy.path)) return false;
    const { before: text = '' } = await edit.read();
    if (language.collected({ path: copy.path, text }) < language.collected({ path: edit.path, text })) return false;
    if (await language.moduleLinks?.isOrphan(copy.path, [], this.#repository.text)) return false;
    this.#settled.add(edit).add(copy);
    return true;
  }

  /** The second try, for a file that met a limit. Undefined if that leaves no comparison. */
  async #compareAbridged(edit: Edit, limit: TooComplex): Promise<Comparison | undefined> {
    if (edit.afterId === undefined) {
      if (!(await this.#settleIfMoved(edit))) this.#fail(edit, limit);
      return undefined;
    }
    this.#abridged.add(edit);
    const result = await withinLimits(async () => {
      const versions = await this.#versions(edit);
      // The file may have been cut in the wrong places.
      if ([...versions.old, ...versions.now].some(({ damaged }) => damaged)) throw limit;
      return compare(versions, this.#source);
    });
    if (result instanceof TooComplex) {
      this.#fail(edit, limit);
      return undefined;
    }
    this.#notes.push(`${edit.path} ${limit.message}, so only the code around its edits was compared.`);
    return result;
  }

  async #compareWhole(edit: Edit): Promise<Comparison> {
    const versions = await this.#versions(edit);
    const comparison = compare(versions, this.#source);
    this.#written.noteSideEffects(versions, comparison, edit.inline);
    return comparison;
  }

  async #readAddedFiles(): Promise<void> {
    for (const edit of this.#edits.filter((one) => one.beforeId === undefined && !this.#settled.has(one))) {
      const result = await withinLimits(() => this.#compareWhole(edit));
      if (result instanceof TooComplex)
        this.#notes.push(`${edit.path} ${result.message}, so its new tests were not read.`);
      else await this.#written.take([edit.path], result);
    }
  }

  async #compareEach(): Promise<Difference[]> {
    const found: Difference[][] = [];
    for (const edit of this.#edits.filter(({ beforeId }) => beforeId !== undefined)) {
      const whole = await withinLimits(() => this.#compareWhole(edit));
      const result = whole instanceof TooComplex ? await this.#compareAbridged(edit, whole) : whole;
      if (!result) continue;
      await this.#written.take([edit.path], result);
      if (result.differences.length > 0 || result.helperGone) this.#withLosses.add(edit);
      if (result.searchWasCut) {
        this.#notes.push(
          `More than ${MAX_FULL_SEARCH} tests, or assertions of one test, changed in ${edit.path}. ` +
            'Each was compared only with its likeliest counterparts, so one that was moved may be reported as lost.',
        );
      }
      found.push(result.differences);
      for (const name of result.unresolvedCalls) this.#unresolvedCalls.add(name);
    }
    return found.flat();
  }

  /** The added files that no other file links to, in a language where they must. Their tests do not run. */
  async #addedOrphans(): Promise<Set<Edit>> {
    const orphans = new Set<Edit>();
    const added = this.#edits.filter(({ beforeId }) => beforeId === undefined);
    const languages = await Promise.all(added.map(({ path }) => this.#readers.readerFor(path)));
    for (const language of new Set(languages)) {
      if (!language?.moduleLinks) continue;
      const texts: string[] = [];
      for (const edit of this.#edits) if (language.files.test(edit.path)) texts.push((await edit.read()).after ?? '');
      for (const edit of added.filter(({ path }) => language.files.test(path))) {
        if (await language.moduleLinks.isOrphan(edit.path, texts, this.#repository.text)) orphans.add(edit);
      }
    }
    return orphans;
  }

  /** Undefined if there is only one file, which has been compared already. */
  async #compareTogether(): Promise<Difference[] | undefined> {
    const orphans = await this.#addedOrphans();
    const all: Versions = { old: [], now: [] };
    const filesWithLosses: TestFile[] = [];
    for (const edit of this.#edits.filter((one) => !this.#settled.has(one) && !orphans.has(one))) {
      const versions = await withinLimits(() => this.#versions(edit));
      if (versions instanceof TooComplex) {
        this.#notes.push(`${edit.path} ${versions.message}, so a test that moved into it counts as removed.`);
        continue;
      }
      all.old.push(...versions.old);
      all.now.push(...versions.now);
      if (this.#withLosses.has(edit)) filesWithLosses.push(...versions.now, ...versions.old);
    }
    const helpers = await readHelperFiles(this.#repository, filesWithLosses, this.#unresolvedCalls);
    this.#notes.push(...helpers.notes);
    if (this.#edits.length + helpers.files.length <= 1) return undefined;
    const comparison = compare(all, this.#source, helpers.files);
    // A test that has only moved from another file is not new.
    await this.#written.take(
      all.now.map(({ source }) => source.path),
      comparison,
    );
    return comparison.differences;
  }

  /** Under some runners, a focus marker shuts out the tests of every other file too. */
  async #newFocus(edit: Edit): Promise<Difference[]> {
    const { path } = edit;
    const { after = '' } = await edit.read();
    const language = await this.#readers.readerFor(path);
    if (!(await language?.focusAffectsOtherFiles?.(after, this.#repository.text))) return [];
    const versions = await withinLimits(() => this.#versions(edit));
    if (versions instanceof TooComplex) {
      return [{ reason: 'unreadable', path, detail: `${versions.message}, and may have a focus marker` }];
    }
    const [was, is] = [versions.old, versions.now].map(([file]) => file?.declarations.find(({ focused }) => focused));
    return is && !was ? [differenceAt({ reason: 'focusElsewhere', after: is.at }, is.at, undefined)] : [];
  }

  /** A link may go when its file has no tests left, and an import may follow a name that has moved. */
  async #isExplainedByOtherFiles({ reason, path, test = '', oldImport }: Difference): Promise<boolean> {
    if (reason === 'unlinked') {
      const language = await this.#readers.readerFor(path);
      return !(await language?.moduleLinks?.leadsToTests(path, test, this.#repository.text));
    }
    if (!oldImport) return false;
    const key = `${oldImport.module} ${oldImport.name}`;
    const hasMoved = this.#movedNames.get(key) ?? hasLeftModule(this.#repository, oldImport.module, oldImport.name);
    this.#movedNames.set(key, hasMoved);
    return hasMoved;
  }

  async run(): Promise<ComparedCode> {
    const alone = await this.#compareEach();
    await this.#readAddedFiles();
    const together = this.#withLosses.size > 0 ? await withinLimits(() => this.#compareTogether()) : undefined;
    if (together instanceof TooComplex) {
      this.#notes.push(`Moves between test files were not followed, because one of them ${together.message}.`);
    }

    const differences: Difference[] = [];
    for (const difference of Array.isArray(together) ? together : alone) {
      if (!(await this.#isExplainedByOtherFiles(difference))) differences.push(difference);
    }
    const withSkips = new Set(differences.filter(({ reason }) => ruleOf(reason) === 'skipped').map(({ path }) => path));
    for (const edit of this.#edits) {
      const needsOwnFinding =
        edit.mayFocus && !isFixture(edit.path) && !withSkips.has(edit.path) && !this.#settled.has(edit);
      if (needsOwnFinding) differences.push(...(await this.#newFocus(edit)));
    }
    const { tests: written, fileEdits } = this.#written;
    return { differences: [...this.#failures, ...differences], notes: this.#notes, written, fileEdits };
  }
}
