// Which tests reach which changed lines. The tests are run once on code with a marker in front of each such line.

import { rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { FileEdits } from '../../execution/editable-checkout.ts';
import type { ExecutionTools } from '../../execution/tools.ts';
import { groupBy } from '../../model/collections.ts';
import { encodeName } from '../../model/decode.ts';
import { failuresOf } from '../../model/run.ts';
import { withMarkers } from '../../source-diff/markers.ts';
import type { SourceReader } from '../../source-diff/source-reader.ts';
import type { SourceNode, SourceTree } from '../../source-diff/source-tree.ts';
import type { Target } from '../../source-diff/targets.ts';
import { pathWithin, readText } from '../../system/files.ts';
import { type Batch, filesPassedIn, inParts, type Suite } from './batches.ts';
import type { Worker, Workers } from './workers.ts';

/** What one run with markers showed. */
interface MarkedRun {
  readonly batch: Batch;
  readonly durationMs: number;
  /** The test files that passed in it. It says nothing about the others. */
  readonly files: readonly string[];
  /** For each marker that was reached, the test files that may have done so. */
  readonly reached: ReadonlyMap<number, ReadonlySet<string>>;
}

export interface TimedBatch extends Batch {
  /** How long the tests take without a mutant, at most. */
  readonly durationMs: number;
}

/** A suite that takes less is not worth starting several times side by side. */
const MIN_MS_TO_DIVIDE = 2000;
const LOG = 'reached.log';

export class Reach {
  readonly #tools: ExecutionTools;
  readonly #workers: Workers;
  readonly #trees: ReadonlyMap<string, SourceTree>;
  readonly #ids = new Map<SourceNode, number>();
  readonly #marked = new Set<SourceNode>();
  /** The languages in which a marker was seen to work. In a browser, for example, none can. */
  readonly #working = new Set<SourceReader>();
  readonly #runs: MarkedRun[] = [];
  /** Runs of single tests. They may kill a mutant quickly, but say nothing about the rest of their files. */
  readonly #partialRuns: MarkedRun[] = [];

  constructor(
    tools: ExecutionTools,
    workers: Workers,
    trees: ReadonlyMap<string, SourceTree>,
    targets: readonly Target[],
  ) {
    this.#tools = tools;
    this.#workers = workers;
    this.#trees = trees;
    for (const { statement } of targets)
      if (statement && !this.#ids.has(statement)) this.#ids.set(statement, this.#ids.size + 1);
  }

  /** Each file has a log of its own, so that its loading shows whether its markers work. */
  #markedFiles({ checkout }: Worker): { edits: FileEdits; logs: Map<SourceTree, string> } {
    const edits = new Map<string, Buffer>();
    const logs = new Map<SourceTree, string>();
    const byFile = groupBy(this.#ids, ([statement]) => statement.source.path);
    for (const [index, [path, ids]] of [...byFile].entries()) {
      const tree = this.#trees.get(path);
      if (!tree) continue;
      const log = join(checkout.scratchFolder, `${index}-${LOG}`);
      rmSync(log, { force: true });
      const currentTestFile = this.#tools.flatMap(({ currentTestFile: one }) =>
        one?.files.test(path) ? one.expression : [],
      );
      const { text, marked } = withMarkers(tree, new Map(ids), {
        log: JSON.stringify(log),
        name: `agentGateReached${index}`,
        currentTestFile,
      });
      for (const statement of marked) this.#marked.add(statement);
      edits.set(path, encodeName(text));
      logs.set(tree, log);
    }
    return { edits, logs };
  }

  /** A marker names a test file, a path below the runner's own root, or a folder. Anything else stands for every file. */
  #filesNamedBy(said: string, root: string, files: readonly string[]): readonly string[] {
    const path = (pathWithin(root, said) ?? said) || (said ? '.' : '');
    const named = files.filter((file) => file === path || file.endsWith(`/${path}`) || posix.dirname(file) === path);
    return named.length > 0 ? named : files;
  }

  #read(logs: ReadonlyMap<SourceTree, string>, root: string, files: readonly string[]): MarkedRun['reached'] {
    const reached = new Map<number, Set<string>>();
    for (const [{ reader }, log] of logs) {
      const lines = new Set((readText(log) ?? '').split('\n').filter(Boolean));
      if (lines.size > 0) this.#working.add(reader);
      for (const [said, entries] of groupBy(lines, (line) => line.slice(line.indexOf('\t') + 1))) {
        const named = this.#filesNamedBy(said, root, files);
        for (const id of entries.map((line) => Number.parseInt(line, 10)))
          reached.set(id, new Set([...(reached.get(id) ?? []), ...named]));
      }
    }
    return reached;
  }

  /** Returns false if the time was up before all of the batches had run. */
  async measure(batches: readonly Batch[]): Promise<boolean> {
    const waiting = [...batches];
    let left = batches.length;
    const runOne = async (batch: Batch, worker: Worker): Promise<void> => {
      const { edits, logs } = this.#markedFiles(worker);
      const run = await this.#workers.run(worker, batch, { edits, env: { AGENT_GATE_TEST_FILE: '-' } });
      if (run === 'disturbed') waiting.push(batch);
      if (typeof run === 'string') return;
      left--;
      const isPartial = batch.tests !== undefined && run.isNarrowed;
      if (isPartial && failuresOf(run).length > 0) return;
      const files = isPartial ? batch.tests.map(({ file = '' }) => file) : filesPassedIn(batch.suite, run);
      // A command that could not be narrowed can be repeated only as a whole.
      const ran = run.isNarrowed ? batch : { suite: batch.suite };
      (isPartial ? this.#partialRuns : this.#runs).push({
        batch: ran,
        durationMs: run.durationMs,
        files,
        reached: this.#read(logs, worker.checkout.root, files),
      });
    };
    while (waiting.length > 0 && this.#workers.timeLeft > 0) {
      await this.#workers.work(() => {
        const batch = waiting.shift();
        return batch && ((worker) => runOne(batch, worker));
      });
    }
    return left === 0;
  }

  /** Whether a run has shown these tests already. */
  hasSeen({ suite, files }: Batch): boolean {
    const unseen = this.#unseenFiles(suite);
    return files ? !files.some((file) => unseen.includes(file)) : unseen.length === 0;
  }

  /** The runs of single tests that may reach the target. */
  partialBatchesFor({ statement }: Target): TimedBatch[] {
    const id = statement && this.#marked.has(statement) ? this.#ids.get(statement) : undefined;
    const reaching = this.#partialRuns.filter(({ reached }) => id === undefined || reached.has(id));
    return reaching.map(({ batch, durationMs }) => ({ ...batch, durationMs }));
  }

  #unseenFiles(suite: Suite): string[] {
    const seen = new Set(this.#runs.flatMap(({ batch, files }) => (batch.suite === suite ? files : [])));
    return [...suite.testsByFile.keys()].filter((file) => !seen.has(file));
  }

  /** The runs that would show the tests of `suite` that no run has shown yet. */
  remainingBatches(suite: Suite): Batch[] {
    const unseen = this.#unseenFiles(suite);
    const earlier = this.#runs.filter(({ batch }) => batch.suite === suite);
    if (unseen.length === 0 || earlier.some(({ batch }) => !batch.files)) return [];
    const canChoose =
      earlier.length > 0 && !earlier.some(({ batch }) => batch.files?.some((file) => unseen.includes(file)));
    if (!canChoose || unseen.includes('')) return [{ suite }];
    return inParts(suite, unseen, suite.run.durationMs < MIN_MS_TO_DIVIDE ? 1 : this.#workers.count);
  }

  /**
   * The tests of `suite` that may reach the target, less those in `passed`. With `isFinal` no more runs with markers
   * will come, so the tests that none has shown count too.
   */
  batchFor(target: Target, suite: Suite, passed: ReadonlySet<string>, isFinal: boolean): TimedBatch | undefined {
    const { statement, path } = target;
    const reader = this.#trees.get(path)?.reader;
    const hasMarker = statement && this.#marked.has(statement) && (!isFinal || (reader && this.#working.has(reader)));
    const id = hasMarker ? this.#ids.get(statement) : undefined;
    const runs = this.#runs.filter(({ batch }) => batch.suite === suite);
    const reaching = runs.map(({ files, reached }) => (id === undefined ? files : [...(reached.get(id) ?? [])]));
    const isLeft = (file: string): boolean => !passed.has(file);
    const whole = { suite, durationMs: suite.run.durationMs };
    if (isFinal && this.#unseenFiles(suite).some(isLeft)) return whole;

    const wanted = new Set(reaching.flat().filter(isLeft));
    if (wanted.size === 0) return undefined;
    const files = [...suite.testsByFile.keys()].filter((file) => wanted.has(file));
    const durationMs = runs.reduce((sum, run, index) => sum + (reaching[index]?.some(isLeft) ? run.durationMs : 0), 0);
    return files.length === suite.testsByFile.size ? { suite, durationMs } : { suite, files, durationMs };
  }
}
