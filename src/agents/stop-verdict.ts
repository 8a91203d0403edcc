// Judges the working tree for a stop.
import { installedPackages } from '../gate/installed.ts';
import { judge } from '../gate/judge/judge.ts';
import type { Requirements } from '../gate/judge/requirements.ts';
import type { Change } from '../git/change.ts';
import type { ActiveContract } from '../model/contract.ts';
import { digestOf } from '../model/digest.ts';
import { withoutHiddenDetails } from '../model/hidden-detail.ts';
import type { Report } from '../model/report.ts';
import { keepNote, recallNote } from './state.ts';

export interface StopVerdict {
  readonly change: Change;
  readonly requirements: Requirements;
  readonly report: Report;
  /** Stands for the work as it is now, with the packages that are installed. */
  readonly tree: string;
}

export function contractsOf({ resolvedContracts }: Requirements): ActiveContract[] {
  return resolvedContracts.flatMap(({ active }) => active ?? []);
}

/** The verdict on work that was judged last time is not worked out again. */
export async function judgeAtStop(change: Change, requirements: Requirements): Promise<StopVerdict> {
  const { root, gitDir } = change.repository;
  const tree = digestOf([change.head.id, installedPackages(root), ...(change.leftOut?.hiddenEdits ?? [])]);
  const key = digestOf([tree, change.fork.id, change.tip.id, change.branch, requirements]);
  const known = recallNote<Report>(gitDir, 'stop', key);
  if (known) return { change, requirements, report: known, tree };
  // The whole suite is for `check` and the pull request. Hooks never run it.
  const policy = { ...requirements.policy, test: undefined };
  const { report } = await judge(change, {
    cwd: root,
    checkMode: 'full',
    hook: true,
    requirements: { ...requirements, policy },
  });
  keepNote(gitDir, 'stop', key, withoutHiddenDetails(report));
  return { change, requirements, report, tree };
}
