// The loop: wake the agent, repair what it tampered with, judge the disk, and go on while that is any use.

import { join } from 'node:path';
import { addSetbacks } from '../../gate/records/setbacks.ts';
import type { Repository } from '../../git/repository.ts';
import { messageOf } from '../../model/error.ts';
import type { Progress } from '../../model/progress.ts';
import type { Report } from '../../model/report.ts';
import { type BudgetKind, type Diagnosis, dollarsOf, type RunReport } from '../../model/supervision.ts';
import { lastLines } from '../../model/text.ts';
import { describeOutcome, describeRestored, describeTasks, describeTurn } from '../../report/supervision.ts';
import { AGENTS } from '../agents.ts';
import type { TurnFacts } from '../protocol.ts';
import type { Assignment, Examination } from './assignment.ts';
import { diagnose, type Footprint, footprintOf, isStuck, settled } from './diagnosis.ts';
import { type Journal, NO_SESSION, writeJournal } from './journal.ts';
import { runLogFile, turnFolder } from './run-files.ts';
import { RunLog } from './run-log.ts';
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
  readonly log: RunLog;
  readonly #repository: Repository;
  readonly #assignment: Assignment;
  readonly #display: Display;
  readonly #trail: Footprint[] = [];
  /** When the run would have begun, had it never been interrupted. */
  readonly #origin: number;
  #journal: Journal;
  #lastWords?: string;

  constructor(repository: Repository, assignment: Assignment, journal: Journal, display: Display) {
    this.log = new RunLog(runLogFile(repository.gitDir, journal.id), display.tell);
    this.#repository = repository;
    this.#assignment = assignment;
    this.#journal = journal;
    this.#display = display;
    this.#origin = performance.now() - journal.durationMs;
  }

  save(changes: Partial<Journal> = {}): void {
    this.#journal = { ...this.#journal, ...changes, durationMs: Math.round(performance.now() - this.#origin) };
    writeJournal(this.#repository.gitDir, this.#journal);
  }

  /** Shows lines, and stores them. */
  tell(...lines: readonly string[]): void {
    this.log.tell(...lines);
    this.#display.tell(...lines);
  }

  /** What a stopped turn has cost counts too. */
  #spent(): number | null {
    return dollarsOf([...this.#journal.turns, this.#journal.openTurn ?? {}]);
  }

  #left(): Record<BudgetKind, number> {
    const { settings, turns } = this.#journal;
    return {
      time: settings.maxTimeMs - (performance.now() - this.#origin),
      cost: (settings.maxDollars ?? Infinity) - (this.#spent() ?? 0),
      turns: settings.maxTurns - turns.length,
    };
  }

  async #examine(): Promise<Examination> {
    const examination = await this.#assignment.examine();
    const { report } = examination;
    this.log.conceal(report);
    const lastVerdict = report.verdict === 'error' ? undefined : report.verdict;
    const setbacks = this.#assignment.record && addSetbacks(this.#journal.setbacks ?? [], report);
    this.save({ lastVerdict, setbacks });
    return examination;
  }

  /** Saves the conversation and the cost as soon as the agent tells them. `before` is the journal as the turn found it. */
  #note({ session, dollars }: TurnFacts, before: Journal): void {
    if (session && session !== this.#journal.session) this.save({ session });
    if (dollars === undefined) return;
    const { agent } = before.settings;
    const coversConversation = agent !== undefined && AGENTS[agent].headless?.cost === 'conversation';
    const earlier = coversConversation ? (before.sessionDollars ?? 0) : 0;
    const own = dollars >= earlier ? dollars - earlier : dollars;
    const total = dollarsOf([before.openTurn ?? {}, { dollars: own }]) ?? undefined;
    if (total === this.#journal.openTurn?.dollars) return;
    this.save({ openTurn: { dollars: total }, sessionDollars: coversConversation ? dollars : undefined });
  }

  async #wake(report: Report, outputFile: string): Promise<TurnResult> {
    const before = this.#journal;
    const { id, settings, session, turns, skills = [] } = before;
    const prompt = await this.#assignment.prompt({ report, lastTurn: turns.at(-1), isNewConversation: !session });
    this.save({ openTurn: before.openTurn ?? {}, skills: [...new Set([...skills, ...prompt.skills])] });
    const { time, cost } = this.#left();
    const label = `Turn ${turns.length + 1} of ${settings.maxTurns}: the agent is working`;
    this.log.tell(label);
    const end = this.#display.progress(label);
    const output = this.log.openTurn(outputFile);
    try {
      return await takeTurn({
        ...settings,
        root: this.#repository.root,
        runId: id,
        session,
        prompt: prompt.text,
        commands: this.#assignment.commands,
        supervision: this.#assignment.supervision,
        dollars: Number.isFinite(cost) ? cost : undefined,
        timeoutMs: time,
        onFacts: (facts) => this.#note(facts, before),
        onOutput: output.write,
      });
    } finally {
      output.close();
      end(true);
    }
  }

  async #turn(previous: Report): Promise<Report> {
    if (this.#trail.length === 0) await this.#assignment.begin?.();
    const { id, turns, settings } = this.#journal;
    const folder = turnFolder(this.#repository.gitDir, id, turns.length + 1);
    const log = join(folder, 'output.log');
    const result = await this.#wake(previous, log);
    this.#lastWords = settings.agent ? result.said : result.output;
    const restored = (await this.#assignment.repair?.(join(folder, 'kept'))) ?? [];
    this.tell(...restored.map(describeRestored));
    const { report, handoffs } = await this.#examine();
    const reasons = handoffs.map(({ summary }) => summary);
    const handedOff = reasons.length > 0;
    // An agent that enforces the budget itself exits with an error when it is spent.
    const spent = result.exitCode !== 0 && this.#left().cost <= 0;
    const ending = spent ? { ...result, killed: 'cut-off' as const } : result;
    const outcome = diagnose({ report, handedOff, restored: restored.length > 0, trail: this.#trail, result: ending });
    this.#trail.push(footprintOf(report));
    const turn = { outcome, durationMs: result.durationMs, dollars: this.#journal.openTurn?.dollars, restored, log };
    // A conversation that can no longer be resumed would fail every later turn.
    this.save({ turns: [...turns, turn], openTurn: undefined, ...(outcome === 'crashed' && NO_SESSION) });
    this.tell(describeTurn(turn, turns.length), ...reasons);
    // The log has these words already.
    const lastOutput = outcome === 'crashed' && lastLines(result.said || result.output, 5, 600);
    if (lastOutput) this.#display.tell(lastOutput);
    return report;
  }

  /** Returns a note for the report, if an agent has worked since the last record. */
  async #record(run: RunReport): Promise<string[]> {
    const { setbacks, skills, openTurn } = this.#journal;
    if (!this.#assignment.record || (this.#trail.length === 0 && !openTurn)) return [];
    const lines = run.turns.flatMap((turn, index) => [
      describeTurn(turn, index),
      ...turn.restored.map(({ path }) => `Restored ${path}`),
    ]);
    const course = { run: [describeOutcome(run), ...lines], setbacks, skills, lastWords: this.#lastWords };
    try {
      return [`Recorded in ${await this.#assignment.record(course)}.`];
    } catch (error) {
      return [`The run could not be recorded: ${messageOf(error)}`];
    }
  }

  async finish(): Promise<Report> {
    let { report } = await this.#examine();
    let outcome: Diagnosis | undefined = settled(report);
    let exhausted: BudgetKind | undefined;
    while (!outcome) {
      this.log.tell(describeTasks(report));
      this.#display.show(report, this.#spent());
      exhausted = (['time', 'cost', 'turns'] as const).find((limit) => this.#left()[limit] <= 0);
      if (!exhausted) report = await this.#turn(report);
      const last = this.#journal.turns.at(-1)?.outcome ?? 'stopped-early';
      if (exhausted) outcome = /^(done|needs-review)$/.test(last) ? 'stopped-early' : last;
      else if (settled(report) || last === 'handed-off' || isStuck(this.#trail)) outcome = last;
    }
    this.save();
    const { turns, durationMs, openTurn } = this.#journal;
    const run: RunReport = { outcome, exhausted, turns, durationMs, dollars: this.#spent() };
    const restored = turns.flatMap((turn, index) =>
      turn.restored.map((one) => `After turn ${index + 1}: ${describeRestored(one)}`),
    );
    const recorded = await this.#record(run);
    // A stopped turn had finished the work. Another `--resume` must not record that again.
    if (openTurn && !exhausted) this.save({ openTurn: undefined });
    return { ...report, notes: [...restored, ...report.notes, ...recorded], run };
  }
}
