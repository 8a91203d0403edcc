import { join } from 'node:path';
import { GateError } from '../model/error.ts';
import { didYouMean } from '../model/suggest.ts';
import { shellWord } from '../model/text.ts';
import { readText } from '../system/files.ts';
import { linesOf } from './client.ts';
import type { Repository } from './repository.ts';

/** A commit under the name that users know it by. Before the first commit there is only the name. */
export interface Revision {
  readonly name: string;
  readonly commit?: string;
}

interface Ref {
  readonly commit: string;
  readonly target: string;
  readonly upstream: string;
}

const LOCAL = 'refs/heads/';
const REMOTE = 'refs/remotes/';

/** `origin/main` for `refs/remotes/origin/main`. */
function shortName(ref: string): string {
  const prefix = [LOCAL, REMOTE].find((namespace) => ref.startsWith(namespace)) ?? '';
  return ref.slice(prefix.length);
}

/** `main` for `refs/heads/main` and for `refs/remotes/origin/main`. */
function branchName(ref: string): string {
  const name = shortName(ref);
  return ref.startsWith(REMOTE) ? name.slice(name.indexOf('/') + 1) : name;
}

/** The git setting that names a branch's base. GitHub's CLI opens a pull request against it too. */
export function baseSettingOf(branch: string | undefined): string {
  return `branch.${branch}.gh-merge-base`;
}

/** Local and remote-tracking branches, and which of them a change is measured from. */
export class Branches {
  readonly #repository: Repository;
  readonly #refs: ReadonlyMap<string, Ref>;
  readonly #checkedOut?: string;

  private constructor(repository: Repository, refs: ReadonlyMap<string, Ref>, checkedOut?: string) {
    this.#repository = repository;
    this.#refs = refs;
    this.#checkedOut = checkedOut;
  }

  static async read(repository: Repository): Promise<Branches> {
    const format = '--format=%(refname) %(objectname) %(symref) %(upstream) %(HEAD)';
    const refs = new Map<string, Ref>();
    let checkedOut: string | undefined;
    for (const line of linesOf(await repository.git(['for-each-ref', format, LOCAL, REMOTE]))) {
      const [name = '', commit = '', target = '', upstream = '', mark] = line.split(' ');
      refs.set(name, { commit, target, upstream });
      if (mark === '*') checkedOut = name;
    }
    return new Branches(repository, refs, checkedOut);
  }

