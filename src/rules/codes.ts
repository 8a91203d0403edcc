// Approval codes. Signatures in users' repositories hold them, so what goes into one must stay as it is.
import type { ChangedFile } from '../model/change.ts';
import type { Governing } from '../model/contract.ts';
import { digestOf } from '../model/digest.ts';
import type { Graded } from '../model/finding.ts';
import { APPROVALS_FOLDER, isUnder } from '../model/layout.ts';
import { grade } from './levels.ts';

/** Any edit can change what a command does, or what a budget adds up to. */
const ABOUT_THE_WHOLE = /^(verify|vault|constraint|task)\.|^(scope\.budget|contract\.missing|record\.missing)$/;

export function codeOf(content: unknown): string {
  return digestOf(content).slice(0, 32);
}

export function contractCode({ name, contract, lock }: Governing): string {
  const pins = Object.entries(lock?.tests ?? {}).map(([path, { sha256 }]) => [path, sha256]);
  return codeOf({ name, contract: contract.digest, pins: Object.fromEntries(pins), vaults: lock?.vaults });
}

export function isAboutTheWhole({ rule }: Graded): boolean {
  return ABOUT_THE_WHOLE.test(rule);
}

/** Each finding's own code. Wording and line numbers are no part of it, and neither is any commit. */
export function findingCodes(findings: readonly Graded[], files: readonly ChangedFile[]): Map<Graded, string> {
  const sides = ({ before, after }: ChangedFile): unknown => [before, after].map((side) => [side?.kind, side?.id]);
  const work = new Map(files.filter(({ path }) => !isUnder(APPROVALS_FOLDER, path)).map((f) => [f.path, sides(f)]));
  const whole = digestOf([...work]);
  return new Map(
    findings.map((finding) => {
      const { rule, path, test, fingerprint } = finding;
      const content = isAboutTheWhole(finding) ? whole : (fingerprint ?? work.get(path ?? '') ?? whole);
      return [finding, codeOf({ rule, path, test, content })];
    }),
  );
}

/** The one code for a set of findings. */
export function setCode(codes: readonly (string | undefined)[]): string {
  return codeOf([...new Set(codes)].sort());
}

/** Whether the finding goes away by itself once a person approves the contracts. */
export function endsWithApproval(finding: Graded, contracts: readonly Governing[]): boolean {
  if (finding.rule === 'contract.unapproved' || finding.rule === 'contract.amended') return true;
  const approved = contracts.map((one): Governing => (one.trust === 'branch' ? { ...one, trust: 'approved' } : one));
  return grade([finding], approved).length === 0;
}
