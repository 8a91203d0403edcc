import { join } from 'node:path';
import { formatLock, termsOf } from '../contract/lock.ts';
import { contractNames, onDisk } from '../contract/on-disk.ts';
import { readPolicy } from '../contract/policy.ts';
import { readVersion } from '../contract/version.ts';
import { type Change, readChange } from '../git/change.ts';
import { withRepository } from '../git/repository.ts';
import { requireCheckedOut } from '../git/sparse.ts';
import { testFiles } from '../languages/test-files.ts';
import { type Contract, type Lock, type Pin, suitesOf } from '../model/contract.ts';
import { sha256 } from '../model/digest.ts';
import { GateError } from '../model/error.ts';
import { globs, isExclusion } from '../model/glob.ts';
import { contractFiles, contractNameOf, lockFile, NAME_PATTERN, suiteFile } from '../model/layout.ts';
import { DEFAULT_POLICY } from '../model/policy.ts';
import { describeProblems } from '../model/problem.ts';
import { didYouMean } from '../model/suggest.ts';
import { mayChange, mayUpdate } from '../rules/may-change.ts';
import { writeAtomically } from '../system/atomic-write.ts';
import { adoptParentAsBase, rememberBase } from './base.ts';

export interface FreezeResult {
  readonly name: string;
  readonly path: string;
  readonly contract: Contract;
  readonly lock: Lock;
  readonly outcome: 'frozen' | 'unchanged' | 'amended';
  /** What became of the branch's base. */
  readonly notes: readonly string[];
}

async function pinnedPaths(change: Change, contract: Contract, path: string): Promise<string[]> {
  const files = contract.frozen.length > 0 ? await change.head.list() : [];
  const all = files.filter(({ kind }) => kind !== 'submodule').map((file) => file.path);
  const idle = contract.frozen.find((pattern) => !isExclusion(pattern) && !all.some(globs([pattern])));
  if (idle !== undefined) {
    const hint = didYouMean(idle, all);
    throw new GateError(`${path}: \`tests.frozen\` has "${idle}", which matches no file that git would commit.${hint}`);
  }
  const isTestFile = testFiles((await readPolicy(change.authority)).value ?? DEFAULT_POLICY);
  const isFree = (file: string): boolean => [mayChange, mayUpdate].some((list) => list(contract)(file));
  const written = change.files.filter(
    (file) => file.after && file.after.kind !== 'submodule' && isTestFile(file.path) && !isFree(file.path),
  );
  const excluded = contract.frozen.filter(isExclusion);
  return [
    ...new Set([
      ...all.filter(globs(contract.frozen)),
      ...written.map((file) => file.path).filter(globs(['**', ...excluded])),
    ]),
  ];
}

async function pinOf({ head, fork }: Change, path: string): Promise<[string, Pin]> {
  const [content, base] = await Promise.all([head.bytes(path), fork.entry(path)]);
  return [path, { sha256: sha256(content ?? ''), base: base?.id }];
}

async function suiteHash({ head }: Change, suite: string): Promise<[string, string]> {
  const content = await head.bytes(suiteFile(suite));
  if (content) return [suite, sha256(content)];
  throw new GateError(`There is no hidden suite "${suite}". Create it with \`agent-gate vault add ${suite} FILE…\`.`);
}

/** Writes the lock of a contract as it is on disk. `typed` is its name or its path. */
export function freeze(cwd: string, typed: string, base?: string): Promise<FreezeResult> {
  return withRepository(cwd, async (repository) => {
    const { root } = repository;
    const name = contractNameOf(typed.replaceAll('\\', '/').replace(/^.*(?=\.agent-gate\/)/, '')) ?? typed;
    if (NAME_PATTERN.test(name)) await requireCheckedOut(root, [...contractFiles(name), lockFile(name)]);
    const names = contractNames(root);
    const version = names.includes(name) ? await readVersion(onDisk(root), name) : undefined;
    if (!version?.hasContract) {
      throw new GateError(`There is no contract "${name}".${didYouMean(name, names)} \`agent-gate plan\` writes one.`);
    }
    const { path, contract, problems } = version;
    if (!contract)
      throw new GateError(
        describeProblems(
          path,
          problems.filter((problem) => problem.path === path),
        ),
      );

    const notes = base === undefined ? [] : await rememberBase(repository, base);
    if (base === undefined && !version.lock) notes.push(...(await adoptParentAsBase(repository, name)));
    const change = await readChange(repository, { base });
    const ignored = await repository.git(['check-ignore', '--', path, lockFile(name)], { answers: [1] });
    if (ignored.exitCode === 0) {
      throw new GateError(`Git ignores ${path} or its lock, so it would govern nothing. Take it out of .gitignore.`);
    }
    const pins = (await pinnedPaths(change, contract, path)).map((pinned) => pinOf(change, pinned));
    const lock: Lock = {
      version: 1,
      contract: contract.digest,
      tests: Object.fromEntries(await Promise.all(pins)),
      vaults: Object.fromEntries(await Promise.all(suitesOf(contract).map((suite) => suiteHash(change, suite)))),
    };
    if (version.lock && termsOf(version.lock) === termsOf(lock))
      return { name, path, contract, lock, outcome: 'unchanged', notes };
    writeAtomically(join(root, lockFile(name)), formatLock(lock));
    return { name, path, contract, lock, outcome: version.lock ? 'amended' : 'frozen', notes };
  });
}
