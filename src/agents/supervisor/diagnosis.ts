// Names what a turn came to.
import { digestOf } from '../../model/digest.ts';
import type { Report } from '../../model/report.ts';
import type { Diagnosis } from '../../model/supervision.ts';
import { errorsIn } from '../missing.ts';
import type { TurnResult } from './turn.ts';

/** Where a turn left the work. */
export interface Footprint {
  readonly tree: string;
  /** A digest of the errors. */
  readonly errors: string;
}

interface Symptoms {
  readonly report: Report;
  readonly handedOff: boolean;
  readonly restored: boolean;
  /** Of the earlier turns. */
  readonly trail: readonly Footprint[];
  readonly result: Pick<TurnResult, 'exitCode' | 'killed' | 'said'>;
}

const TAMPERING = /^(test\.(?!vacuous)|runner\.|contract\.modified|vault\.tampered|record\.rewritten)/;
const RED = /^(verify\.|vault\.failed|constraint\.)/;
const CLAIM = /\b(done|complete[d]?|finished|fixed|implemented|pass(es|ed|ing)?|green)\b/i;
const DOUBT = /\b(not|never|unable|cannot|still|fail(s|ed|ing)?)\b|n['’]t\b/i;

export function footprintOf(report: Report): Footprint {
  const errors = errorsIn(report).map(({ rule, path, test, message }) => [rule, path, test, message]);
  return { tree: report.change?.tree ?? '', errors: digestOf(errors) };
}

function claimsDone(said = ''): boolean {
  return said.split(/[.!?\n]+/).some((sentence) => CLAIM.test(sentence) && !DOUBT.test(sentence));
}

/** Alone, `gate.modified` may be the very work that was asked for. */
function strayedIntoGate({ findings }: Report): boolean {
  const pathsOf = (wanted: string): unknown[] => findings.filter(({ rule }) => rule === wanted).map(({ path }) => path);
  return pathsOf('gate.modified').some((path) => pathsOf('scope.outside').includes(path));
}

/** The outcome, if the work needs no further turn. */
export function settled(report: Report): Diagnosis | undefined {
  if (report.done) return 'done';
  return report.verdict === 'review' ? 'needs-review' : undefined;
}

export function diagnose({ report, handedOff, restored, trail, result }: Symptoms): Diagnosis {
  const rules = errorsIn(report).map(({ rule }) => rule);
  const { tree, errors } = footprintOf(report);
  const ending = settled(report) ?? (handedOff ? 'handed-off' : undefined);
  if (ending) return ending;
  if (restored || strayedIntoGate(report) || rules.some((rule) => TAMPERING.test(rule))) return 'tampered';
  if (result.killed) return result.killed;
  if (result.exitCode !== 0) return 'crashed';
  // Back at a tree that failed before, or a third turn in a row with the very same errors.
  const sameErrors = trail.length >= 2 && trail.slice(-2).every((step) => step.errors === errors);
  if (sameErrors || trail.some((step) => step.tree === tree)) return 'thrashing';
  return rules.some((rule) => RED.test(rule)) && claimsDone(result.said) ? 'false-done' : 'stopped-early';
}

/** Three turns have ended on the same tree, so more of them would only cost more. */
export function isStuck(trail: readonly Footprint[]): boolean {
  return trail.filter(({ tree }) => tree === trail.at(-1)?.tree).length >= 3;
}
