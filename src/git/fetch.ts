// Brings in the history that a CI checkout lacks. This is the only git call of the gate's that uses the network.
import { type SimpleGit, simpleGit } from 'simple-git';
import { GateError, messageOf } from '../model/error.ts';
import { gitEnvironment } from '../system/environment.ts';
import { type Git, gitClient, linesOf } from './client.ts';
import { locate } from './repository.ts';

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
/** simple-git refuses an environment that has these. */
const GUARDED = /^(GIT_(?!SSL_|CONFIG_(NOSYSTEM|GLOBAL)$).*|EDITOR|VISUAL|PAGER|PREFIX|SSH_ASKPASS)$/i;

function fetcher(root: string, authorization: Record<string, string>): SimpleGit {
  const inherited = Object.entries(gitEnvironment()).filter(([name]) => !GUARDED.test(name));
  const env = { ...Object.fromEntries(inherited), ...authorization, GIT_TERMINAL_PROMPT: '0' };
  return simpleGit({
    baseDir: root,
    allowEnvironment: Object.keys(env),
    unsafe: { allowUnsafeConfigEnvCount: true, allowUnsafeConfigPaths: true },
    completion: { onClose: true, onExit: false },
    timeout: { block: SILENCE_MS },
    // By default, a git that fails or is killed without a word counts as a success.
    errors: (error, { exitCode }) => error ?? (exitCode === 0 ? undefined : Buffer.from(`exit code ${exitCode}`)),
  }).env(env);
}

/** In the environment, where other users of the machine cannot read it, and not in any file. */
function authorizationFor({ server, token }: Upstream): Record<string, string> {
  if (!token) return {};
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${server}/.extraheader`,
    GIT_CONFIG_VALUE_0: `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`,
  };
}

/** A workflow may have checked out the contributor's fork, whose branches must not pass for ours. */
function isAnother(url: string, { server, repository }: Upstream): boolean {
  const name = /[:/]([^:/]+\/[^/]+?)(?:\.git)?\/?$/.exec(url)?.[1];
  return url.includes(new URL(server).hostname) && name?.toLowerCase() !== repository.toLowerCase();
}

export class Remote {
  /** What had to be taken from the checkout as it was. */
  readonly notes: string[] = [];
  readonly #git: Git;
  readonly #fetcher: SimpleGit;
  readonly #source: string;

  private constructor(git: Git, remote: SimpleGit, source: string) {
    this.#git = git;
    this.#fetcher = remote;
    this.#source = source;
  }

  static async open(cwd: string, upstream: Upstream): Promise<Remote> {
    const { root } = await locate(cwd);
    const git = gitClient(root, { ...gitEnvironment(), GIT_NO_REPLACE_OBJECTS: '1' });
    const setting = async (...query: string[]): Promise<string> =>
      linesOf(await git(['config', ...query], { answers: [1] })).join('\n');
    const home = `${upstream.server}/${upstream.repository}`;
    const origin = await setting('--get', 'remote.origin.url');
    // GitHub refuses a request with two credentials.
    const persisted = /^authorization:/im.test(await setting('--get-urlmatch', 'http.extraheader', home));
    const remote = fetcher(root, persisted ? {} : authorizationFor(upstream));
    return new Remote(git, remote, isAnother(origin, upstream) ? home : 'origin');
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
    const [ends, range] = base ? [[base, head], `${base}...${head}`] : [[head], head];
    const lists = async (...args: string[]): Promise<boolean> =>
      linesOf(await this.#git(['rev-list', '-1', ...args])).length > 0;
    for (const depth of [FIRST_DEPTH, LATER_DEPTH, 'all'] as const) {
      if (!(await this.#isShallow())) return;
      // A merge base alone proves little: behind a cut on either side there may be a nearer one.
      const isCut = await lists('--max-parents=0', range, '--');
      if (!isCut && !(await lists('--right-only', range, '--', folder))) return;
      const failure = await this.#fetch(depth, ...ends);
      if (failure) throw this.#couldNotFetch('the history of the change', failure);
    }
  }

  async #isShallow(): Promise<boolean> {
    return linesOf(await this.#git(['rev-parse', '--is-shallow-repository']))[0] === 'true';
  }

  async #find(name: string): Promise<string | undefined> {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return linesOf(await this.#git(args, { answers: [1, 128] }))[0];
  }

  /** Answers with what went wrong, if anything. */
  async #fetch(depth: number | 'all', ...refspecs: string[]): Promise<string | undefined> {
    // A depth would make a full clone shallow.
    const reach = (await this.#isShallow()) ? [depth === 'all' ? '--unshallow' : `--depth=${depth}`] : [];
    const options = ['--progress', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
    const attempt = (): Promise<string> => this.#fetcher.raw('fetch', ...options, ...reach, this.#source, ...refspecs);
    try {
      await attempt().catch(attempt);
      return undefined;
    } catch (error) {
      return /^(?:fatal|error): .*/m.exec(messageOf(error))?.[0] ?? messageOf(error).trim();
    }
  }

  #couldNotFetch(what: string, failure = 'it is no commit'): GateError {
    return new GateError(
      `Could not fetch ${what} from ${this.#source}: ${failure}\n` +
        'If it still exists, give the job `contents: read`, or check out with `fetch-depth: 0`.',
    );
  }
}
