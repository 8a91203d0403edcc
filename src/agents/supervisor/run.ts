// The loop: wake the agent, repair what it tampered with, judge the disk, and go on while that is any use.

import { join } from 'node:path';
import { openHandoffs } from '../../gate/records/check.ts';
import { recordVerdict } from '../../gate/records/record-verdict.ts';
import { addSetbacks } from '../../gate/records/setbacks.ts';
import type { Change } from '../../git/change.ts';
import { tasksOf } from '../../model/contract.ts';
import { messageOf } from '../../model/error.ts';
import { withoutHiddenDetail } from '../../model/hidden-detail.ts';
import type { Progress } from '../../model/progress.ts';
import type { Report } from '../../model/report.ts';
import { type BudgetKind, type Diagnosis, dollarsOf, type RunReport } from '../../model/supervision.ts';
import { lastLines } from '../../model/text.ts';
import { logWork } from '../../records/commands/entries.ts';
import { describeOutcome, describeRestored, describeTurn } from '../../report/supervision.ts';
import { writeAtomically } from '../../system/atomic-write.ts';
import { AGENTS } from '../agents.ts';
import { historyLines, termsLines } from '../briefing.ts';
import { statePath } from '../state.ts';
import { diagnose, type Footprint, footprintOf, isStuck, settled } from './diagnosis.ts';
import type { Examiner } from './examiner.ts';
import { type Journal, NO_SESSION, writeJournal } from './journal.ts';
import { promptFor } from './prompt.ts';
import { type TurnResult, takeTurn } from './turn.ts';

/** Where a person can follow the run. */
export interface Display {
  /** Something that has happened, and stays. */
  tell(...lines: readonly string[]): void;
  /** The state of the work, which replaces the earlier one. */
  show(report: Report, dollars: number | null): void;
  readonly progress: Progress;
}

export class SupervisedRun {
  readonly #start: Change;
  readonly #examiner: Examiner;
  readonly #display: Display;
  readonly #trail: Footprint[] = [];
  /** When the run would have begun, had it never been interrupted. */
  readonly #origin: number;
  #journal: Journal;
  #lastWords?: string;

  constructor(start: Change, examiner: Examiner, journal: Journal, display: Display) {
    this.#start = start;
    this.#examiner = examiner;
    this.#journal = journal;
    this.#display = display;
    this.#origin = performance.now() - journal.durationMs;
  }

