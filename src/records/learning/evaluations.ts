// What the SkillEvaluation records say of a proposal.
import { keywordOf, type ParsedRecord, textOf } from '../parsing/record.ts';
import { timeOf } from '../parsing/time.ts';
import { quarantined } from '../provenance/quarantine.ts';
import type { RecordIndex } from '../storage/record-index.ts';

export function decisionOf({ fields }: ParsedRecord): string | undefined {
  return keywordOf(fields.decision);
}

/** Those that are not in quarantine. One that was written by hand may name its proposal by title. */
export function evaluationsOf(index: RecordIndex, proposal: ParsedRecord): ParsedRecord[] {
  const inQuarantine = quarantined(index);
  return index.ofType('SkillEvaluation').filter((evaluation) => {
    const named = textOf(evaluation.fields.proposal) ?? '';
    const found = index.find(named);
    return (found ? found === proposal : named === proposal.title) && !inQuarantine.has(evaluation);
  });
}

/** An evaluation that rejects the proposal, unless a later one accepts it. An inconclusive one changes nothing. */
export function standingRejection(index: RecordIndex, proposal: ParsedRecord): ParsedRecord | undefined {
  const evaluations = evaluationsOf(index, proposal);
  const acceptedAt = evaluations.filter((one) => decisionOf(one) === 'accepted').map(timeOf);
  const isOverruled = (rejection: ParsedRecord): boolean => acceptedAt.some((time) => time > timeOf(rejection));
  return evaluations.find((one) => decisionOf(one) === 'rejected' && !isOverruled(one));
}
