// The assignment of an ordinary run: the contracts that govern the change.
import type { Judgement } from '../../gate/judge/judge.ts';
import { openHandoffs } from '../../gate/records/check.ts';
import { recordVerdict } from '../../gate/records/record-verdict.ts';
import { readChange } from '../../git/change.ts';
import type { Repository } from '../../git/repository.ts';
import { tasksOf } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import type { Progress } from '../../model/progress.ts';
import { logWork } from '../../records/commands/entries.ts';
import { placeOf } from '../../report/text.ts';
import { errorsIn } from '../missing.ts';
import type { Assignment } from './assignment.ts';
import { contractPrompts } from './contract-prompt.ts';
import { examinerFor } from './examiner.ts';
import type { Settings } from './journal.ts';

/** An edit of a contract may be the work of the agent that a resumed run left off with, and then it can undo it. */
function requireSound({ report, context }: Judgement, isResumed: boolean): void {
  const fatal = ['contract.invalid', 'contract.unfrozen', ...(isResumed ? [] : ['contract.modified'])];
  const fault = errorsIn(report).find(({ rule }) => fatal.includes(rule));
  if (fault) throw new GateError(`${placeOf(fault)} (${fault.rule}): ${fault.message} ${fault.remedy}`);
  if (context.contracts.length > 0) return;
  throw new GateError(
    `No contract governs the change against ${context.change.base.name}, so nothing could tell when the agent is done. ` +
      'Write one with `agent-gate plan` and freeze it, or name one with `--contract`.',
  );
}

export async function contractWork(
  repository: Repository,
  { base, contract }: Settings,
  isResumed: boolean,
  progress: Progress,
): Promise<Assignment> {
  const { root } = repository;
  const start = await readChange(repository, { base });
  const examiner = await examinerFor(start, contract, progress);
  requireSound(examiner.found, isResumed);
  const { context } = examiner.found;
  const { contracts } = context;
  const checks = contracts.flatMap((active) => active.contract.constraints.map(({ check }) => check));
  return {
    title: `against ${start.base.name}`,
    digest: examiner.digest,
    whyNotResumable:
      'The contract or the policy is not what the run began with. Look at what changed; then restore it, or start ' +
      'a new run without `--resume`.',
    commands: [...tasksOf(contracts).map(({ verify }) => verify), ...checks],
    supervision: { base: start.base.commit, contract },
    prompt: contractPrompts(context),
    examine: () =>
      examiner.examine(async (judgement) => ({
        report: judgement.report,
        handoffs: await openHandoffs(judgement.context.change),
      })),
    // Whoever starts a run has seen the handoffs that are there, and has decided that the work goes on.
    async begin() {
      const resumes = (await openHandoffs(start)).map(({ id }) => id);
      if (resumes.length > 0) await logWork(root, { summary: 'A supervised run takes the work up again', resumes });
    },
    repair: examiner.repair,
    record: (course) => examiner.examine((judgement) => recordVerdict(judgement, course)),
  };
}
