// The files under approvals/: SSH signatures over a list of codes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import validate from '../../../schemas/approval.json?validator';
import type { Change } from '../../git/change.ts';
import { linesOf } from '../../git/client.ts';
import type { Approval, FoundApprovals, Waiver } from '../../model/approval.ts';
import { NOT_UTF8, REPLACEMENT_CHARACTER, toText, undecodableLine } from '../../model/decode.ts';
import { canonical } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { APPROVALS_FOLDER, SIGNERS_FILE } from '../../model/layout.ts';
import { refuseNewer } from '../../model/schema.ts';
import { MEBIBYTE, TOO_LARGE, tooLargeError } from '../../model/size.ts';
import { codeOf } from '../../rules/codes.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { type Captured, capture } from '../../system/spawn.ts';

export interface SignedItem {
  readonly code: string;
  readonly what: string;
}

export interface SignedContent {
  readonly approves: readonly SignedItem[];
  /** A waiver has both of these, and approves nothing. */
  readonly waives?: readonly SignedItem[];
  readonly reason?: string;
}

interface Statement extends SignedContent {
  readonly version: 1;
  readonly signed: string;
}

/** Keeps a signature made for git, or for anything else, from passing as an approval. */
const NAMESPACE = 'agent-gate';
const MAX_FILES = 100;
/** The limit for a signature file, and for the list of signers. */
const MAX_BYTES = 8 * MEBIBYTE;

/** The name follows from what is signed, so an old approval cannot come back under a new name. */
function pathOf(statement: Statement): string {
  return `${APPROVALS_FOLDER}/${codeOf(statement)}.json`;
}

function runKeygen({ repository }: Change, args: readonly string[], statement: Statement): Promise<Captured> {
  const options = { cwd: repository.scratch, env: gitEnvironment(), input: canonical(statement) };
  return capture(['ssh-keygen', '-Y', ...args], options);
}

interface Signers {
  readonly text: string;
  /** The lines whose name or key cannot be decoded, by number. They are left out of `text`. */
  readonly undecodable: readonly number[];
}

/** A line is `NAMES [OPTIONS] KEY-TYPE KEY [COMMENT]`, and every key starts with `AAAA`. */
function hasUndecodableField(line: string): boolean {
  const withoutComment = line.replace(/^\s*#.*/, '').replace(/(\sAAAA\S+)\s.*/, '$1');
  return withoutComment.includes(REPLACEMENT_CHARACTER);
}

async function readSigners({ authority, base }: Change): Promise<Signers> {
  const bytes = (await authority.bytesUpTo(SIGNERS_FILE, MAX_BYTES)) ?? Buffer.alloc(0);
  if (bytes === TOO_LARGE) throw tooLargeError(`${SIGNERS_FILE} on ${base.name}`, MAX_BYTES);
  if (undecodableLine(bytes) === undefined) return { text: toText(bytes), undecodable: [] };
  const lines = toText(bytes).split('\n');
  return {
    text: lines.filter((line) => !hasUndecodableField(line)).join('\n'),
    undecodable: lines.flatMap((line, index) => (hasUndecodableField(line) ? index + 1 : [])),
  };
}

/** Explains why a listed key may not have been found. Returns '' if every line could be decoded. */
function undecodableSignersHint({ undecodable: [line] }: Signers): string {
  return line === undefined ? '' : ` ${SIGNERS_FILE}:${line}: ${NOT_UTF8}`;
}

/** Returns who made the signature, if it is valid and the base's list of signers has their key. */
async function signerOf(
  change: Change,
  signers: Signers,
  statement: Statement,
  signature: string,
): Promise<string | undefined> {
  const { scratch } = change.repository;
  writeFileSync(join(scratch, 'signers'), signers.text);
  writeFileSync(join(scratch, 'signature'), signature);
  const files = ['-f', 'signers', '-s', 'signature'];
  for (const principal of linesOf(await runKeygen(change, ['find-principals', ...files], statement))) {
    const { exitCode } = await runKeygen(
      change,
      ['verify', ...files, '-n', NAMESPACE, '-I', principal.trim()],
      statement,
    );
    if (exitCode === 0) return principal.trim();
  }
  return undefined;
}

async function wasUsedBefore({ repository, base, authority }: Change, path: string): Promise<boolean> {
  if (await authority.entry(path)) return true;
  if (base.commit) await repository.partialClone?.fetchTrees([base.commit], '--do-walk');
  const history = base.commit && (await repository.git(['rev-list', '-1', '--full-history', base.commit, '--', path]));
  return Boolean(history && history.stdout.length > 0);
}

function parseSignatureFile(path: string, text: string): (Statement & { readonly signature: string }) | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // The caller notes that the file does not count.
    return undefined;
  }
  refuseNewer(path, data);
  return validate(data) ? (data as Statement & { signature: string }) : undefined;
}

