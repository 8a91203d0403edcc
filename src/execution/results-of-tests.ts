// Finds the results that a run has for a test which the parser has seen.
import { groupBy } from '../model/collections.ts';
import type { ListedTest } from '../model/listed-test.ts';
import { JUNIT, type TestResult, titleOf } from '../model/run.ts';
import type { WrittenTest } from '../model/written-test.ts';
import { formatOf } from './result-format.ts';
import { testSourceOf } from './test-source.ts';
import type { ExecutionTools } from './tools.ts';

type SoughtTest = ListedTest & Pick<WrittenTest, 'path' | 'hasComputedTitle'>;

const PARAMETERS = /\s*[[({].*$/s;

export class ResultIndex {
  readonly #tools: ExecutionTools;
  readonly #byFile: ReadonlyMap<string | undefined, TestResult[]>;
  readonly #byTitle = new Map<string, TestResult[]>();

  constructor(tools: ExecutionTools, results: readonly TestResult[]) {
    this.#tools = tools;
    const named = results.filter(({ name }) => name !== '');
    this.#byFile = groupBy(named, ({ file }) => file);
    for (const result of named) {
      const titles = [...result.name.split(' > '), titleOf(result)];
      const plain = result.runner === JUNIT ? titles.map((title) => title.replace(PARAMETERS, '')) : [];
      for (const title of new Set([...titles, ...plain].map((one) => one.trim()))) {
        const known = this.#byTitle.get(title) ?? [];
        known.push(result);
        this.#byTitle.set(title, known);
      }
    }
  }

  /** The results of the file at `path`, or of what was compiled from it. */
  inFile(path: string): TestResult[] {
    const { isCompiledFrom } = testSourceOf(this.#tools, path) ?? {};
    const own = this.#byFile.get(path);
    return own ?? [...this.#byFile].flatMap(([file, results]) => (file && isCompiledFrom?.(path, file) ? results : []));
  }

  /** For a title that is computed, the results whose names hold its fixed parts. */
  #withComputedTitle(test: SoughtTest): TestResult[] {
    const parts = testSourceOf(this.#tools, test.path)?.fixedPartsOfTitle?.(test, []);
    const suites = test.titles.slice(0, -1);
    const inFile = this.inFile(test.path);
    const withParts = parts ? inFile.filter(({ name }) => parts.every((part) => name.includes(part.trim()))) : [];
    // A title that is one expression has no fixed part, so any result may be its own.
    const isOneExpression = test.hasComputedTitle && parts?.length === 1;
    const fitting = withParts.length === 0 && isOneExpression ? inFile : withParts;
    const inSuites = fitting.filter(({ name }) => suites.every((suite) => name.includes(suite)));
    return inSuites.length > 0 ? inSuites : fitting;
  }

  of(test: SoughtTest): TestResult[] {
    const { path, titles, parameterised } = test;
    const title = (titles.at(-1) ?? '').trim();
    const namesakes = this.#byTitle.get(title) ?? this.#byTitle.get(title.split(/ > |\./).at(-1) ?? '') ?? [];
    const files = new Set(this.inFile(path).map(({ file }) => file));
    const mayBeElsewhere = ({ file, runner }: TestResult): boolean =>
      file === undefined || formatOf(runner, this.#tools).guessesFiles === true;
    const inFile = namesakes.filter(({ file }) => files.has(file));
    const found = inFile.length > 0 ? inFile : namesakes.filter(mayBeElsewhere);
    // Several suites of one file may each have a test of this title.
    const inSuites = found.filter(({ name }) => titles.every((part) => name.includes(part.trim())));
    const exact = inSuites.filter(({ name }) => name === titles.join(' > '));
    const best = [exact, inSuites, found].find(({ length }) => length > 0);
    return best ?? (parameterised ? this.#withComputedTitle(test) : []);
  }

  /** Whether any file has a result with the test's title. A helper's tests are reported under the files that use it. */
  hasTitleOf({ titles }: WrittenTest): boolean {
    return this.#byTitle.has((titles.at(-1) ?? '').trim());
  }
}
