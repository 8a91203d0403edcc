// The plain words of a report: what was left unchecked, and what to do now.
import type { GradedObservation } from '../../model/finding.ts';
import type { TaskReport } from '../../model/report.ts';
import { count, listSome } from '../../model/text.ts';
import type { CheckContext, Evidence } from './context.ts';
import { leftOutNotes } from './left-out.ts';

function whyNothingRan({ checkMode, contracts }: CheckContext): string {
  if (checkMode === 'static') return 'this check is static';
  if (contracts.length > 0) return 'no task has been started';
  return checkMode === 'push'
    ? 'no contract governs the change'
    : 'no contract names one, and the policy has no `test`';
}

export function notesOn(context: CheckContext, evidence: Evidence, task?: string): string[] {
  const { change, checkMode } = context;
  const notes = [
    change.files.length === 0 && `The change is empty: nothing differs from ${change.base.name}.`,
    change.branch === undefined &&
      checkMode !== 'suite' &&
      'No branch is checked out, so no contract or requirement was chosen by branch name. `--branch` gives one.',
    task !== undefined && `Only task ${task} was judged. This is not the verdict on the whole contract.`,
    checkMode === 'suite' && "Only the policy's `test` was judged.",
    evidence.commands.length === 0 && `No command ran: ${whyNothingRan(context)}.`,
  ];
  return [
    ...change.notes,
    ...leftOutNotes(change.leftOut),
    ...notes.filter((note) => note !== false),
    ...evidence.notes,
  ];
}

export function nextStep(
  { checkMode, change }: CheckContext,
  findings: readonly GradedObservation[],
  tasks: readonly TaskReport[],
): string {
  const errors = findings.filter(({ level }) => level === 'error');
  const [first] = errors;
  if (first) {
    const where = `${first.rule}${first.path === undefined ? '' : ` in ${first.path}`}`;
    return errors.length > 1 ? `Fix the ${errors.length} errors, starting with ${where}.` : `Fix ${where}.`;
  }
  const reviews = findings.filter(({ level }) => level === 'review').length;
  if (reviews > 0) return `Ask a person to review and approve ${count(reviews, 'finding')}.`;
  const open = tasks.filter(({ status }) => status !== 'done').map(({ id }) => id);
  if (open.length > 0) return `Finish ${listSome(open)}, then run a full \`agent-gate check\` to prove it.`;
  const ending =
    leftOutNotes(change.leftOut).length > 0 ? ', but some of what is on disk was left out: see the notes.' : '.';
  if (tasks.length === 0) return `Nothing stands in the way${ending}`;
  return checkMode === 'full' ? `Every task is done${ending}` : 'Run a full `agent-gate check` for the last word.';
}