interface SignatureFile {
  readonly path: string;
  readonly statement: Statement;
  readonly signature: string;
}

/** Reads a signature file. Returns the reason, as a string, if it is not a valid candidate. */
async function readSignatureFile({ head }: Change, path: string): Promise<SignatureFile | string> {
  const bytes = (await head.bytesUpTo(path, MAX_BYTES)) ?? Buffer.alloc(0);
  if (bytes === TOO_LARGE) return `it is larger than ${MAX_BYTES / MEBIBYTE} MiB.`;
  const line = undecodableLine(bytes);
  if (line !== undefined) return `line ${line} is not valid UTF-8.`;
  const file = parseSignatureFile(path, toText(bytes));
  if (!file) return 'it is not a file that `agent-gate approve` or `waive` wrote.';
  const { signature, ...statement } = file;
  return pathOf(statement) === path ? { path, statement, signature } : 'it was edited or renamed after it was signed.';
}

/** Checks a signature. Returns the reason, as a string, if it does not count. */
async function verify(change: Change, { path, statement, signature }: SignatureFile): Promise<{ by: string } | string> {
  if (await wasUsedBefore(change, path)) return 'it was already used for an earlier change.';
  const signers = await readSigners(change);
  const by = await signerOf(change, signers, statement, signature);
  if (by) return { by };
  return `no key in the base's ${SIGNERS_FILE} signed it.${undecodableSignersHint(signers)}`;
}

export async function readSignatures(change: Change, paths: readonly string[]): Promise<FoundApprovals> {
  const files: SignatureFile[] = [];
  const approvals: Approval[] = [];
  const waivers: Waiver[] = [];
  const notes: string[] = [];
  for (const path of paths.filter((candidate) => candidate.endsWith('.json'))) {
    const result = await readSignatureFile(change, path);
    if (typeof result === 'string') notes.push(`${path} does not count: ${result}`);
    else files.push(result);
  }
  // The merge of a long-lived branch brings many, and each takes several processes to verify.
  const newestFirst = files.sort((a, b) => (a.statement.signed < b.statement.signed ? 1 : -1));
  for (const file of newestFirst.slice(0, MAX_FILES).reverse()) {
    const result = await verify(change, file);
    const { approves, waives, reason = '' } = file.statement;
    if (typeof result === 'string') notes.push(`${file.path} does not count: ${result}`);
    else if (waives) waivers.push({ ...result, codes: waives.map(({ code }) => code), reason });
    else approvals.push({ ...result, codes: approves.map(({ code }) => code) });
  }
  if (files.length > MAX_FILES) {
    notes.push(
      `The change adds ${files.length} signatures, and only the newest ${MAX_FILES} count. ` +
        '`agent-gate approve` signs all that is still open in one.',
    );
  }
  return { approvals, waivers, notes };
}

/** Signs with `key`, an absolute path. A signature that the gate would not accept is refused. */
export async function sign(
  change: Change,
  key: string,
  content: SignedContent,
): Promise<{ readonly path: string; readonly text: string; readonly by: string }> {
  const statement: Statement = { version: 1, signed: new Date().toISOString(), ...content };
  const { exitCode, stdout, stderr } = await runKeygen(change, ['sign', '-f', key, '-n', NAMESPACE], statement);
  if (exitCode !== 0) throw new GateError(`ssh-keygen could not sign with ${key}: ${stderr}`);
  const signature = stdout.toString().replaceAll('\r\n', '\n');
  const signers = await readSigners(change);
  const by = await signerOf(change, signers, statement, signature);
  if (!by) {
    throw new GateError(
      `${SIGNERS_FILE} on ${change.base.name} does not allow the key ${key}, so its signature would not count. ` +
        `Use a listed key, or add a line "NAME KEY-TYPE KEY" there in a change of its own.${undecodableSignersHint(signers)}`,
    );
  }
  return { path: pathOf(statement), text: `${JSON.stringify({ ...statement, signature }, null, 2)}\n`, by };
}
