import { contractNames, onDisk } from '../../contract/on-disk.ts';
import { readVersion } from '../../contract/version.ts';
import { requireCheckedOut } from '../../git/sparse.ts';
import { toText } from '../../model/decode.ts';
import { sha256 } from '../../model/digest.ts';
import { GateError } from '../../model/error.ts';
import { CONTRACTS_FOLDER, VAULT_FOLDER } from '../../model/layout.ts';
import { projectRoot } from '../../system/project-root.ts';
import { contentsOf } from '../../vault/contents.ts';
import { findKey } from '../../vault/keys.ts';
import { readSealed, suiteNames } from '../../vault/store.ts';
import { openSuite } from '../../vault/suite.ts';

/** Described for users in schemas/vault-list.json. */
export interface ListedSuite {
  readonly name: string;
  readonly tasks: readonly { contract: string; id: string; lock: 'matches' | 'differs' | 'none' }[];
  /** Why it cannot be opened here. */
  readonly locked?: string;
  readonly files?: number;
  readonly tests?: number;
  readonly revealed?: {
    readonly command?: string;
    readonly files: readonly string[];
    readonly tests: readonly { number: number; path: string; title: string }[];
  };
}

async function inside(name: string, sealed: Buffer, reveal: boolean): Promise<Partial<ListedSuite>> {
  try {
    const suite = await openSuite(name, sealed, await findKey());
    const { tests } = await contentsOf(suite);
    const revealed = {
      command: suite.command,
      files: suite.files.map(({ path }) => path),
      tests: tests.map(({ number, path, titles }) => ({ number, path, title: titles.join(' > ') })),
    };
    return { files: suite.files.length, tests: tests.length, revealed: reveal ? revealed : undefined };
  } catch (error) {
    if (error instanceof GateError) return { locked: error.message };
    throw error;
  }
}

/** The suites on disk, or those named. It needs a key only to look inside them. */
export async function listSuites(cwd: string, names: readonly string[], reveal: boolean): Promise<ListedSuite[]> {
  const root = projectRoot(cwd);
  await requireCheckedOut(root, [VAULT_FOLDER, CONTRACTS_FOLDER], 'The list would be incomplete.');
  const versions = await Promise.all(
    contractNames(root).map(async (name) => ({ ...(await readVersion(onDisk(root), name)), name })),
  );
  const listed: ListedSuite[] = [];
  for (const name of names.length > 0 ? names : suiteNames(root)) {
    const sealed = readSealed(root, name);
    // A lock has the hash of the file as git stores it, which may not be with the line ends that it has on disk.
    const hashes = [sha256(sealed), sha256(toText(sealed))];
    const tasks = versions.flatMap(({ name: contract, contract: terms, lock }) => {
      const state = !lock ? 'none' : hashes.includes(lock.vaults[name] ?? '') ? 'matches' : 'differs';
      const users = (terms?.tasks ?? []).filter(({ blind }) => blind?.suite === name);
      return users.map(({ id }) => ({ contract, id, lock: state }) as const);
    });
    listed.push({ name, tasks, ...(await inside(name, sealed, reveal)) });
  }
  return listed;
}
