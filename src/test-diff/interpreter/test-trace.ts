// The record of walking through one test: what it asserts, after which steps, and on which conditions.

import { name, TRUE } from '../../syntax/build.ts';
import { NOTHING, node } from '../../syntax/create.ts';
import { hashAll, mix } from '../../syntax/hash.ts';
import { TooComplex } from '../../syntax/parser.ts';
import type { ImportNode, Node } from '../../syntax/tree.ts';
import { truthOf } from '../../syntax/values.ts';
import { type Assertion, keyOf, makeAssertion } from '../assertions/assertion.ts';
import { assertionsOfCondition, type Typing } from '../assertions/meanings.ts';
import type { TestFile } from '../test-file.ts';
import { Moments } from './moments.ts';
import {
  type Guard,
  type IneffectiveReason,
  type Place,
  type RecordedAssertion,
  type Skip,
  stepsIn,
} from './recorded-assertion.ts';
import type { Closure, Scope } from './scope.ts';

/** Finds a function of another file. `module` is where the name is imported from, or what it is called on. */
export type HelperLookup = (from: TestFile, module: string | undefined, name: string) => Closure | undefined;

/** How a statement leaves: on to the next, or by one of the words that jump. */
export type Exit = 'on' | 'return' | 'throw' | 'break' | 'continue' | 'goto';

/** Stands for the error that a handler catches, and for the condition that there is one. */
export const THROWN = name('(thrown)');
/** Stands for the condition that a loop with a `return` in it ran to its end. */
export const LOOP_WENT_ON = name('(loop went on)');
const MAX_WORK = 2_000_000;

/** Expressions and statements hold each other, so their modules reach each other through these methods. */
export abstract class TestTrace {
  /** Replaces names by their values, follows helpers and records assertions. A function stays a function. */
  abstract resolve(statement: Node, scope: Scope): Node;
  /** Like `resolve`, but a function is taken to be called. */
  abstract evaluate(statement: Node, scope: Scope): Node;
  abstract execute(statement: Node, scope: Scope): Exit;
  /** Runs a function's body, and gives what it returns. Without `args`, nothing is known of the arguments. */
  abstract invoke(definition: Closure, args?: readonly Node[]): Node;

  readonly assertions: RecordedAssertion[] = [];
  readonly steps: RecordedAssertion[] = [];
  readonly moments = new Moments(this.steps);
  /** What a callback would have asserted, had it failed the test instead of throwing to its caller. */
  readonly callbackFailures: RecordedAssertion[] = [];
  readonly skips: Skip[] = [];
  /** The guards under which the test fails or ends. */
  readonly verdicts: Guard[] = [];
  /** The titles of its subtests, and the hashes of its tables' rows. */
  readonly subtests = new Set<string>();
  readonly rowHashes = new Set<number>();
  /** Every statement and definition that the test relies on, as written. */
  readonly visited = new Set<Node>();
  /** The hashes of the values that it computes without their being steps. */
  readonly computedHashes = new Set<number>();
  /** The import of each name that it uses. */
  readonly imports = new Map<string, ImportNode>();
  /** Functions that it calls and that could not be read. */
  readonly unresolvedCalls = new Set<string>();
  /** The hashes of the functions that are running. */
  readonly active = new Set<number>();
  readonly fixtures = new Map<string, Node>();
  /** Holds the row that each fixture with parameters is at. */
  fixtureRows?: Scope;
  /** The hashes of the objects whose constructor has been walked through. */
  readonly computedObjects = new Set<number>();
  /** What handlers have swallowed, by the variable in which they kept the error. That may be thrown later. */
  readonly keptFailures = new Map<string, RecordedAssertion[]>();
  /** Where the test calls the `done` that it was given. */
  readonly doneCalls: Place[] = [];
  readonly library: HelperLookup;
  /** Holds what hooks and tests share as `this.a` or `self.a`. */
  readonly shared: Scope;
  /** The last step that is not a hook's. */
  lastBodyStep?: RecordedAssertion;
  /** The `return`s that the running function has reached, with their values. */
  returns: Node[] = [];
  /** The conditions on which the latest `return` with a value was reached. */
  guardsOfResult: readonly Guard[] = [];
  place: Place = {
    guards: [],
    history: undefined,
    row: undefined,
    subtest: undefined,
    inUnknownLoop: false,
    callbackDepth: 0,
    ineffective: undefined,
    cause: undefined,
    statement: NOTHING,
    caller: undefined,
  };
  #work = 0;

  constructor(library: HelperLookup, shared: Scope) {
    this.library = library;
    this.shared = shared;
  }

  /** Equal for places that are reached on the same conditions. */
  get conditionsHash(): number {
    return hashAll(this.place.guards, this.place.callbackDepth);
  }