  save(changes: Partial<Journal> = {}): void {
    this.#journal = { ...this.#journal, ...changes, durationMs: Math.round(performance.now() - this.#origin) };
    writeJournal(this.#start.repository.gitDir, this.#journal);
  }

  #noteVerdict(report: Report): void {
    const lastVerdict = report.verdict === 'error' ? undefined : report.verdict;
    this.save({ lastVerdict, setbacks: addSetbacks(this.#journal.setbacks ?? [], report) });
  }

  #left(): Record<BudgetKind, number> {
    const { settings, turns } = this.#journal;
    return {
      time: settings.maxTimeMs - (performance.now() - this.#origin),
      cost: (settings.maxDollars ?? Infinity) - (dollarsOf(turns) ?? 0),
      turns: settings.maxTurns - turns.length,
    };
  }

  async #wake(report: Report): Promise<TurnResult> {
    const { id, settings, session, turns } = this.#journal;
    const { contracts } = this.#examiner.found.context;
    const { time, cost } = this.#left();
    const checks = contracts.flatMap(({ contract }) => contract.constraints.map(({ check }) => check));
    const { root } = this.#start.repository;
    const briefing = session
      ? undefined
      : [
          ...termsLines(this.#examiner.found.context, true),
          ...(await historyLines(root, contracts, await openHandoffs(this.#start))),
        ];
    const end = this.#display.progress(`Turn ${turns.length + 1} of ${settings.maxTurns}: the agent is working`);
    return takeTurn({
      ...settings,
      root,
      runId: id,
      session,
      prompt: promptFor(report, turns.at(-1), briefing?.join('\n')),
      commands: [...tasksOf(contracts).map(({ verify }) => verify), ...checks],
      supervision: { base: this.#start.base.commit, contract: settings.contract },
      dollars: Number.isFinite(cost) ? cost : undefined,
      timeoutMs: time,
      onFacts: (facts) =>
        facts.session && facts.session !== this.#journal.session && this.save({ session: facts.session }),
    }).finally(() => end(true));
  }

  /** What a turn cost, from a figure that may cover its whole conversation. */
  #charge(result: TurnResult, before: Journal): number | undefined {
    const { agent } = before.settings;
    if (result.dollars === undefined || !agent || AGENTS[agent].headless?.cost !== 'conversation')
      return result.dollars;
    this.save({ sessionDollars: result.dollars });
    const earlier = before.sessionDollars ?? 0;
    return Number((result.dollars >= earlier ? result.dollars - earlier : result.dollars).toFixed(6));
  }

  /** Whoever starts a run has seen the handoffs that are there, and has decided that the work goes on. */
  async #resumeHandoffs(): Promise<void> {
    const resumes = (await openHandoffs(this.#start)).map(({ id }) => id);
    if (resumes.length === 0) return;
    await logWork(this.#start.repository.root, { summary: 'A supervised run takes the work up again', resumes });
  }

  async #turn(previous: Report): Promise<Report> {
    if (this.#trail.length === 0) await this.#resumeHandoffs();
    const before = this.#journal;
    const folder = statePath(this.#start.repository.gitDir, 'runs', before.id, `turn-${before.turns.length + 1}`);
    this.save({ openTurn: before.openTurn ?? {} });
    const result = await this.#wake(previous);
    this.#lastWords = before.settings.agent ? result.said : result.output;
    const dollars = this.#charge(result, before);
    const log = join(folder, 'output.log');
    writeAtomically(log, withoutHiddenDetail(result.output));
    const restored = await this.#examiner.repair(join(folder, 'kept'));
    this.#display.tell(...restored.map(describeRestored));
    const [report, handoffs] = await this.#examiner.examine(
      async ({ report, context }) => [report, await openHandoffs(context.change)] as const,
    );
    this.#noteVerdict(report);
    const reasons = handoffs.map(({ summary }) => summary);
    const handedOff = reasons.length > 0;
    // An agent that enforces the budget itself exits with an error when it is spent.
    const spent = result.exitCode !== 0 && (dollars ?? 0) >= this.#left().cost;
    const ending = spent ? { ...result, killed: 'cut-off' as const } : result;
    const outcome = diagnose({ report, handedOff, restored: restored.length > 0, trail: this.#trail, result: ending });
    this.#trail.push(footprintOf(report));
    const turn = { outcome, durationMs: result.durationMs, dollars, restored, log };
    // A conversation that can no longer be resumed would fail every later turn.
    this.save({ turns: [...before.turns, turn], openTurn: undefined, ...(outcome === 'crashed' && NO_SESSION) });
    const words = outcome === 'crashed' ? [lastLines(result.said || result.output, 5, 600)] : reasons;
    this.#display.tell(describeTurn(turn, before.turns.length), ...words.filter(Boolean));
    return report;
  }

  async finish(): Promise<Report> {
    let report = await this.#examiner.examine(async (judgement) => judgement.report);
    this.#noteVerdict(report);
    let outcome: Diagnosis | undefined = settled(report);
    let exhausted: BudgetKind | undefined;
    while (!outcome) {
      this.#display.show(report, dollarsOf(this.#journal.turns));
      exhausted = (['time', 'cost', 'turns'] as const).find((limit) => this.#left()[limit] <= 0);
      if (!exhausted) report = await this.#turn(report);
      const last = this.#journal.turns.at(-1)?.outcome ?? 'stopped-early';
      if (exhausted) outcome = /^(done|needs-review)$/.test(last) ? 'stopped-early' : last;
      else if (settled(report) || last === 'handed-off' || isStuck(this.#trail)) outcome = last;
    }
    this.save();
    const { turns, durationMs } = this.#journal;
    const run: RunReport = { outcome, exhausted, turns, durationMs, dollars: dollarsOf(turns) };
    const restored = turns.flatMap((turn, index) =>
      turn.restored.map((one) => `After turn ${index + 1}: ${describeRestored(one)}`),
    );
    report = { ...report, notes: [...restored, ...report.notes] };
    if (this.#trail.length === 0) return { ...report, run };
    const lines = turns.flatMap((turn, index) => [
      describeTurn(turn, index),
      ...turn.restored.map(({ path }) => `Restored ${path}`),
    ]);
    const { setbacks, skills } = this.#journal;
    const course = { run: [describeOutcome(run), ...lines], setbacks, skills, lastWords: this.#lastWords };
    const note = await this.#examiner
      .examine((judgement) => recordVerdict(judgement, course))
      .then(
        (path) => `Recorded in ${path}.`,
        (error) => `The run could not be recorded: ${messageOf(error)}`,
      );
    return { ...report, notes: [...report.notes, note], run };
  }
}
