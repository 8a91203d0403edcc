// Approval codes. Signatures in users' repositories hold them, so what goes into one must stay as it is.
import { type ChangedFile, isRegularFile, type Snapshot } from '../model/change.ts';
import type { Governing } from '../model/contract.ts';
import { digestOf } from '../model/digest.ts';
import type { Graded } from '../model/finding.ts';
import { APPROVALS_FOLDER, isUnder } from '../model/layout.ts';
import { grade } from './levels.ts';

const NEEDS_FULL_CHECK = /^(verify|vault|constraint|task)\.|^record\.missing$/;
const CONTEXT_LINES = 3;

/** The part of a change that codes are made from. */
interface Work {
  readonly files: readonly ChangedFile[];
  readonly fork: Snapshot;
  readonly head: Snapshot;
}

export function codeOf(content: unknown): string {
  return digestOf(content).slice(0, 32);
}

export function contractCode({ name, contract, lock }: Governing): string {
  const pins = Object.entries(lock?.tests ?? {}).map(([path, { sha256 }]) => [path, sha256]);
  return codeOf({ name, contract: contract.digest, pins: Object.fromEntries(pins), vaults: lock?.vaults });
}

export function needsFullCheck({ rule }: Pick<Graded, 'rule'>): boolean {
  return NEEDS_FULL_CHECK.test(rule);
}

/** Any edit can change what a command does, or what a budget adds up to. */
function isAboutTheWhole(finding: Graded): boolean {
  return needsFullCheck(finding) || finding.rule === 'scope.budget' || finding.rule === 'contract.missing';
}

/**
 * The lines from the first that differs to the last, before and after, with a few around them. What the base does to
 * the rest of the file then ends no approval. If they could stand for another place too, it is the whole file.
 */
export function editOf(before: string, after: string): readonly [string, string] {
  const [old, now] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const shared = Math.min(old.length, now.length);
  let [leading, trailing] = [0, 0];
  while (leading < shared && old[leading] === now[leading]) leading++;
  while (leading + trailing < shared && old.at(-1 - trailing) === now.at(-1 - trailing)) trailing++;
  const [start, rest] = [Math.max(0, leading - CONTEXT_LINES), Math.max(0, trailing - CONTEXT_LINES)];
  const span = (lines: readonly string[]): string => lines.slice(start, lines.length - rest).join('');
  const replaced = span(old);
  return before.indexOf(replaced) === before.lastIndexOf(replaced) ? [replaced, span(now)] : [before, after];
}

async function digestOfFile({ fork, head }: Work, { path, before, after }: ChangedFile): Promise<string> {
  if (!isRegularFile(before) || !isRegularFile(after)) return digestOf([before, after].map((at) => [at?.kind, at?.id]));
  const [old, now] = await Promise.all([fork.bytes(path), head.bytes(path)]);
  // In this encoding each byte is a character, so none is lost.
  return digestOf([before.kind, after.kind, editOf(old?.toString('latin1') ?? '', now?.toString('latin1') ?? '')]);
}

/** Each finding's own code. Wording and line numbers are no part of it, and neither is any commit. */
export async function findingCodes(findings: readonly Graded[], work: Work): Promise<Map<Graded, string>> {
  const files = new Map(work.files.filter(({ path }) => !isUnder(APPROVALS_FOLDER, path)).map((f) => [f.path, f]));
  const isWhole = (finding: Graded): boolean =>
    isAboutTheWhole(finding) || (finding.fingerprint === undefined && !files.has(finding.path ?? ''));
  const concerned = findings.some(isWhole) ? files : new Set(findings.map(({ path }) => path));
  const digests = new Map<string | undefined, string>();
  for (const [path, file] of files) if (concerned.has(path)) digests.set(path, await digestOfFile(work, file));
  const whole = digestOf([...digests]);
  return new Map(
    findings.map((finding) => {
      const { rule, path, test, fingerprint } = finding;
      const content = isWhole(finding) ? whole : (fingerprint ?? digests.get(path));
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
