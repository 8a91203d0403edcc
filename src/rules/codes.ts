// Approval codes. Signatures in users' repositories hold them, so what goes into one must stay as it is.
import { commonPrefix, commonSuffix, LINE_FEED, NO_BYTES, piecesOf } from '../model/bytes.ts';
import { type ChangedFile, isRegularFile, type Snapshot } from '../model/change.ts';
import type { ActiveContract } from '../model/contract.ts';
import { digestOf, sha256OfPieces } from '../model/digest.ts';
import type { GradedObservation } from '../model/finding.ts';
import { APPROVALS_FOLDER, isUnder } from '../model/layout.ts';
import { grade } from './levels.ts';

const NEEDS_FULL_CHECK = /^(verify|vault|constraint)\.|^(task\.(untouched|unproven)|record\.missing|source\.untested)$/;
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

export function contractCode({ name, contract, lock }: ActiveContract): string {
  const pins = Object.entries(lock?.tests ?? {}).map(([path, { sha256 }]) => [path, sha256]);
  return codeOf({ name, contract: contract.digest, pins: Object.fromEntries(pins), vaults: lock?.vaults });
}

export function needsFullCheck({ rule }: Pick<GradedObservation, 'rule'>): boolean {
  return NEEDS_FULL_CHECK.test(rule);
}

/** Any edit can change what a command does, or what a budget adds up to. */
function isAboutTheWhole(finding: GradedObservation): boolean {
  return needsFullCheck(finding) || finding.rule === 'scope.budget' || finding.rule === 'contract.missing';
}

/** Where the line starts that holds the byte before `end`. */
function lineStartBefore(bytes: Buffer, end: number): number {
  return end < 2 ? 0 : bytes.lastIndexOf(LINE_FEED, end - 2) + 1;
}

/** Where the line ends that holds the byte at `start`, its line feed included. */
function lineEndAfter(bytes: Buffer, start: number): number {
  return bytes.indexOf(LINE_FEED, start) + 1 || bytes.length;
}

/**
 * The lines from the first that differs to the last, before and after, with a few around them. What the base does to
 * the rest of the file then ends no approval. If they could stand for another place too, it is the whole file.
 */
export function editOf(before: Buffer, after: Buffer): readonly [Buffer, Buffer] {
  const growth = after.length - before.length;
  let start = before.equals(after) ? before.length : lineStartBefore(before, commonPrefix(before, after) + 1);
  let end = before.length - commonSuffix(before.subarray(start), after.subarray(start));
  const startsLine = (bytes: Buffer, at: number): boolean => at === 0 || bytes[at - 1] === LINE_FEED;
  if (!startsLine(before, end) || !startsLine(after, end + growth)) end = lineEndAfter(before, end);
  for (let line = 0; line < CONTEXT_LINES; line++) {
    start = lineStartBefore(before, start);
    end = lineEndAfter(before, end);
  }
  const replaced = before.subarray(start, end);
  const isWholeFile = replaced.length === before.length;
  const isUnique = isWholeFile || (before.indexOf(replaced) === start && !before.includes(replaced, start + 1));
  return isUnique ? [replaced, after.subarray(start, end + growth)] : [before, after];
}

/** The text that `digestOf([...kinds, edit])` hashes, a piece at a time. Each byte is one character, so none is lost. */
function* jsonOfEdit(kinds: readonly string[], edit: readonly Buffer[]): Generator<string> {
  yield `${JSON.stringify(kinds).slice(0, -1)},[`;
  for (const [index, side] of edit.entries()) {
    yield index === 0 ? '"' : ',"';
    for (const piece of piecesOf(side)) yield JSON.stringify(piece.toString('latin1')).slice(1, -1);
    yield '"';
  }
  yield ']]';
}

async function digestOfFile({ fork, head }: Work, { path, before, after }: ChangedFile): Promise<string> {
  if (!isRegularFile(before) || !isRegularFile(after)) return digestOf([before, after].map((at) => [at?.kind, at?.id]));
  const [old = NO_BYTES, now = NO_BYTES] = await Promise.all([fork.bytes(path), head.bytes(path)]);
  return sha256OfPieces(jsonOfEdit([before.kind, after.kind], editOf(old, now)));
}

/** Each finding's own code. Wording and line numbers are no part of it, and neither is any commit. */
export async function findingCodes(
  findings: readonly GradedObservation[],
  work: Work,
): Promise<Map<GradedObservation, string>> {
  const files = new Map(work.files.filter(({ path }) => !isUnder(APPROVALS_FOLDER, path)).map((f) => [f.path, f]));
  const isWhole = (finding: GradedObservation): boolean =>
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

/** A finding's `code`, bound to its wording too. */
export function codeAsShown(code: string, { message }: GradedObservation): string {
  return codeOf({ code, message });
}

/**
 * The sets of findings that a printed code may have stood for. A static check, such as a hook's, sees only those
 * that need no command, and its code must still hold once the commands have added theirs.
 */
export function printableSets(findings: readonly GradedObservation[]): GradedObservation[][] {
  return [[...findings], findings.filter(needsFullCheck), findings.filter((one) => !needsFullCheck(one))];
}

/** Whether the finding goes away by itself once a person approves the contracts. */
export function endsWithApproval(finding: GradedObservation, contracts: readonly ActiveContract[]): boolean {
  if (finding.rule === 'contract.unapproved' || finding.rule === 'contract.amended') return true;
  const approved = contracts.map(
    (one): ActiveContract => (one.trust === 'branch' ? { ...one, trust: 'approved' } : one),
  );
  return grade([finding], approved).length === 0;
}
