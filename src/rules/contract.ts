import type { ActiveContract } from '../model/contract.ts';
import { HAND_OFF, type Observation } from '../model/finding.ts';
import { globs } from '../model/glob.ts';
import type { Policy } from '../model/policy.ts';
import type { Problem } from '../model/problem.ts';
import { listSome, shellWord } from '../model/text.ts';

export function contractInvalid({ path, line, message, remedy }: Problem & { readonly path: string }): Observation {
  return { rule: 'contract.invalid', path, line, message, remedy };
}

export function contractUnfrozen(name: string, path: string): Observation {
  return {
    rule: 'contract.unfrozen',
    path,
    message: `Contract "${name}" has never been frozen.`,
    remedy: `Read it, run \`agent-gate freeze ${shellWord(name)}\`, and commit the contract with its lock.`,
  };
}

/** `source` is where the version that still rules can be restored from. */
export function contractModified(name: string, path: string, deleted: boolean, source?: string): Observation {
  const restore = source
    ? `Restore it with \`git checkout ${source.slice(0, 12)} -- ${shellWord(path)}\``
    : 'Undo the edit';
  return {
    rule: 'contract.modified',
    path,
    message:
      `Contract "${name}" was ${deleted ? 'deleted' : 'edited'} after it was frozen.` +
      (source ? ' The frozen version still rules.' : ''),
    remedy: `${restore}. If the contract is wrong, ${HAND_OFF}.`,
  };
}

export function contractRetiredEarly(name: string, path: string): Observation {
  return {
    rule: 'contract.modified',
    path,
    message: `Contract "${name}" is deleted, but its tasks are not done.`,
    remedy: 'Finish its tasks, or restore it: only the change that completes a contract may delete it.',
  };
}

function differences({ contract, lock }: ActiveContract, earlier: Pick<ActiveContract, 'contract' | 'lock'>): string[] {
  const differing = <T>(
    before: Record<string, T> = {},
    after: Record<string, T> = {},
    value: (item?: T) => unknown,
  ): string[] => Object.keys({ ...before, ...after }).filter((key) => value(before[key]) !== value(after[key]));
  const pins = differing(earlier.lock?.tests, lock?.tests, (pin) => pin?.sha256);
  const suites = differing(earlier.lock?.vaults, lock?.vaults, (hash) => hash);
  return [
    ...(contract.digest === earlier.contract.digest ? [] : ['its terms']),
    ...(pins.length > 0 ? [`the pins of ${listSome(pins)}`] : []),
    ...(suites.length > 0 ? [`the hidden suite ${listSome(suites)}`] : []),
  ];
}

export function contractAmended(
  current: ActiveContract,
  earlier: Pick<ActiveContract, 'contract' | 'lock'>,
  fingerprint: string,
): Observation {
  return {
    rule: 'contract.amended',
    path: current.path,
    message: `Contract "${current.name}" was frozen again, with changes to ${differences(current, earlier).join(' and to ')}. The new version rules.`,
    remedy: 'A person must approve the new version.',
    fingerprint,
  };
}

/** `governed` is false only when no contract is there at all, sound or not. */
export function requiredContract(
  { requireContract }: Policy,
  { branch, author }: { readonly branch?: string; readonly author?: string },
  contracts: readonly ActiveContract[],
  governed: boolean,
): Observation[] {
  const byBranch = branch !== undefined && globs(requireContract.branches)(branch);
  const byAuthor = author !== undefined && requireContract.authors.includes(author.toLowerCase());
  if (!byBranch && !byAuthor) return [];
  const whose = byBranch ? `on branch ${branch}` : `by ${author}`;
  if (!governed) {
    const remedy = 'Write one with `agent-gate plan NAME --goal … --scope …`, then run `agent-gate freeze NAME`.';
    return [{ rule: 'contract.missing', message: `The policy requires a contract for changes ${whose}.`, remedy }];
  }
  const unapproved = requireContract.approved ? contracts.filter(({ trust }) => trust === 'branch') : [];
  return unapproved.map(({ name, path }) => ({
    rule: 'contract.unapproved',
    path,
    message: `No person has approved contract "${name}", and the policy requires that for changes ${whose}.`,
    remedy: 'Ask an approver to read the contract and approve it.',
  }));
}
