// The terms that the guard holds writes to. It runs before every tool, so they are only worked out again when a ref,
// git's settings or a contract has changed.
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { version } from '../../../package.json';
import { directGitClient, type Git, linesOf } from '../../git/client.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { globs } from '../../model/glob.ts';
import { APPROVALS_FOLDER, CONTRACTS_FOLDER } from '../../model/layout.ts';
import type { Policy } from '../../model/policy.ts';
import { gitEnvironment } from '../../system/environment.ts';
import { namesIn } from '../../system/files.ts';
import { keepNote, recallNote } from '../state.ts';
import type { Supervision } from '../supervised.ts';

export interface GuardTerms {
  readonly policy: Policy;
  readonly contracts: readonly ActiveContract[];
  /** The merge base. */
  readonly fork?: string;
}

export interface GuardContext extends GuardTerms {
  readonly root: string;
  readonly git: Git;
}

/** Where the refs, git's settings and the contracts stand. */
export interface Refs {
  readonly root: string;
  readonly git: Git;
  readonly gitDir: string;
  readonly supervision: Supervision;
  /** Differs once any of them has changed. */
  readonly key: string;
}

export function stamp(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${path} ${stats?.size} ${stats?.ctimeMs}`;
}

/** JSON drops a task's matcher. */
function revived(governing: ActiveContract): ActiveContract {
  const tasks = governing.contract.tasks.map((task) => ({ ...task, inScope: globs(task.scope) }));
  return { ...governing, contract: { ...governing.contract, tasks } };
}

/** Nothing where `root` is not a repository. */
export async function readRefs(root: string, supervision: Supervision = {}): Promise<Refs | undefined> {
  const git = directGitClient(root, gitEnvironment());
  const where = ['--absolute-git-dir', '--git-common-dir'];
  const refs = ['--branches', '--remotes', 'HEAD', '--symbolic-full-name', 'HEAD'];
  // Before the first commit this fails, having printed the folders.
  const lines = linesOf(await git(['rev-parse', ...where, ...refs], { answers: [128] }));
  const [gitDir, commonDir = ''] = lines;
  if (gitDir === undefined) return undefined;

  const files = [CONTRACTS_FOLDER, APPROVALS_FOLDER].flatMap((folder) =>
    namesIn(join(root, folder)).map((name) => join(root, folder, name)),
  );
  const watched = [...files, resolve(root, commonDir, 'config')];
  const key = JSON.stringify([version, supervision, lines, watched.map(stamp)]);
  return { root, git, gitDir, supervision, key };
}

/** `alreadyRead` spares reading the terms, where they are not stored yet. */
export async function termsAt({ root, gitDir, supervision, key }: Refs, alreadyRead?: GuardTerms): Promise<GuardTerms> {
  const known = recallNote<GuardTerms>(gitDir, 'guard-terms', key);
  if (known) return { ...known, contracts: known.contracts.map(revived) };
  const terms = alreadyRead ?? (await (await import('./read-terms.ts')).readGuardTerms(root, supervision));
  keepNote(gitDir, 'guard-terms', key, terms);
  return terms;
}

/** Nothing where `root` is not a repository. */
export async function readGuardContext(root: string, supervision?: Supervision): Promise<GuardContext | undefined> {
  const refs = await readRefs(root, supervision);
  return refs && { ...(await termsAt(refs)), root, git: refs.git };
}