  /** The checked-out branch: also one that has no commit yet, or is being rebased. */
  get current(): string | undefined {
    if (this.#checkedOut) return branchName(this.#checkedOut);
    const files = ['HEAD', 'rebase-merge/head-name', 'rebase-apply/head-name'];
    const texts = files.map((file) => readText(join(this.#repository.gitDir, file)));
    return /refs\/heads\/(.+)/.exec(texts.join('\n'))?.[1];
  }

  /** The branch that a user means by `revision`, if it is one. */
  nameOf(revision: string): string | undefined {
    const ref = this.#named(revision);
    return ref && branchName(this.#refs.get(ref)?.target || ref);
  }

  localTip(branch: string): string | undefined {
    return this.#refs.get(LOCAL + branch)?.commit;
  }

  /** Of every local and remote-tracking branch. */
  tips(): Required<Revision>[] {
    return [...this.#refs].flatMap(([ref, { commit, target }]) => (target ? [] : { name: branchName(ref), commit }));
  }

  /** Finds the commit for what a user typed after `--base` or `--head`. A branch wins over a tag of the same name. */
  async resolve(revision: string): Promise<Required<Revision>> {
    const ref = this.#named(revision);
    if (ref) return { name: revision, commit: this.#refs.get(ref)?.commit ?? '' };
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`];
    const [commit] = linesOf(await this.#repository.git(args, { answers: [1, 128] }));
    if (commit && /^[0-9a-f]+$/.test(commit)) return { name: revision, commit };
    const tracking = this.#remoteFirst(revision)?.slice(REMOTE.length);
    const hint = tracking
      ? ` Did you mean "${tracking}"?`
      : didYouMean(revision, [...this.#refs.keys()].map(shortName));
    throw new GateError(`"${revision}" is no branch or commit here.${hint} Check the name, or fetch it first.`);
  }

  /** What git's settings name as the base of `branch`. */
  async chosenBaseOf(branch: string | undefined): Promise<string | undefined> {
    // Starting git costs more than looking whether the repository's settings could hold the key at all.
    const settings = readText(join(this.#repository.commonDir, 'config'))?.toLowerCase() ?? '';
    const mayBeSet = ['gh-merge-base', 'include', 'worktreeconfig'].some((word) => settings.includes(word));
    return mayBeSet ? this.#setting(baseSettingOf(branch)) : undefined;
  }

  /** A branch is often cut from commits of its parent that are not pushed yet. So the copy that has more of it counts. */
  async #nearestCopy(parent: string, branch: string | undefined): Promise<string | undefined> {
    const [remote, local, tip] = [this.#remoteFirst(parent), this.localTip(parent), this.localTip(branch ?? '')];
    if (!remote || !local || !tip || parent === branch) return remote ?? this.#named(parent);
    const ownCommits = async (ref: string): Promise<number> =>
      Number(linesOf(await this.#repository.git(['rev-list', '--count', tip, `^${ref}`, '--']))[0]);
    const isLocalNearer =
      local !== this.#refs.get(remote)?.commit && (await ownCommits(local)) < (await ownCommits(remote));
    return isLocalNearer ? LOCAL + parent : remote;
  }

  /** The branch that work on `branch` is merged into, as a full ref name. */
  async targetOf(branch: string | undefined): Promise<string | undefined> {
    const chosen = await this.chosenBaseOf(branch);
    if (chosen) {
      const ref = await this.#nearestCopy(chosen, branch);
      if (ref || chosen === branch) return ref ?? LOCAL + chosen;
      const key = baseSettingOf(branch);
      throw new GateError(
        `Git's ${key} is "${chosen}", which is no branch here. Fetch it or, if it is merged, run \`git config --unset ${shellWord(key)}\`.`,
      );
    }
    const remoteDefault = this.#refs.get(this.#remoteFirst('HEAD') ?? '')?.target;
    if (remoteDefault && this.#refs.has(remoteDefault)) return remoteDefault;
    const usual = this.#firstOf(['main', 'master']);
    if (usual) return usual;
    const configured = await this.#setting('init.defaultBranch');
    return this.#firstOf([configured ?? '']);
  }

  /** Whether `branch` is the one that others are merged into. */
  async isBase(branch: string): Promise<boolean> {
    return branchName((await this.targetOf(branch)) ?? '') === branch;
  }

  /** The base of `branch` when the user names none. `tip` is what a push would replace on the remote. */
  async defaultBase(branch: string | undefined, tip?: string): Promise<Revision> {
    const target = await this.targetOf(branch);
    if (target && branchName(target) !== branch) return this.#revision(target);
    if (!target && (this.#refs.size > 0 || (await this.#repository.findCommit('HEAD')))) {
      throw new GateError(
        'Could not tell which branch this work is merged into: there is no remote default, main or master. ' +
          'Pass `--base BRANCH`, or settle it with `git remote set-head origin --auto` or ' +
          '`git config init.defaultBranch BRANCH`.',
      );
    }
    if (tip) return { name: `the remote's ${branch}`, commit: tip };
    const upstream = this.#refs.get(LOCAL + branch)?.upstream ?? '';
    if (this.#refs.has(upstream)) return this.#revision(upstream);
    if (branch !== this.current && target) return this.#revision(target);
    return { name: 'HEAD', commit: await this.#repository.findCommit('HEAD') };
  }

  async #setting(key: string): Promise<string | undefined> {
    return linesOf(await this.#repository.git(['config', '--get', key], { answers: [1] }))[0];
  }

  /** A ref for one of `names`, remote-tracking first. */
  #firstOf(names: readonly string[]): string | undefined {
    const candidates = [...names.map((name) => this.#remoteFirst(name)), ...names.map((name) => LOCAL + name)];
    return candidates.find((ref) => ref && this.#refs.has(ref));
  }

  #revision(ref: string): Revision {
    return { name: shortName(ref), commit: this.#refs.get(ref)?.commit };
  }

  #named(revision: string): string | undefined {
    return [revision, LOCAL + revision, REMOTE + revision].find((ref) => this.#refs.has(ref));
  }

  /** A remote-tracking ref for `name`: origin's, else another remote's. */
  #remoteFirst(name: string): string | undefined {
    const origin = `${REMOTE}origin/${name}`;
    if (this.#refs.has(origin)) return origin;
    return [...this.#refs.keys()].find((ref) => ref.startsWith(REMOTE) && branchName(ref) === name);
  }
}
