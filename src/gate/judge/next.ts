// The plain words of a report: what was left unchecked, and what to do now.
import type { Change } from '../../git/change.ts';
import type { GradedObservation } from '../../model/finding.ts';
import { CONFIG_FILES } from '../../model/layout.ts';
import { DEFAULT_POLICY } from '../../model/policy.ts';
import type { TaskReport } from '../../model/report.ts';
import { count, listSome } from '../../model/text.ts';
import type { CheckContext, Evidence } from './context.ts';
import { leftOutNotes } from './left-out.ts';

function addsFirstPolicy({ change, policy }: CheckContext): boolean {
  return policy === DEFAULT_POLICY && change.files.some(({ path, before }) => !before && CONFIG_FILES.includes(path));
}

function whyNothingRan(context: CheckContext): string {
  const { checkMode, contracts, change } = context;
  if (checkMode === 'static') return 'this check is static';
  if (contracts.length > 0) return 'no task has been started';
  if (checkMode === 'push') return 'no contract governs the change';
  return addsFirstPolicy(context)
    ? `${change.base.name} has no policy yet, and the one in this change counts once it is merged`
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

/** For a change that is stopped, perhaps for what another branch did. */
export async function baseHints(change: Change): Promise<string[]> {
  if (change.branch === undefined || change.commits.length === 0) return [];
  const { cutFrom, settingCommand } = await import('../../git/parent-branch.ts');
  const parent = await cutFrom(change);
  if (!parent) return [];
  return [
    `This change includes the commits of ${parent.name}, which ${change.base.name} lacks. If it goes into ${parent.name}, ` +
      `make that its base for the hooks and every command: \`${settingCommand(change.branch, parent.name)}\`.`,
  ];
}

export function nextStep(
  { checkMode, change }: CheckContext,
  findings: readonly GradedObservation[],
  tasks: readonly TaskReport[],
): string {
  if (findings.some(({ rule }) => rule === 'task.blocked'))
    return 'The work is handed off, and a person decides how it goes on.';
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