  spend(): void {
    if (++this.#work > MAX_WORK) throw new TooComplex('has a test that takes too many steps to follow');
  }

  move(change: Partial<Place>): void {
    this.place = Object.assign({ ...this.place }, change);
  }

  /** Nothing after this is reached. */
  leave(cause = this.place.statement.at): void {
    if (!this.place.ineffective) this.move({ ineffective: 'unreachable', cause });
  }

  /** Acts from a changed place, and comes back with only the steps that were taken there. */
  within<T>(change: Partial<Place>, act: () => T): T {
    const outside = this.place;
    this.move(change);
    const result = act();
    const { history } = this.place;
    this.place = history === outside.history ? outside : { ...outside, history };
    return result;
  }

  /** Acts without leaving steps behind. Gives a value that stands for those steps. */
  withoutSteps(change: Partial<Place>, act: () => void): Node {
    const outside = this.place;
    this.move(change);
    act();
    const taken = stepsIn(this.place.history, outside.history);
    this.place = outside;
    return node('action', taken.reverse());
  }

  /** The change of place for code that runs only if `condition` holds. */
  assuming(condition: Node): Partial<Place> {
    const { guards, callbackDepth, ineffective, statement } = this.place;
    const truth = truthOf(condition);
    if (truth !== undefined) return truth || ineffective ? {} : { ineffective: 'unreachable', cause: statement.at };
    return {
      guards: [
        ...guards,
        { condition, hash: condition.hash, callbackDepth, verdict: undefined, alternativeStrength: 0 },
      ],
    };
  }

  #record(assertion: Assertion, guards: readonly Guard[], pending: boolean): RecordedAssertion {
    const { relation, subject, expected, negated, qualifier, alternatives } = assertion;
    const { history, row, subtest, inUnknownLoop, callbackDepth, ineffective, cause, statement, caller } = this.place;
    const key = relation === 'step' ? subject.hash : keyOf(assertion);
    // Spelt out, because spreading two objects into one is many times slower.
    // biome-ignore format: a line for each of the two
    return {
      relation, subject, expected, negated, qualifier, alternatives, key, pending,
      guards, history, row, subtest, inUnknownLoop, callbackDepth, ineffective, cause, statement, caller,
    };
  }

  assert(assertion: Assertion, pending = false, guards = this.place.guards): void {
    this.computedHashes.add(assertion.subject.hash);
    this.assertions.push(this.#record(this.moments.withDistinctSides(assertion), guards, pending));
  }

  step(value: Node): void {
    const { guards, history, ineffective } = this.place;
    this.steps.push(this.#record(makeAssertion('step', value), guards, false));
    if (ineffective === 'unreachable') return;
    const step = guards.length > 0 ? node('guarded', [value, ...guards.map(({ condition }) => condition)]) : value;
    this.move({ history: { step, earlier: history, hash: mix(history?.hash ?? 0, step.hash) } });
  }

  /** The innermost condition, unless a callback lies between it and here. */
  get guard(): Guard | undefined {
    const last = this.place.guards.at(-1);
    return last?.callbackDepth === this.place.callbackDepth ? last : undefined;
  }

  /** Notes that the test does not pass when the innermost condition holds. */
  conclude(verdict: 'fails' | 'ends'): void {
    const { guard } = this;
    if (!guard || this.place.ineffective === 'unreachable') return;
    guard.verdict ??= verdict;
    this.verdicts.push(guard);
  }

  /** A failure on a condition asserts the opposite of that condition. */
  fail(language: Typing): void {
    const { guard } = this;
    if (!guard) this.assert(makeAssertion('fail', TRUE));
    // An error that is caught only to fail the test would have failed it anyway.
    else if (guard.verdict !== 'fails' && guard.hash !== THROWN.hash)
      for (const assertion of assertionsOfCondition(guard.condition, true, language))
        this.assert(assertion, false, this.place.guards.slice(0, -1));
    this.conclude('fails');
  }

  /** As `fail`, for a callback that throws to its caller. Whether that fails the test is not known. */
  noteCallbackFailure(language: Typing): void {
    const { guard, place } = this;
    const assertions = guard ? assertionsOfCondition(guard.condition, true, language) : [makeAssertion('fail', TRUE)];
    if (!place.ineffective)
      this.callbackFailures.push(...assertions.map((assertion) => this.#record(assertion, place.guards, false)));
  }

  skip(how: string, condition: Node, at = this.place.statement.at): void {
    const { guards, ineffective, subtest, row } = this.place;
    const truth = truthOf(condition);
    if (truth === false || ineffective === 'unreachable') return;
    const conditions = [...guards.map((guard) => guard.condition), ...(truth ? [] : [condition])];
    this.skips.push({ how, conditions, subtest, row, at });
    if (truth) this.conclude('ends');
  }

  /** Gives a reason to those of the assertions that have none yet. */
  markIneffective(assertions: readonly RecordedAssertion[], ineffective: IneffectiveReason): void {
    for (const assertion of assertions.filter((assertion) => !assertion.ineffective)) {
      assertion.ineffective = ineffective;
      assertion.cause = this.place.statement.at;
    }
  }

  /** Gives a function that lists the assertions that are recorded from now on. */
  watch(): () => RecordedAssertion[] {
    const first = this.assertions.length;
    return () => this.assertions.slice(first);
  }
}
