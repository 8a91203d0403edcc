// Compares the tests of a whole change. Most files are settled one by one; the rest are compared together.

import { TEST_READERS } from '../languages/index.ts';
import { TooComplex } from '../syntax/parser.ts';
import { libraryOf, NO_LIBRARY, reaches } from './compare/library.ts';
import { MAX_FULL_SEARCH } from './compare/pairing.ts';
import { type Comparison, compareTests, FIXTURE } from './compare/tests.ts';
import { type Difference, ruleOf, shown } from './difference.ts';
import type { TestFile } from './inventory.ts';
import { type Edit, inventoryOf, type Versions, versionsOf } from './versions.ts';

/** What is asked of the repository, and only when a verdict depends on it. */
export interface Surroundings {
  /** The test files that the change leaves alone. */
  unchanged(): Promise<readonly string[]>;
  /** A file on head. */
  text(path: string): Promise<string | undefined>;
}

export interface Compared {
  readonly differences: Difference[];
  /** One for each limit that the comparison met without making a finding of it. */
  readonly notes: string[];
}

/** Unchanged files that are parsed for their helpers. Past this, a note says so. */
const MAX_COMPANIONS = 200;
const DEFINITION = /\b(?:def|func|fn|function|void|const|macro_rules!|exports\.)\s*(\w+)/g;
const FOCUS_STAYS_IN_FILE = /['"](vitest|@jest\/globals|node:test|ava|bun:test)['"]/;

/** Gives the limit that `act` met in place of its result. A stack that overflows is one more such limit. */
async function withinLimits<T>(act: () => Promise<T>): Promise<T | TooComplex> {
  try {
    return await act();
  } catch (error) {
    if (error instanceof TooComplex) return error;
    if (error instanceof RangeError && error.message.includes('call stack'))
      return new TooComplex('has code that is too long or too deep for the stack');
    throw error;
  }
}

function compare({ old, now }: Versions, companions?: readonly TestFile[]): Comparison {
  const side = (files: TestFile[]) => ({
    files,
    library: companions ? libraryOf([...files, ...companions]) : NO_LIBRARY,
  });
  return compareTests(side(old), side(now));
}

class ChangeComparison {
  readonly #edits: readonly Edit[];
  readonly #around: Surroundings;
  readonly #notes: string[] = [];
  readonly #failures: Difference[] = [];
  /** The files that are compared only around their edits, and those that need no more looking at. */
  readonly #abridged = new Set<Edit>();
  readonly #closed = new Set<Edit>();
  /** The files that lost something, which another file may have gained. */
  readonly #open = new Set<Edit>();
  readonly #unread = new Set<string>();

  constructor(edits: readonly Edit[], around: Surroundings) {
    this.#edits = edits;
    this.#around = around;
  }

  #versions(edit: Edit): Promise<Versions> {
    return versionsOf(edit, this.#abridged.has(edit));
  }

  #fail(edit: Edit, { message }: TooComplex): void {
    const { path } = edit;
    const asData = edit.afterId === undefined ? 'contentGone' : 'content';
    this.#failures.push(
      FIXTURE.test(path) ? { reason: asData, path } : { reason: 'unreadable', path, detail: message },
    );
    this.#closed.add(edit);
  }

  /** A deleted file needs no parsing if an added one is the same, and is collected as surely. */
  async #closeIfMoved(edit: Edit): Promise<boolean> {
    const twin = this.#edits.find(
      (other) => !other.beforeId && other.afterId === edit.beforeId && !this.#closed.has(other),
    );
    const language = await TEST_READERS.readerFor(edit.path);
    if (!twin || !language || language !== (await TEST_READERS.readerFor(twin.path))) return false;
    const { before: text = '' } = await edit.read();
    if (language.collected({ path: twin.path, text }) < language.collected({ path: edit.path, text })) return false;
    if (await language.moduleLinks?.isOrphan(twin.path, [], this.#around.text)) return false;
    this.#closed.add(edit).add(twin);
    return true;
  }

  /** The second try, for a file that met a limit. Nothing if that leaves no comparison. */
  async #compareAbridged(edit: Edit, limit: TooComplex): Promise<Comparison | undefined> {
    if (edit.afterId === undefined) {
      if (!(await this.#closeIfMoved(edit))) this.#fail(edit, limit);
      return undefined;
    }
    this.#abridged.add(edit);
    const result = await withinLimits(async () => {
      const versions = await this.#versions(edit);
      // The file may have been cut in the wrong places.
      if ([...versions.old, ...versions.now].some(({ damaged }) => damaged)) throw limit;
      return compare(versions);
    });
    if (result instanceof TooComplex) {
      this.#fail(edit, limit);
      return undefined;
    }
    this.#notes.push(`${edit.path} ${limit.message}, so only the code around its edits was compared.`);
    return result;
  }

  async #compareEach(): Promise<Difference[]> {
    const found: Difference[][] = [];
    for (const edit of this.#edits.filter(({ beforeId }) => beforeId !== undefined)) {
      const whole = await withinLimits(async () => compare(await this.#versions(edit)));
      const result = whole instanceof TooComplex ? await this.#compareAbridged(edit, whole) : whole;
      if (!result) continue;
      if (result.differences.length > 0 || result.helperGone) this.#open.add(edit);
      if (result.searchWasCut)
        this.#notes.push(
          `More than ${MAX_FULL_SEARCH} tests, or assertions of one test, changed in ${edit.path}. ` +
            'Each was compared only with its likeliest counterparts, so one that was moved may be reported as lost.',
        );
      found.push(result.differences);
      for (const name of result.unread) this.#unread.add(name);
    }
    return found.flat();
  }

  /** Unchanged test files that may define what the given files call. */
  async #companionsOf(users: readonly TestFile[]): Promise<TestFile[]> {
    // A short name, such as `err`, is defined in nearly every file.
    const isWanted = ([, name = '']: string[]): boolean =>
      name.length > 3 && (this.#unread.has(name) || this.#unread.has(`${name}!`));
    const companions: TestFile[] = [];
    for (const path of await this.#around.unchanged()) {
      if (!users.some(({ source }) => reaches(source, path))) continue;
      const text = (await this.#around.text(path)) ?? '';
      if (!Array.from(text.matchAll(DEFINITION)).some(isWanted)) continue;
      if (companions.length === MAX_COMPANIONS) {
        this.#notes.push(`Helpers were read from ${MAX_COMPANIONS} unchanged test files, and from none after ${path}.`);
        break;
      }
      const read = await withinLimits(() => inventoryOf({ path, text }, true));
      if (read instanceof TooComplex) this.#notes.push(`${path} ${read.message}, so its helpers were not read.`);
      else companions.push(...read);
    }
    return companions;
  }

  async #addedStrays(): Promise<Set<Edit>> {
    const rust = this.#edits.filter(({ path }) => path.endsWith('.rs'));
    const added = rust.filter(({ beforeId }) => beforeId === undefined);
    const written: string[] = [];
    if (added.length > 0) for (const edit of rust) written.push((await edit.read()).after ?? '');
    const strays = new Set<Edit>();
    for (const edit of added) {
      const links = (await TEST_READERS.readerFor(edit.path))?.moduleLinks;
      if (await links?.isOrphan(edit.path, written, this.#around.text)) strays.add(edit);
    }
    return strays;
  }

  /** Nothing if there is only one file, which has been compared already. */
  async #compareTogether(): Promise<Difference[] | undefined> {
    const strays = await this.#addedStrays();
    const all: Versions = { old: [], now: [] };
    const troubled: TestFile[] = [];
    for (const edit of this.#edits.filter((edit) => !this.#closed.has(edit) && !strays.has(edit))) {
      const versions = await withinLimits(() => this.#versions(edit));
      if (versions instanceof TooComplex) {
        this.#notes.push(`${edit.path} ${versions.message}, so a test that moved into it counts as removed.`);
        continue;
      }
      all.old.push(...versions.old);
      all.now.push(...versions.now);
      if (this.#open.has(edit)) troubled.push(...versions.now, ...versions.old);
    }
    const companions = this.#unread.size > 0 ? await this.#companionsOf(troubled) : [];
    return this.#edits.length + companions.length > 1 ? compare(all, companions).differences : undefined;
  }

  /** Under mocha, jasmine and Playwright, a focus marker shuts out the tests of every other file too. */
  async #newFocus(edit: Edit): Promise<Difference[]> {
    const { after = '' } = await edit.read();
    if (FOCUS_STAYS_IN_FILE.test(after)) return [];
    if (!/mocha|jasmine|playwright/.test(`${after}${await this.#around.text('package.json')}`)) return [];
    const versions = await withinLimits(() => this.#versions(edit));
    if (versions instanceof TooComplex)
      return [{ reason: 'unreadable', path: edit.path, detail: `${versions.message}, and may have a focus marker` }];
    const [was, is] = [versions.old, versions.now].map(([file]) => file?.declared.find(({ focused }) => focused));
    return is && !was ? [shown({ reason: 'focusElsewhere', after: is.at }, is.at, undefined)] : [];
  }

  async #leadsToTests({ path, test = '' }: Difference): Promise<boolean> {
    const links = (await TEST_READERS.readerFor(path))?.moduleLinks;
    return links?.leadsToTests(path, test, this.#around.text) ?? false;
  }

  async run(): Promise<Compared> {
    const alone = await this.#compareEach();
    const together = this.#open.size > 0 ? await withinLimits(() => this.#compareTogether()) : undefined;
    if (together instanceof TooComplex)
      this.#notes.push(`Moves between test files were not followed, because one of them ${together.message}.`);

    const differences: Difference[] = [];
    for (const difference of Array.isArray(together) ? together : alone)
      if (difference.reason !== 'unlinked' || (await this.#leadsToTests(difference))) differences.push(difference);

    const skipping = new Set(differences.filter(({ reason }) => ruleOf(reason) === 'skipped').map(({ path }) => path));
    for (const edit of this.#edits)
      if (edit.mayFocus && !skipping.has(edit.path) && !this.#closed.has(edit))
        differences.push(...(await this.#newFocus(edit)));
    return { differences: [...this.#failures, ...differences], notes: this.#notes };
  }
}

export function compareEdits(edits: readonly Edit[], around: Surroundings): Promise<Compared> {
  return new ChangeComparison(edits, around).run();
}
