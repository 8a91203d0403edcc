// The files under approvals/: SSH signatures over a list of codes.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import validate from '../../../schemas/approval.json?validator';
import type { Change } from '../../git/change.ts';
import { linesOf } from '../../git/client.ts';
import type { Grant, Grants } from '../../model/approval.ts';
import { canonical } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { APPROVALS_FOLDER, SIGNERS_FILE } from '../../model/layout.ts';
import { refuseNewer } from '../../model/schema.ts';
import { codeOf } from '../../rules/codes.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { type Captured, capture } from '../../system/spawn.ts';

export interface Subject {
  readonly code: string;
  readonly what: string;
}

interface Statement {
  readonly version: 1;
  readonly signed: string;
  readonly approves: readonly Subject[];
}

/** Keeps a signature made for git, or for anything else, from passing as an approval. */
const NAMESPACE = 'agent-gate';
const MOST_FILES = 100;
const MOST_CHARACTERS = 8 << 20;

/** The name follows from what is signed, so an old approval cannot come back under a new one. */
function pathOf(statement: Statement): string {
  return `${APPROVALS_FOLDER}/${codeOf(statement)}.json`;
}

function keygen({ repository }: Change, args: readonly string[], statement: Statement): Promise<Captured> {
  const options = { cwd: repository.scratch, env: gitEnvironment(), input: canonical(statement) };
  return capture(['ssh-keygen', '-Y', ...args], options);
}

/** Who made the signature, if it is sound and the base's signers list them. */
async function signerOf(change: Change, statement: Statement, signature: string): Promise<string | undefined> {
  const { scratch } = change.repository;
  writeFileSync(join(scratch, 'signers'), (await change.authority.text(SIGNERS_FILE)) ?? '');
  writeFileSync(join(scratch, 'signature'), signature);
  const files = ['-f', 'signers', '-s', 'signature'];
  for (const principal of linesOf(await keygen(change, ['find-principals', ...files], statement))) {
    const { exitCode } = await keygen(change, ['verify', ...files, '-n', NAMESPACE, '-I', principal.trim()], statement);
    if (exitCode === 0) return principal.trim();
  }
  return undefined;
}

async function hasLanded({ repository, base, authority }: Change, path: string): Promise<boolean> {
  if (await authority.entry(path)) return true;
  const history = base.commit && (await repository.git(['rev-list', '-1', '--full-history', base.commit, '--', path]));
  return Boolean(history && history.stdout.length > 0);
}

function parse(path: string, text: string): (Statement & { readonly signature: string }) | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  refuseNewer(path, data);
  return validate(data) ? (data as Statement & { signature: string }) : undefined;
}

/** The grant in a file, or why there is none. */
async function readSignature(change: Change, path: string): Promise<Grant | string> {
  const text = (await change.head.text(path)) ?? '';
  const file = text.length <= MOST_CHARACTERS ? parse(path, text) : undefined;
  if (!file) return 'it is not a file that `agent-gate approve` wrote';
  const { signature, ...statement } = file;
  if (pathOf(statement) !== path) return 'it was edited or renamed after it was signed';
  if (await hasLanded(change, path)) return 'it was already used for an earlier change';
  const by = await signerOf(change, statement, signature);
  if (by) return { by, codes: statement.approves.map(({ code }) => code) };
  return `no key in the base's ${SIGNERS_FILE} signed it`;
}

export async function readSignatures(change: Change, paths: readonly string[]): Promise<Grants> {
  if (paths.length > MOST_FILES) {
    throw new GateError(`The change adds more than ${MOST_FILES} files to ${APPROVALS_FOLDER}. Delete the older ones.`);
  }
  const grants: Grant[] = [];
  const notes: string[] = [];
  for (const path of paths.filter((one) => one.endsWith('.json'))) {
    const found = await readSignature(change, path);
    if (typeof found === 'string') notes.push(`${path} does not count: ${found}.`);
    else grants.push(found);
  }
  return { grants, notes };
}

/** Signs with `key`, an absolute path. A signature that the gate would not honour is refused. */
export async function sign(
  change: Change,
  key: string,
  approves: readonly Subject[],
): Promise<{ readonly path: string; readonly text: string; readonly by: string }> {
  const statement: Statement = { version: 1, signed: new Date().toISOString(), approves };
  const { exitCode, stdout, stderr } = await keygen(change, ['sign', '-f', key, '-n', NAMESPACE], statement);
  if (exitCode !== 0) throw new GateError(`ssh-keygen could not sign with ${key}: ${stderr}`);
  const signature = stdout.toString().replaceAll('\r\n', '\n');
  const by = await signerOf(change, statement, signature);
  if (!by) {
    throw new GateError(
      `${SIGNERS_FILE} on ${change.base.name} does not allow the key ${key}, so its signature would not count. ` +
        'Use a listed key, or add a line "NAME KEY-TYPE KEY" there in a change of its own.',
    );
  }
  return { path: pathOf(statement), text: `${JSON.stringify({ ...statement, signature }, null, 2)}\n`, by };
}
