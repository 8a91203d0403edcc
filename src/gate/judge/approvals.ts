// Decides what a person has approved or waived. A signature, a comment and a review all arrive here.
import type { Change } from '../../git/change.ts';
import { type Approval, type FoundApprovals, NO_APPROVALS, type OutsideApprovals } from '../../model/approval.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { messageOf } from '../../model/error.ts';
import { type GradedObservation, isWaivable } from '../../model/finding.ts';
import { APPROVALS_FOLDER, isUnder } from '../../model/layout.ts';
import type { Policy } from '../../model/policy.ts';
import {
  codeAsShown,
  contractCode,
  endsWithApproval,
  findingCodes,
  printableSets,
  setCode,
} from '../../rules/codes.ts';
import type { CheckContext } from './context.ts';
import { applyWaivers, coveredByWaiver, type Waived, waiverCodes } from './waivers.ts';

export interface Clearance {
  readonly waived: Waived['waived'];
  readonly waiverCode?: string;
  /** The findings that a person approved, and who. */
  readonly approved: ReadonlyMap<GradedObservation, string>;
  /** Codes for what is still open: one for each contract, then one for the findings. */
  readonly codes: readonly string[];
  readonly notes: readonly string[];
}

export interface Approvals {
  /** The contracts, with trust `approved` for those that a person approved. */
  approveContracts(contracts: readonly ActiveContract[]): Promise<ActiveContract[]>;
  /** `newRecords` are the paths of the records that the change adds, and that scope does not apply to. */
  clear(
    findings: readonly GradedObservation[],
    context: CheckContext,
    newRecords: readonly string[],
  ): Promise<Clearance>;
}

async function signed(change: Change): Promise<FoundApprovals> {
  const added = change.files.filter(({ path, before }) => !before && isUnder(APPROVALS_FOLDER, path));
  const paths = added.map(({ path }) => path);
  return paths.length > 0 ? (await import('./signatures.ts')).readSignatures(change, paths) : NO_APPROVALS;
}

async function gather(change: Change, policy: Policy, outside?: OutsideApprovals): Promise<FoundApprovals> {
  const unread = (error: unknown): FoundApprovals => ({
    ...NO_APPROVALS,
    notes: [`Comments and reviews could not be read, so none of them counts: ${messageOf(error)}`],
  });
  const found = await Promise.all([signed(change), outside?.(policy).catch(unread) ?? NO_APPROVALS]);
  return {
    approvals: found.flatMap(({ approvals }) => approvals),
    waivers: found.flatMap(({ waivers }) => waivers),
    notes: found.flatMap(({ notes }) => notes),
  };
}

function grantor(approvals: readonly Approval[], code: string): string | undefined {
  return approvals.find(({ codes }) => codes === 'all' || codes.includes(code))?.by;
}

/** Names each person whose approval or waiver has cleared nothing. */
function outdatedNotes({ approvals, waivers }: FoundApprovals, inUse: ReadonlySet<string>): string[] {
  const notes = (given: readonly { by: string }[], verb: string): string[] =>
    given
      .filter(({ by }) => !inUse.has(by))
      .map(({ by }) => `What ${by} ${verb} does not match the change as it is now.`);
  return [...new Set([...notes(approvals, 'approved'), ...notes(waivers, 'waived')])];
}

export function approvalsFor(change: Change, policy: Policy, outside?: OutsideApprovals): Approvals {
  let gathered: Promise<FoundApprovals> | undefined;
  const read = (): Promise<FoundApprovals> => {
    gathered ??= gather(change, policy, outside);
    return gathered;
  };
  const approvers = new Map<string, string>();

  async function trust(contracts: readonly ActiveContract[]): Promise<ActiveContract[]> {
    const { approvals } = contracts.some((one) => one.trust === 'branch') ? await read() : NO_APPROVALS;
    return contracts.map((active) => {
      const by = active.trust === 'branch' && grantor(approvals, contractCode(active));
      if (by) approvers.set(active.path, by);
      return by ? { ...active, trust: 'approved' } : active;
    });
  }

  async function clear(
    findings: readonly GradedObservation[],
    context: CheckContext,
    newRecords: readonly string[],
  ): Promise<Clearance> {
    const { contracts } = context;
    const untrusted = contracts.filter((one) => one.trust === 'branch');
    // Only its own code approves a contract.
    const reviews = findings.filter(({ level, rule }) => level === 'review' && rule !== 'contract.unapproved');
    const waivable = coveredByWaiver(findings);
    if (waivable.length === 0 && !gathered) return { approved: new Map(), waived: new Map(), codes: [], notes: [] };

    const found = await read();
    const { approvals, waivers, notes } = found;
    const own = await findingCodes(reviews, change);
    const codeFor = (set: readonly GradedObservation[]): string => setCode(set.map((finding) => own.get(finding)));
    const approved = new Map<GradedObservation, string>();
    const open = (set: readonly GradedObservation[]): GradedObservation[] =>
      set.filter((finding) => !approved.has(finding));
    for (const [finding, code] of own) {
      const amendment = finding.rule === 'contract.amended' && approvers.get(finding.path ?? '');
      const by = amendment || (grantor(approvals, code) ?? grantor(approvals, codeAsShown(code, finding)));
      if (by) approved.set(finding, by);
    }
    // Approving a contract ends some findings. They stay out of the others' code, so both codes work in one comment.
    const passing = new Set(reviews.filter((finding) => endsWithApproval(finding, contracts)));
    const groups = [reviews.filter((finding) => !passing.has(finding)), [...passing]];
    for (const set of groups.flatMap((group) => [group, open(group)]).flatMap(printableSets)) {
      const by = grantor(approvals, codeFor(set));
      if (by) for (const finding of open(set)) approved.set(finding, by);
    }

    const concernsWaivers = waivers.length > 0 || waivable.some(isWaivable);
    const codesToWaive = concernsWaivers ? await waiverCodes(waivable, context, newRecords) : new Map();
    const { waived, code: waiverCode } = applyWaivers(waivers, codesToWaive, approved);

    const waiting = groups
      .map((group) => open(group).filter((one) => !waived.has(one)))
      .find(({ length }) => length > 0);
    const codes = [...untrusted.map(contractCode), ...(waiting ? [codeFor(waiting)] : [])];
    const credits = contracts.flatMap(({ name, path }) =>
      approvers.has(path) ? [`Contract "${name}" is approved by ${approvers.get(path)}.`] : [],
    );
    const inUse = new Set([...approved.values(), ...approvers.values(), ...[...waived.values()].map(({ by }) => by)]);
    const remarks = codes.length > 0 || waiverCode ? [...notes, ...outdatedNotes(found, inUse)] : [];
    return { approved, waived, codes, waiverCode, notes: [...credits, ...remarks] };
  }

  return { approveContracts: trust, clear };
}
