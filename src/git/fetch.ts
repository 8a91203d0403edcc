// Brings in the history that a CI checkout lacks.
import { GateError, messageOf } from '../model/error.ts';
import { gitEnvironment } from '../system/environment.ts';
import { type Git, gitClient, linesOf } from './client.ts';
import { LFS_ATTRIBUTE } from './lfs.ts';
import { locate } from './repository.ts';
import { requireRecentGit } from './version.ts';

/** The repository that a change is to be merged into. */
export interface Upstream {
  /** Such as https://github.com. The token is sent nowhere else. */
  readonly server: string;
  /** OWNER/NAME. */
  readonly repository: string;
  readonly token?: string;
}

const FIRST_DEPTH = 50;
const LATER_DEPTH = 1000;
const SILENCE_MS = 300_000;
/** The cause of a failure, among the lines that show a fetch's progress. */
const GIT_ERROR_LINE = /\b(?:fatal|error): .*/;
/** Of git's own variables, a fetch keeps those that say how to reach the server and which settings to read. */
function isKeptForFetch(variable: string): boolean {
  if (variable === 'SSH_ASKPASS') return false;
  if (!variable.startsWith('GIT_')) return true;
  return variable.startsWith('GIT_SSL_') || variable === 'GIT_CONFIG_NOSYSTEM' || variable === 'GIT_CONFIG_GLOBAL';
}

function fetchClient(root: string, authorization: Record<string, string>): Git {
  const inherited = Object.entries(gitEnvironment()).filter(([name]) => isKeptForFetch(name));
  return gitClient(root, { ...Object.fromEntries(inherited), ...authorization, GIT_TERMINAL_PROMPT: '0' }, SILENCE_MS);
}

/** The token goes into the environment, where other users of the machine cannot read it, and into no file. */
function authorizationFor({ server, token }: Upstream): Record<string, string> {
  if (!token) return {};
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
    GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  };
}

/** A workflow may have checked out the contributor's fork, whose branches must not pass for ours. */
function isOtherRepository(url: string, { server, repository }: Upstream): boolean {
  const name = /[:/]([^:/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1];
  return url.includes(new URL(server).hostname) && name?.toLowerCase() !== repository.toLowerCase();
}

export class Remote {
  /** What had to be taken from the checkout as it was. */
  readonly notes: string[] = [];
  readonly #git: Git;
  readonly #fetcher: Git;
  readonly #source: string;

  private constructor(git: Git, remote: Git, source: string) {
    this.#git = git;
    this.#fetcher = remote;
    this.#source = source;
  }

  static async open(cwd: string, upstream: Upstream): Promise<Remote> {
    await requireRecentGit(cwd);
    const { root } = await locate(cwd);
    const git = gitClient(root, { ...gitEnvironment(), GIT_NO_REPLACE_OBJECTS: '1' });
    const setting = async (...query: string[]): Promise<string> =>
      linesOf(await git(['config', ...query], { answers: [1] })).join('\n');
    const home = `${upstream.server}/${upstream.repository}`;
    const origin = await setting('--get', 'remote.origin.url');
    // GitHub refuses a request with two credentials.
    const persisted = /^authorization:/im.test(await setting('--get-urlmatch', 'http.extraheader', home));
    const remote = fetchClient(root, persisted ? {} : authorizationFor(upstream));
    return new Remote(git, remote, isOtherRepository(origin, upstream) ? home : 'origin');
  }

  /** The commit that a branch is at now. */
  async tip(branch: string): Promise<string> {
    const ref = `refs/remotes/${this.#source === 'origin' ? 'origin' : 'agent-gate'}/${branch}`;
    const failure = await this.#fetch(FIRST_DEPTH, `+refs/heads/${branch}:${ref}`);
    const commit = await this.#find(ref);
    if (!commit) throw this.#couldNotFetch(`the branch ${branch}`, failure);
    if (failure) this.notes.push(`${branch} could not be fetched, so the checkout's copy of it was used: ${failure}`);
    return commit;
  }

  /** The commit that an object id stands for. */
  async commit(id: string): Promise<string> {
    const failure = (await this.#find(id)) ? undefined : await this.#fetch(FIRST_DEPTH, id);
    const commit = await this.#find(id);
    if (!commit) throw this.#couldNotFetch(`commit ${id}`, failure);
    return commit;
  }

  /** Fetches until nothing that lies between the two commits is missing. If `folder` changed there, fetches all. */
  async connect(base: string | undefined, head: string, folder: string): Promise<void> {
    const ends = base ? [base, head] : [head];
    const range = ends.join('...');
    const listsCommit = async (...args: string[]): Promise<boolean> =>
      linesOf(await this.#git(['rev-list', '-1', ...args])).length > 0;
    for (const depth of [FIRST_DEPTH, LATER_DEPTH, 'all'] as const) {
      if (!(await this.#isShallow())) return;
      // A merge base alone proves little: behind a cut on either side there may be a nearer one.
      const isCut = await listsCommit('--max-parents=0', range, '--');
      if (!isCut && !(await listsCommit('--right-only', range, '--', folder))) return;
      const failure = await this.#fetch(depth, ...ends);
      if (failure) throw this.#couldNotFetch('the history of the change', failure);
    }
  }

  /** Fetches the content of the Git LFS files that a check of `head` can come across. The checkout has no credentials for it. */
  async fetchLargeFiles(base: string | undefined, head: string): Promise<void> {
    const attributes = await this.#git(['grep', '-qF', LFS_ATTRIBUTE, head, '--', '*.gitattributes'], { answers: [1] });
    if (attributes.exitCode !== 0 || process.env.GIT_LFS_SKIP_SMUDGE === '1') return;
    const forks = base ? linesOf(await this.#git(['merge-base', base, head], { answers: [1] })) : [];
    await this.#fetcher(['lfs', 'fetch', this.#source, head, ...forks]).catch(() =>
      this.notes.push('The content of some Git LFS files could not be fetched, so commands saw their pointers.'),
    );
  }

  async #isShallow(): Promise<boolean> {
    return linesOf(await this.#git(['rev-parse', '--is-shallow-repository']))[0] === 'true';
  }

  async #find(name: string): Promise<string | undefined> {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return linesOf(await this.#git(args, { answers: [1, 128] }))[0];
  }

  /** Tries twice. Returns what went wrong, or undefined if it worked. */
  async #fetch(depth: number | 'all', ...refspecs: string[]): Promise<string | undefined> {
    // A depth would make a full clone shallow.
    const depthOption = (await this.#isShallow()) ? [depth === 'all' ? '--unshallow' : `--depth=${depth}`] : [];
    const options = ['--progress', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
    const attempt = (): Promise<unknown> =>
      this.#fetcher(['fetch', ...options, ...depthOption, this.#source, ...refspecs]);
    try {
      await attempt().catch(attempt);
      return undefined;
    } catch (error) {
      const message = messageOf(error);
      return GIT_ERROR_LINE.exec(message)?.[0] ?? message.trim();
    }
  }

  #couldNotFetch(what: string, failure = 'it is no commit'): GateError {
    return new GateError(
      `Could not fetch ${what} from ${this.#source}: ${failure}\n` +
        'If it still exists, give the job `contents: read`, or check out with `fetch-depth: 0`.',
    );
  }
}
