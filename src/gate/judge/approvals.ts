// Decides what a person has approved. A signature, a comment and a review all arrive here as approvals.
import type { Change } from '../../git/change.ts';
import { type Approval, type FoundApprovals, NO_APPROVALS, type OutsideApprovals } from '../../model/approval.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { messageOf } from '../../model/error.ts';
import type { GradedObservation } from '../../model/finding.ts';
import { APPROVALS_FOLDER, isUnder } from '../../model/layout.ts';
import type { Policy } from '../../model/policy.ts';
import { contractCode, endsWithApproval, findingCodes, needsFullCheck, setCode } from '../../rules/codes.ts';

export interface Clearance {
  /** The findings that a person approved, and who. */
  readonly approved: ReadonlyMap<GradedObservation, string>;
  /** Codes for what is still open: one for each contract, then one for the findings. */
  readonly codes: readonly string[];
  readonly notes: readonly string[];
}

export interface Approvals {
  /** The contracts, with trust `approved` for those that a person approved. */
  approveContracts(contracts: readonly ActiveContract[]): Promise<ActiveContract[]>;
  clear(findings: readonly GradedObservation[], contracts: readonly ActiveContract[]): Promise<Clearance>;
}

async function signed(change: Change): Promise<FoundApprovals> {
  const added = change.files.filter(({ path, before }) => !before && isUnder(APPROVALS_FOLDER, path));
  const paths = added.map(({ path }) => path);
  return paths.length > 0 ? (await import('./signatures.ts')).readSignatures(change, paths) : NO_APPROVALS;
}

async function gather(change: Change, policy: Policy, outside?: OutsideApprovals): Promise<FoundApprovals> {
  const unread = (error: unknown): FoundApprovals => ({
    approvals: [],
    notes: [`Comments and reviews could not be read, so none of them counts: ${messageOf(error)}`],
  });
  const found = await Promise.all([signed(change), outside?.(policy).catch(unread) ?? NO_APPROVALS]);
  return { approvals: found.flatMap(({ approvals }) => approvals), notes: found.flatMap(({ notes }) => notes) };
}

function grantor(approvals: readonly Approval[], code: string): string | undefined {
  return approvals.find(({ codes }) => codes === 'all' || codes.includes(code))?.by;
}

/**
 * The sets of findings that a printed code may have stood for. A static check, such as a hook's, sees only those
 * that need no command, and its code must still hold once the commands have added theirs.
 */
function printableSets(findings: readonly GradedObservation[]): GradedObservation[][] {
  return [[...findings], findings.filter(needsFullCheck), findings.filter((one) => !needsFullCheck(one))];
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
    contracts: readonly ActiveContract[],
  ): Promise<Clearance> {
    const untrusted = contracts.filter((one) => one.trust === 'branch');
    // Only its own code approves a contract.
    const reviews = findings.filter(({ level, rule }) => level === 'review' && rule !== 'contract.unapproved');
    if (reviews.length === 0 && !gathered) return { approved: new Map(), codes: [], notes: [] };

    const { approvals, notes } = await read();
    const own = await findingCodes(reviews, change);
    const codeFor = (set: readonly GradedObservation[]): string => setCode(set.map((finding) => own.get(finding)));
    const approved = new Map<GradedObservation, string>();
    const open = (set: readonly GradedObservation[]): GradedObservation[] =>
      set.filter((finding) => !approved.has(finding));
    for (const [finding, code] of own) {
      const amendment = finding.rule === 'contract.amended' && approvers.get(finding.path ?? '');
      const by = amendment || grantor(approvals, code);
      if (by) approved.set(finding, by);
    }
    // Approving a contract ends some findings. They stay out of the others' code, so both codes work in one comment.
    const passing = new Set(reviews.filter((finding) => endsWithApproval(finding, contracts)));
    const groups = [reviews.filter((finding) => !passing.has(finding)), [...passing]];
    for (const set of groups.flatMap((group) => [group, open(group)]).flatMap(printableSets)) {
      const by = grantor(approvals, codeFor(set));
      if (by) for (const finding of open(set)) approved.set(finding, by);
    }

    const waiting = groups.map(open).find((group) => group.length > 0);
    const codes = [...untrusted.map(contractCode), ...(waiting ? [codeFor(waiting)] : [])];
    const credits = contracts.flatMap(({ name, path }) =>
      approvers.has(path) ? [`Contract "${name}" is approved by ${approvers.get(path)}.`] : [],
    );
    const outdated = approvals.filter(({ by }) => ![...approved.values(), ...approvers.values()].includes(by));
    const misses = [
      ...new Set(outdated.map(({ by }) => `What ${by} approved does not match the change as it is now.`)),
    ];
    return { approved, codes, notes: [...credits, ...(codes.length > 0 ? [...notes, ...misses] : [])] };
  }

  return { approveContracts: trust, clear };
}
