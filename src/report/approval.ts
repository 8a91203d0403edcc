// What a report says about approval, in every format.
import type { ContractReport, Report } from '../model/report.ts';

const TRUST = { base: 'issued on the base', approved: 'approved', branch: 'not approved' } as const;
const ENDED_BY_APPROVAL: readonly string[] = ['contract.unapproved', 'contract.amended'];

/** Otherwise a contract may still be approved, but nothing waits for that. */
export function needsApproval({ findings }: Report): boolean {
  return findings.some(({ level }) => level === 'review');
}

/** The contracts that a person is asked to approve, now or with the review findings. */
export function contractsToApprove(report: Report): ContractReport[] {
  return needsApproval(report) ? report.contracts.filter(({ terms }) => terms) : [];
}

function approvalMatters({ terms }: ContractReport, report: Report): boolean {
  const rules = report.findings.map(({ rule }) => rule);
  if (needsApproval(report) || rules.some((rule) => ENDED_BY_APPROVAL.includes(rule))) return true;
  const hasExceptions = terms !== undefined && terms.mayChange.length + terms.mayUpdate.length > 0;
  return hasExceptions && rules.some((rule) => rule.startsWith('test.') || rule.startsWith('verify.'));
}

/** Such as " (approved)". Empty where "not approved" would read as a step that was missed. */
export function trustLabel(contract: ContractReport, report: Report): string {
  const isWorthSaying = contract.trust !== 'branch' || approvalMatters(contract, report);
  return isWorthSaying ? ` (${TRUST[contract.trust]})` : '';
}

/** A sentence on what each code stands for, if there are several. */
export function codeLegend({ approval, contracts }: Report): string[] {
  if (approval.length < 2) return [];
  const subjects = contracts.filter(({ trust }) => trust === 'branch').map(({ name }) => `contract "${name}"`);
  if (approval.length > subjects.length) subjects.push('the review findings');
  return [`The ${approval.length} codes stand for ${subjects.join(', then ')}. One comment approves them all.`];
}
