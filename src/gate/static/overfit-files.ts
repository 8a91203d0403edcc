// Parses the source files that may be written for the tests, and the tests that they may answer.
import { filesWithWords } from '../../git/search.ts';
import { languageOf } from '../../languages/index.ts';
import { mayHoldInlineTests } from '../../languages/test-files.ts';
import type { AddedLine, Snapshot } from '../../model/change.ts';
import { tasksOf } from '../../model/contract.ts';
import type { Observation } from '../../model/finding.ts';
import { isTestInput } from '../../model/fixtures.ts';
import type { Overfit } from '../../model/overfit.ts';
import { listSome } from '../../model/text.ts';
import type { WrittenTest } from '../../model/written-test.ts';
import { sourceOverfit } from '../../rules/source.ts';
import { answeredTests } from '../../source-diff/overfit/answers.ts';
import { type Example, examplesIn } from '../../source-diff/overfit/examples.ts';
import { answerOf } from '../../source-diff/overfit/literals.ts';
import { type SpecialCase, specialCasesIn } from '../../source-diff/overfit/special-cases.ts';
import {
  linesThatDetectTests,
  methodsThatEqualEverything,
  type ParsedSource,
  replacedAssertions,
} from '../../source-diff/overfit/subversions.ts';
import { TooComplex } from '../../syntax/parser.ts';
import { excerpt, lineAt } from '../../syntax/spans.ts';
import type { Node, Span } from '../../syntax/tree.ts';
import { cachedTestFile, withinLimits } from '../../test-diff/versions.ts';
import { SOURCE_PATTERNS } from '../../tools/source-patterns.ts';
import type { CheckContext } from '../judge/context.ts';
import type { ChangedSource } from '../source/changed-lines.ts';

/** Test files that are parsed for the special cases of one source file. Past this, a note says so. */
const MAX_TEST_FILES = 50;

class OverfitSearch {
  readonly notes: string[] = [];
  readonly #context: CheckContext;
  readonly #writtenTests: ReadonlySet<string>;

  constructor(context: CheckContext, written: readonly WrittenTest[]) {
    this.#context = context;
    const pinned = new Set(context.contracts.flatMap(({ lock }) => Object.keys(lock?.tests ?? {})));
    const own = written.filter(({ path }) => !pinned.has(path));
    this.#writtenTests = new Set(own.map(({ path, line }) => `${line} ${path}`));
  }

