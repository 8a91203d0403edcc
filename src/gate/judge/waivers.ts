// Decides which findings a person has waived. A signature and a comment both arrive here as waivers.
import type { Waiver } from '../../model/approval.ts';
import { type GradedObservation, isWaivable } from '../../model/finding.ts';
import { codeAsShown, codeOf, contractCode, findingCodes, printableSets, setCode } from '../../rules/codes.ts';
import type { CheckContext } from './context.ts';

export interface Waived {
  readonly waived: ReadonlyMap<GradedObservation, Waiver>;
  /** The code for all that a waiver could still accept, if there is an error among that. */
  readonly code?: string;
}

/** A waiver accepts a change as it is, so it covers what needs a review too. */
export function coveredByWaiver(findings: readonly GradedObservation[]): GradedObservation[] {
  return findings.filter((finding) => finding.level === 'review' || isWaivable(finding));
}

/**
 * Each finding's code in a waiver. It differs from its code in an approval, so neither can pass for the other.
 * `newRecords` are left out of it, so that to log the decision, or to close a handoff, ends no waiver.
 */
export async function waiverCodes(
  findings: readonly GradedObservation[],
  { change, contracts }: CheckContext,
  newRecords: readonly string[],
): Promise<Map<GradedObservation, string>> {
  const ignored = new Set(newRecords);
  for (const { path = '' } of findings) ignored.delete(path);
  const codes = await findingCodes(findings, {
    ...change,
    files: change.files.filter(({ path }) => !ignored.has(path)),
  });
  const contentOf = ({ rule, path }: GradedObservation, code: string): string => {
    const contract = rule === 'contract.unapproved' && contracts.find((one) => one.path === path);
    return contract ? contractCode(contract) : code;
  };
  return new Map([...codes].map(([finding, code]) => [finding, codeOf({ waives: contentOf(finding, code) })]));
}

/** `codes` are those of `waiverCodes`. The findings in `approved` need no waiver, though an earlier code may hold them. */
export function applyWaivers(
  waivers: readonly Waiver[],
  codes: ReadonlyMap<GradedObservation, string>,
  approved: ReadonlyMap<GradedObservation, string>,
): Waived {
  const byCode = new Map(waivers.flatMap((waiver) => waiver.codes.map((code) => [code, waiver] as const)));
  const waived = new Map<GradedObservation, Waiver>();
  const isOpen = (finding: GradedObservation): boolean => !waived.has(finding) && !approved.has(finding);
  const codeFor = (set: readonly GradedObservation[]): string => setCode(set.map((finding) => codes.get(finding)));
  const accept = (set: readonly GradedObservation[], waiver: Waiver | undefined): void => {
    if (waiver) for (const finding of set.filter(isOpen)) waived.set(finding, waiver);
  };

  for (const [finding, code] of codes) accept([finding], byCode.get(code) ?? byCode.get(codeAsShown(code, finding)));
  const all = [...codes.keys()];
  for (const set of [all, all.filter(isOpen)].flatMap(printableSets)) accept(set, byCode.get(codeFor(set)));
  const open = all.filter(isOpen);
  return { waived, code: open.some(isWaivable) ? codeFor(open) : undefined };
}
