// Finds the contracts that rule a change, and the version of each that is in force.
import { basename, resolve } from 'node:path';
import { termsOf } from '../../contract/lock.ts';
import { onDisk } from '../../contract/on-disk.ts';
import { firstSource, readSource } from '../../contract/source.ts';
import {
  type ContractVersion,
  type FrozenVersion,
  isFrozen,
  issuedTo,
  readVersion,
  versionOf,
} from '../../contract/version.ts';
import type { Change } from '../../git/change.ts';
import type { ActiveContract } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import type { Observation } from '../../model/finding.ts';
import { contractFiles, contractNameOf, lockFile } from '../../model/layout.ts';
import { describeProblems } from '../../model/problem.ts';
import { didYouMean } from '../../model/suggest.ts';
import { contractAmended, contractInvalid, contractModified, contractUnfrozen } from '../../rules/contract.ts';
import { pathWithin } from '../../system/files.ts';
import type { Candidates, ResolvedContract } from './find-contracts.ts';

type Identity = Pick<ActiveContract, 'name' | 'kind' | 'trust'>;

function resolved(
  identity: Identity,
  version: ContractVersion,
  observations: readonly Observation[],
): ResolvedContract {
  const { path, contract, lock } = version;
  const files = [path, lockFile(identity.name)];
  return { active: contract && { ...identity, path, contract, lock }, files, observations };
}

/** Holds head's version to the one in force, which `source` can restore. */
function compare(
  identity: Identity,
  inForce: ContractVersion,
  head: ContractVersion,
  source?: string,
): ResolvedContract {
  const { name } = identity;
  const terms = ({ contract, lock }: ContractVersion): string => `${contract?.digest} ${lock && termsOf(lock)}`;
  const renamed = (result: ResolvedContract): ResolvedContract => ({ ...result, files: [...result.files, head.path] });
  if (terms(head) === terms(inForce) && head.problems.length === 0) return renamed(resolved(identity, inForce, []));
  if (isFrozen(head) && inForce.contract) {
    const current: ActiveContract = {
      ...identity,
      trust: 'branch',
      path: head.path,
      contract: head.contract,
      lock: head.lock,
    };
    const amended = contractAmended(current, { contract: inForce.contract, lock: inForce.lock }, terms(head));
    return { active: current, files: [head.path, inForce.path, lockFile(name)], observations: [amended] };
  }
  const sameContract = head.contract?.digest === inForce.contract?.digest;
  const [path, deleted] = sameContract ? [lockFile(name), !head.hasLock] : [inForce.path, !head.hasContract];
  return renamed(resolved(identity, inForce, [contractModified(name, path, deleted, source)]));
}

function touches({ files }: Change, name: string): boolean {
  return files.some(({ path }) => contractNameOf(path) === name);
}

/** A contract that is on the base. */
async function fromBase(change: Change, identity: Identity): Promise<ResolvedContract> {
  const inForce = await readVersion(change.authority, identity.name);
  if (inForce.problems.length > 0) return resolved(identity, inForce, inForce.problems.map(contractInvalid));
  if (!touches(change, identity.name)) return resolved(identity, inForce, []);
  const head = await readVersion(change.head, identity.name);
  if (!head.hasContract && !head.hasLock) return { ...resolved(identity, inForce, []), retired: true };
  return compare(identity, inForce, head, change.base.commit);
}

async function firstFrozen(
  change: Change,
  name: string,
  commits: readonly string[],
): Promise<[FrozenVersion, string] | []> {
  for (const commit of commits) {
    const version = await readVersion(await change.repository.treeOf(commit), name);
    if (isFrozen(version)) return [version, commit];
  }
  return [];
}

/** A contract that the change adds. `commits` are those that hold a new version of it. */
async function fromBranch(
  change: Change,
  name: string,
  commits: readonly string[],
  named: boolean,
): Promise<ResolvedContract> {
  const identity: Identity = { name, kind: 'own', trust: 'branch' };
  const [first, commit] = await firstFrozen(change, name, commits);
  const head = await readVersion(change.head, name);
  if (first && first.contract.branches.length === 0) return compare(identity, first, head, commit);

  const invalid = head.problems.map(contractInvalid);
  const written = head.contract ?? first?.contract;
  // One that is being issued governs later changes, and to this one it is just a file of the gate's.
  if (!named && (written ? written.branches.length > 0 : !head.hasContract && !head.hasLock)) {
    return { files: [], observations: invalid };
  }
  if (invalid.length > 0 || isFrozen(head)) return resolved(identity, head, invalid);
  const finding = head.hasLock
    ? contractModified(name, head.path, !head.hasContract)
    : contractUnfrozen(name, head.path);
  return resolved(identity, head, [finding]);
}

async function issuedHere(change: Change, name: string, chosen: boolean): Promise<ResolvedContract[]> {
  const found = await firstSource(change.authority, contractFiles(name));
  const audience = found ? issuedTo(found) : 'nobody';
  if (chosen) {
    const issued = audience !== 'nobody';
    return [await fromBase(change, { name, kind: issued ? 'issued' : 'named', trust: issued ? 'base' : 'branch' })];
  }
  // The change that mends a broken contract must be able to land; it needs a person, as `gate.modified`.
  if (audience === 'unknown' && found && !touches(change, name)) {
    const { problems } = await versionOf(found.path, found);
    throw new GateError(
      `Cannot tell which branches a contract on ${change.base.name} governs. Mend it in a change of its own.\n` +
        describeProblems(found.path, problems),
    );
  }
  const applies = typeof audience === 'function' && change.branch !== undefined && audience(change.branch);
  return applies ? [await fromBase(change, { name, kind: 'issued', trust: 'base' })] : [];
}

async function fromFile(
  change: Change,
  file: string,
  typed: string,
  known: readonly string[],
): Promise<ResolvedContract> {
  const source = await readSource(onDisk(change.repository.root), file);
  if (!source) {
    throw new GateError(
      `There is no contract "${typed}".${didYouMean(typed, known)} Give a contract's name or a file's path.`,
    );
  }
  const path = pathWithin(change.repository.root, file) ?? typed;
  const version = await versionOf(path, { ...source, path });
  const name = basename(file).replace(/\.(ya?ml|json)$/, '');
  return {
    ...resolved({ name, kind: 'named', trust: 'branch' }, version, version.problems.map(contractInvalid)),
    files: [path],
  };
}

/** `named` is what `--contract` says, and `cwd` is where a path in it starts. */
export async function resolvedContracts(
  change: Change,
  candidates: Candidates,
  cwd: string,
  named?: string,
): Promise<ResolvedContract[]> {
  const { added, onBase, issued } = candidates;
  const file = resolve(cwd, named ?? '');
  const inFolder = contractNameOf(pathWithin(change.repository.root, file) ?? '');
  const known = [...onBase, ...added.keys()];
  const chosen = named && [inFolder, named].find((name) => name !== undefined && known.includes(name));

  const fromBaseBranch = [...new Set([...issued, ...(chosen && !added.has(chosen) ? [chosen] : [])])];
  const trusted = (await Promise.all(fromBaseBranch.map((name) => issuedHere(change, name, name === chosen)))).flat();
  const own = [...added].filter(([name]) => !trusted.some(({ files }) => files.includes(lockFile(name))));
  return [
    ...trusted,
    ...(await Promise.all(own.map(([name, commits]) => fromBranch(change, name, commits, name === chosen)))),
    ...(named && !chosen ? [await fromFile(change, file, named, known)] : []),
  ];
}