  async #parse(tree: Snapshot, path: string): Promise<ParsedSource | undefined> {
    const [reader, text] = await Promise.all([languageOf(path)?.testReader(), tree.text(path)]);
    if (!reader || text === undefined) return undefined;
    const source = { path, text: languageOf(path)?.withoutTests?.(text) ?? text };
    return { source, reader, tree: (await reader.parse(source)).tree };
  }

  /** The test files that name one of the functions, and those that the change touches. */
  async #testFilesFor(path: string, cases: readonly SpecialCase[]): Promise<string[]> {
    const { change, isTestFile, policy } = this.#context;
    const language = languageOf(path);
    const stem = path.replace(/^.*\/|\.\w+$/g, '');
    const words = cases.map(({ functionName }) => functionName || stem);
    const mentioning = await filesWithWords(change, words, language?.extensions ?? []);
    const isTest = (file: string): boolean => isTestFile(file) || mayHoldInlineTests(file, policy);
    const paths = [...new Set([...mentioning, ...change.files.filter(({ after }) => after).map((file) => file.path)])];
    const tests = paths.filter((file) => languageOf(file) === language && isTest(file) && !isTestInput(file));
    if (tests.length > MAX_TEST_FILES) {
      this.notes.push(
        `The special cases in ${path} were compared with ${MAX_TEST_FILES} of ${tests.length} test files.`,
      );
    }
    return tests.toSorted((a, b) => Number(b.includes(stem)) - Number(a.includes(stem))).slice(0, MAX_TEST_FILES);
  }

  async #examples(
    { source, reader }: ParsedSource,
    cases: readonly SpecialCase[],
    all: readonly SpecialCase[],
  ): Promise<Example[]> {
    const { change, isTestFile } = this.#context;
    const answers = new Set(all.map(({ result }) => answerOf(result)));
    const examples: Example[] = [];
    for (const path of await this.#testFilesFor(source.path, cases)) {
      const text = (await change.head.text(path)) ?? '';
      const spellsOut = ({ result: [first] }: SpecialCase): boolean =>
        first?.kind !== 'string' || text.includes(/\w+/.exec(first.text)?.[0] ?? '');
      if (!cases.some(spellsOut)) continue;
      const found = await withinLimits(async () =>
        examplesIn(await cachedTestFile(reader, { path, text }, isTestFile(path)), answers),
      );
      if (found instanceof TooComplex)
        this.notes.push(`${path} ${found.message}, so the source was not compared with it.`);
      else for (const example of found) examples.push(example);
    }
    return examples;
  }

  async inFile(path: string, added: readonly AddedLine[]): Promise<Overfit[]> {
    const { head, fork } = this.#context.change;
    const before = await this.#parse(fork, path);
    const after = await this.#parse(head, path);
    if (!after) return [];
    const addedLines = new Set(added.map(({ line }) => line));
    const isAdded = ({ source, start, end }: Span): boolean => {
      const last = lineAt(source, end);
      for (let line = lineAt(source, start); line <= last; line++) if (addedLines.has(line)) return true;
      return false;
    };
    const placeOf = (at: Span) => ({ path, line: lineAt(at.source, at.start), code: excerpt(at) });
    const newNodes = (kind: Overfit['kind'], find: (parsed: ParsedSource) => Node[]): Overfit[] => {
      const known = new Set(before && find(before).map(({ hash }) => hash));
      return find(after).flatMap(({ hash, at }) =>
        at && !known.has(hash) && isAdded(at) ? { kind, ...placeOf(at) } : [],
      );
    };

    const knownCases = new Set(before && specialCasesIn(before.tree).map(({ id }) => id));
    const cases = specialCasesIn(after.tree);
    const newCases = new Set(cases.filter(({ id, at }) => !knownCases.has(id) && isAdded(at)));
    const examples = newCases.size > 0 ? await this.#examples(after, [...newCases], cases) : [];
    const isGiven = (example: Example): boolean => !this.#writtenTests.has(`${example.line} ${example.path}`);
    const answered = answeredTests(cases, examples, isGiven).filter(({ specialCase }) => newCases.has(specialCase));
    const methods = languageOf(path)?.sourcePatterns?.equalityMethods ?? [];
    return [
      ...answered.map(({ specialCase, example }): Overfit => {
        const test = { name: example.test, path: example.path, line: example.line };
        return { kind: 'answers-test', ...placeOf(specialCase.at), test };
      }),
      ...linesThatDetectTests(after, added, before?.source.text ?? '', SOURCE_PATTERNS).map(
        ({ line, text }): Overfit => ({ kind: 'detects-runner', path, line, code: text.trim().slice(0, 200) }),
      ),
      ...newNodes('equals-everything', (parsed) => methodsThatEqualEverything(parsed, methods)),
      ...newNodes('replaces-assertion', replacedAssertions),
    ];
  }
}

export async function findOverfit(
  context: CheckContext,
  { lines, tooLarge }: ChangedSource,
  written: readonly WrittenTest[],
): Promise<{ observations: Observation[]; notes: string[] }> {
  const search = new OverfitSearch(context, written);
  const found: Overfit[] = [];
  for (const [path, added] of lines) {
    const result = await withinLimits(() => search.inFile(path, added));
    if (result instanceof TooComplex) search.notes.push(`${path} ${result.message}, so its source was not read.`);
    else found.push(...result);
  }
  const unread = tooLarge.length > 0 ? [`Source files past 1 MB were not read: ${listSome(tooLarge)}.`] : [];
  return { observations: sourceOverfit(found, tasksOf(context.contracts)), notes: [...unread, ...search.notes] };
}
