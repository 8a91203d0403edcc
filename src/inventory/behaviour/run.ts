// The record of walking through one test: what it asserts, after which steps, and on which conditions.
import type { Inventory } from '../inventory.ts';
import { hashAll, mix, NOTHING, type Node, node, type Span } from '../syntax/node.ts';
import { TooComplex } from '../syntax/parser.ts';
import { type Claim, keyOf, truthOf } from './claims.ts';
import type { Closure, Scope } from './scope.ts';

/** Why an assertion cannot fail its test. */
export type Flaw = 'unreachable' | 'swallowed' | 'unawaited';

/** The steps taken so far, the latest first. */
export interface History {
  readonly step: Node;
  readonly earlier?: History;
  readonly hash: number;
}

export interface Guard {
  readonly condition: Node;
  readonly hash: number;
  /** The other branch checks the same thing. */
  balanced?: boolean;
}

export interface Check extends Claim {
  readonly key: number;
  /** The statement, as written. */
  readonly written: Node;
  readonly history?: History;
  readonly guards: readonly Guard[];
  /** The row of a table, and the subtest, that it runs in. */
  readonly row?: Node;
  readonly part?: string;
  /** It is in a loop whose rows are not known. */
  readonly repeated: boolean;
  /** It counts only when its statement is awaited. */
  pending?: boolean;
  flaw?: Flaw;
  /** The statement that causes the flaw. */
  cause?: Span;
}

export interface Skip {
  readonly how: string;
  /** All of them hold when the test is skipped. */
  readonly conditions: readonly Node[];
  readonly part?: string;
  readonly row?: Node;
  readonly at?: Span;
}

/** Finds a function of another file. `module` is where the name is imported from, or what it is called on. */
export type Library = (from: Inventory, module: string | undefined, name: string) => Closure | undefined;

interface Place {
  readonly guards: readonly Guard[];
  readonly history?: History;
  readonly row?: Node;
  readonly part?: string;
  readonly repeated: boolean;
  /** How many callbacks deep. */
  readonly callbacks: number;
  readonly flaw?: Flaw;
  readonly cause?: Span;
  readonly statement: Node;
}

export interface Walker {
  evaluate(run: Run, value: Node, scope: Scope): Node;
  /** Runs a function's body, and gives what it returns. */
  invoke(run: Run, closure: Closure, args: readonly Node[] | undefined): Node;
}

const MAX_WORK = 5_000_000;

export class Run {
  readonly checks: Check[] = [];
  readonly steps: Check[] = [];
  readonly skips: Skip[] = [];
  /** Every statement and definition that the test relies on, as written. */
  readonly trail = new Set<Node>();
  /** The hashes of the values that it computes without their being steps. */
  readonly computed = new Set<number>();
  /** The module of each imported name that it uses. */
  readonly imports = new Map<string, Node>();
  /** Functions that it calls and that could not be read. */
  readonly unread = new Set<string>();
  readonly active = new Set<number>();
  readonly walker: Walker;
  readonly library: Library;
  place: Place = { guards: [], repeated: false, callbacks: 0, statement: NOTHING };
  /** Counts the places that can fail the test. */
  alarms = 0;
  #work = 0;

  constructor(walker: Walker, library: Library) {
    this.walker = walker;
    this.library = library;
  }

  get where(): number {
    return hashAll(this.place.guards, this.place.callbacks);
  }

  spend(): void {
    if (++this.#work > MAX_WORK) throw new TooComplex('has a test that takes too many steps to follow');
  }

  move(change: Partial<Place>): void {
    this.place = { ...this.place, ...change };
  }

  /** Acts from a changed place, and comes back with only the steps that were taken there. */
  within<T>(change: Partial<Place>, act: () => T): T {
    const outside = this.place;
    this.move(change);
    const result = act();
    this.place = { ...outside, history: this.place.history };
    return result;
  }

  /** Acts without leaving steps behind. Gives a value that stands for those steps. */
  aside(change: Partial<Place>, act: () => void): Node {
    const { history } = this.place;
    this.within(change, act);
    const taken: Node[] = [];
    for (let at = this.place.history; at && at !== history; at = at.earlier) taken.push(at.step);
    this.move({ history });
    return node('action', taken.reverse());
  }

  /** The change of place for code that runs only if `condition` holds. */
  assuming(condition: Node, cause = this.place.statement.at): Partial<Place> {
    const truth = truthOf(condition);
    if (truth === undefined) return { guards: [...this.place.guards, { condition, hash: condition.hash }] };
    return truth || this.place.flaw ? {} : { flaw: 'unreachable', cause };
  }

  #check(claim: Claim, guards = this.place.guards, pending?: boolean): Check {
    const { history, row, part, repeated, flaw, cause, statement } = this.place;
    return {
      ...claim,
      key: keyOf(claim),
      written: statement,
      history,
      guards,
      row,
      part,
      repeated,
      flaw,
      cause,
      pending,
    };
  }

  assert(claim: Claim, guards?: readonly Guard[], pending?: boolean): void {
    this.alarms++;
    this.computed.add(claim.subject.hash);
    this.checks.push(this.#check(claim, guards, pending));
  }

  step(value: Node): void {
    const { guards, history, flaw } = this.place;
    this.steps.push(this.#check({ relation: 'step', negated: false, subject: value, expected: [] }));
    if (flaw === 'unreachable') return;
    const step = guards.length > 0 ? node('guarded', [value, ...guards.map(({ condition }) => condition)]) : value;
    this.move({ history: { step, earlier: history, hash: mix(history?.hash ?? 0, step.hash) } });
  }

  skip(how: string, condition: Node, at = this.place.statement.at): void {
    const { guards, flaw, part, row } = this.place;
    const truth = truthOf(condition);
    if (truth === false || flaw === 'unreachable') return;
    const conditions = [...guards.map((guard) => guard.condition), ...(truth ? [] : [condition])];
    this.skips.push({ how, conditions, part, row, at });
  }

  /** Gives a flaw to the checks from the `first` on. */
  spoil(first: number, flaw: Flaw, which: (check: Check) => boolean = () => true): void {
    for (const check of this.checks.slice(first))
      if (!check.flaw && which(check)) Object.assign(check, { flaw, cause: this.place.statement.at });
  }
}
