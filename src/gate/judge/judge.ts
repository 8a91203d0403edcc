import { type Change, withHiddenEdits } from '../../git/change.ts';
import { testFiles } from '../../languages/test-files.ts';
import type { OutsideApprovals } from '../../model/approval.ts';
import { type ActiveContract, type Task, tasksOf } from '../../model/contract.ts';
import { GateError } from '../../model/error.ts';
import { type Finding, type GradedObservation, isWaivable, type Observation, toFinding } from '../../model/finding.ts';
import { NO_PROGRESS, type Progress } from '../../model/progress.ts';
import { contractReport, makeReport, type Report, type TaskReport, verdictOf } from '../../model/report.ts';
import { didYouMean } from '../../model/suggest.ts';
import { contractRetiredEarly } from '../../rules/contract.ts';
import { tasksBlocked } from '../../rules/handoffs.ts';
import { applyPolicy, excusedFindings, grade } from '../../rules/levels.ts';
import { withReportedFindings } from '../../rules/reported.ts';
import { taskStatuses, withDependencies } from '../../rules/tasks.ts';
import { type RecordFacts, recordFacts } from '../records/check.ts';
import { prefetchLines } from '../source/changed-lines.ts';
import { inspect } from '../static/inspect.ts';
import { contractPaths, touchedTasks } from '../static/scope.ts';
import { NOTHING_INSPECTED } from '../static/test-changes.ts';
import { approvalsFor, type Clearance } from './approvals.ts';
import type { CheckContext, CheckMode } from './context.ts';
import { evidenceReport, vacuousObservations } from './evidence.ts';
import type { ResolvedContract } from './find-contracts.ts';
import { hasSigner } from './has-signer.ts';
import { baseHints, nextStep, notesOn } from './next.ts';
import { prove } from './prove.ts';
import { type Requirements, readRequirements } from './requirements.ts';

export interface JudgeOptions {
  /** Where a path in `contract` starts. */
  readonly cwd: string;
  readonly checkMode: CheckMode;
  /** A contract's name or path, to govern beside those that already do. */
  readonly contract?: string;
  /** Judge only this task and those that it depends on. */
  readonly task?: string;
  /** The pull request's author. */
  readonly author?: string;
  readonly approvals?: OutsideApprovals;
  readonly vaultKey?: string;
  /** The findings of commands that ran elsewhere, such as in another CI job. */
  readonly reportedFindings?: readonly Finding[];
  /** Used in place of what the change and its base hold: a supervisor keeps the terms that its run began with. */
  readonly requirements?: Requirements;
  /** A hook is waiting, so warnings that take a read of every record are left to `check`. */
  readonly hook?: boolean;
  readonly progress?: Progress;
}

/** A report, with what it was made from. */
export interface Judgement {
  readonly report: Report;
  readonly context: CheckContext;
  /** The report's findings, as the rules made them. */
  readonly findings: readonly GradedObservation[];
  readonly records: RecordFacts;
  /** Set if `report` is the stored one of the last check, and no command has run. It says so in a sentence. */
  readonly reuse?: string;
  /** The tasks that the change has worked on. */
  touched(): Promise<Set<Task>>;
}

function chosenTasks(contracts: readonly ActiveContract[], id?: string): Task[] {
  const all = tasksOf(contracts);
  if (id === undefined) return all;
  const needed = contracts.flatMap(({ contract }) =>
    contract.tasks.filter((task) => task.id === id).flatMap((task) => [...withDependencies(task, contract)]),
  );
  if (needed.length > 0) return all.filter((task) => needed.includes(task));
  const ids = all.map((task) => task.id);
  const known =
    ids.length > 0 ? `${didYouMean(id, ids)} The tasks are ${ids.join(', ')}.` : ' No contract governs this change.';
  throw new GateError(`There is no task "${id}".${known}`);
}

function taskReports(
  contracts: readonly ActiveContract[],
  proven: ReadonlySet<Task>,
  findings: readonly GradedObservation[],
): TaskReport[] {
  return contracts.flatMap(({ name, contract }) => {
    const statuses = taskStatuses(contract, proven, findings);
    return contract.tasks.map(({ id, desc }, index) => ({
      id,
      status: statuses[index] ?? 'pending',
      contract: name,
      desc,
    }));
  });
}

/** Those of `graded` that no person has cleared. An approval clears no error, even one that the policy has lowered. */
function standingAgainstTasks(
  graded: readonly GradedObservation[],
  { approved, waived }: Clearance,
): GradedObservation[] {
  const keyOf = ({ rule, path, test, message }: Observation): string => JSON.stringify([rule, path, test, message]);
  const [approvedKeys, waivedKeys] = [approved, waived].map((cleared) => new Set([...cleared.keys()].map(keyOf)));
  return graded.filter((finding) => {
    if (finding.level === 'error') return !(isWaivable(finding) && waivedKeys?.has(keyOf(finding)));
    return !approvedKeys?.has(keyOf(finding)) && !waivedKeys?.has(keyOf(finding));
  });
}

