// Judges the disk by the terms that the run began with, whatever has become of them since.
import { termsOf } from '../../contract/lock.ts';
import { firstOf } from '../../contract/policy.ts';
import { installedPackages } from '../../gate/installed.ts';
import { type Judgement, judge } from '../../gate/judge/judge.ts';
import { type Requirements, readRequirements } from '../../gate/judge/requirements.ts';
import { contractPaths } from '../../gate/static/scope.ts';
import { type Change, readChange } from '../../git/change.ts';
import { withRepository } from '../../git/repository.ts';
import { digestOf } from '../../model/digest.ts';
import { CONFIG_FILES } from '../../model/layout.ts';
import type { Progress } from '../../model/progress.ts';
import type { Restored } from '../../model/supervision.ts';
import { restore } from './restore.ts';

export interface Examiner {
  /** The work as it was found, judged statically. */
  readonly found: Judgement;
  /** Of the policy and the contracts. */
  readonly digest: string;
  /** Puts back the contracts and the tests that were tampered with. The agent's versions go below `folder`. */
  repair(folder: string): Promise<Restored[]>;
  /** Judges the working tree in full, and lets `use` look further while the repository is open. */
  examine<T>(use: (judgement: Judgement) => Promise<T>): Promise<T>;
}

/** A source file with inline tests holds the agent's work too, so only test files and pinned ones count. */
function tamperedTests({ findings, context }: Judgement): string[] {
  // A vacuous test is the agent's own, and there is nothing to put back.
  return findings
    .filter(({ rule }) => rule !== 'test.vacuous')
    .flatMap(({ rule, level, path }) =>
      path && level === 'error' && (rule === 'test.frozen' || (rule.startsWith('test.') && context.isTestFile(path)))
        ? path
        : [],
    );
}

/** `start` must stay open for as long as the examiner is used: it holds the files as they were. */
export async function examinerFor(start: Change, contract: string | undefined, progress: Progress): Promise<Examiner> {
  const cwd = start.repository.root;
  const held = await readRequirements(start, { cwd, contract });
  const found = await judge(start, { cwd, checkMode: 'static', requirements: held });
  // To put these back as they were found would undo the agent's repair of them.
  const edited = found.findings.flatMap(({ rule, path }) => (rule === 'contract.modified' && path) || []);
  const faultyAtStart = [...tamperedTests(found), ...edited];

  /** The agent can move the base branch too, so its commit is held. What became of a contract is still reported. */
  const withDisk = <T>(use: (change: Change, requirements: Requirements) => Promise<T>): Promise<T> =>
    withRepository(cwd, async (repository) => {
      const change = await readChange(repository, { base: start.base, branch: start.branch });
      // The agent may have deleted the contract that `--contract` names. The held terms judge, and `repair` restores it.
      const now = await readRequirements(change, { cwd, contract }).catch(() => held);
      const resolvedContracts = held.resolvedContracts.map((resolved) => {
        const name = resolved.active?.name;
        const { observations, retired } =
          now.resolvedContracts.find(({ active }) => name && active?.name === name) ?? resolved;
        return { ...resolved, observations, retired };
      });
      return use(change, { policy: held.policy, resolvedContracts });
    });

  let last: { key: string; judgement: Judgement } | undefined;
  return {
    found,
    digest: digestOf([
      await firstOf(start.authority.text, CONFIG_FILES),
      found.context.contracts.map(({ name, contract, lock }) => [name, contract.digest, lock && termsOf(lock)]),
    ]),
    repair: (folder) =>
      withDisk(async (change, requirements) => {
        const judgement = await judge(change, { cwd, checkMode: 'static', requirements });
        const contracts = contractPaths(
          found.context,
          requirements.resolvedContracts.filter(
            ({ retired, files }) => !retired && !files.some((path) => faultyAtStart.includes(path)),
          ),
        );
        const tests = tamperedTests(judgement).filter((path) => !faultyAtStart.includes(path));
        const pinned = judgement.findings.flatMap(({ rule, path = '' }) =>
          rule === 'test.frozen' && tests.includes(path) ? path : [],
        );
        return restore(
          { ...found.context, change: start },
          change,
          { whole: [...contracts, ...pinned], tests },
          folder,
        );
      }),
    examine: (use) =>
      withDisk(async (change, requirements) => {
        const key = digestOf([change.head.id, change.fork.id, requirements, installedPackages(cwd), change.leftOut]);
        // A failure stands until a file changes: a flaky test must not pass for the agent's work.
        if (last?.key !== key)
          last = { key, judgement: await judge(change, { cwd, checkMode: 'full', requirements, progress }) };
        return use({ ...last.judgement, context: { ...last.judgement.context, change } });
      }),
  };
}