function retiredEarly(
  resolvedContracts: readonly ResolvedContract[],
  observations: readonly Observation[],
  contracts: readonly ActiveContract[],
): Observation[] {
  const failed = grade(observations, contracts).flatMap(({ level, tasks = [] }) => (level === 'error' ? tasks : []));
  return resolvedContracts.flatMap(({ retired, active }) =>
    retired && active?.contract.tasks.some((task) => failed.includes(task))
      ? [contractRetiredEarly(active.name, active.path)]
      : [],
  );
}

export async function judge(given: Change, options: JudgeOptions): Promise<Judgement> {
  if (options.checkMode !== 'suite') prefetchLines(given);
  const requirements = options.requirements ?? (await readRequirements(given, options));
  const { policy } = requirements;
  // A flag on another file is how people keep local settings out of git, so only tests are brought in.
  const change = await withHiddenEdits(given, testFiles(policy));
  const checkMode = options.checkMode === 'push' && policy.prePush === 'static' ? 'static' : options.checkMode;
  const resolvedContracts = checkMode === 'suite' ? [] : requirements.resolvedContracts;
  const approvals = approvalsFor(change, policy, options.approvals);
  const contracts = await approvals.approveContracts(resolvedContracts.flatMap(({ active }) => active ?? []));
  const progress = options.progress ?? NO_PROGRESS;
  const context: CheckContext = {
    change,
    policy,
    contracts,
    checkMode,
    isTestFile: testFiles(policy),
    progress,
    isHook: options.hook,
  };

  // A contract that does not load has no tasks, and says so itself.
  const hasBrokenContract = resolvedContracts.some(({ active, files }) => !active && files.length > 0);
  const tasks = chosenTasks(contracts, hasBrokenContract ? undefined : options.task);
  const records = await recordFacts(context, options.hook);
  const touched = (): Promise<Set<Task>> =>
    touchedTasks(context, contractPaths(context, resolvedContracts), records.isWork);
  const seen =
    checkMode === 'suite' ? NOTHING_INSPECTED : await inspect(context, resolvedContracts, records, options.author);
  const evidence = await prove(context, touched, tasks, seen, options.vaultKey);
  // The job that ran the commands has had the last word on the new tests, and on those that have only gained.
  const vacuous = options.reportedFindings ? [] : vacuousObservations(seen.written, evidence.shown);
  const isSettled = (observation: Observation): boolean =>
    options.reportedFindings ? observation.awaitsBaseTests === true : evidence.settled?.has(observation) === true;
  const blocked = tasksBlocked(records.handoffs, contracts, change.branch);
  const observed = [
    ...blocked,
    ...seen.observations.filter((one) => !isSettled(one)),
    ...evidence.observations,
    ...vacuous,
  ];
  const graded = grade([...observed, ...retiredEarly(resolvedContracts, evidence.observations, contracts)], contracts);

  const levelled = applyPolicy(withReportedFindings(graded, options.reportedFindings ?? []), policy);
  const clearance = await approvals.clear(levelled, context, records.exempt);
  const { approved, waived, codes } = clearance;
  const findings = levelled.filter((finding) => !approved.has(finding) && !waived.has(finding));
  const statuses = taskReports(contracts, evidence.passed, standingAgainstTasks(graded, clearance));
  const verdict = verdictOf(findings);
  const notes = [...clearance.notes, ...(verdict === 'pass' ? [] : await baseHints(change))];
  const report = makeReport({
    verdict,
    done:
      verdict === 'pass' &&
      checkMode === 'full' &&
      statuses.length > 0 &&
      statuses.every(({ status }) => status === 'done'),
    mode: policy.mode,
    extent: checkMode,
    task: options.task,
    change: { base: change.base.name, branch: change.branch, tree: change.head.id, files: change.files.length },
    contracts: contracts.map(contractReport),
    evidence: evidenceReport(seen.written, evidence.shown),
    tasks: statuses,
    findings: findings.map(toFinding),
    approved: [...approved].map(([finding, by]) => ({ ...toFinding(finding), by })),
    waived: [...waived].map(([finding, { by, reason }]) => ({ ...toFinding(finding), by, reason })),
    excused: excusedFindings(observed, contracts).map(({ finding, contract }) => ({ ...toFinding(finding), contract })),
    approval: codes,
    waiver: clearance.waiverCode,
    hasSigner: codes.length > 0 || clearance.waiverCode ? await hasSigner(change) : undefined,
    commands: evidence.commands,
    notes: options.reportedFindings ? notes : [...notesOn(context, evidence, options.task), ...seen.notes, ...notes],
    next: nextStep(context, findings, statuses),
  });
  return { report, context, findings, records, touched };
}
