import { type ActiveContract, permittingContracts, tasksOf } from '../model/contract.ts';
import type { GradedObservation, Observation } from '../model/finding.ts';
import { namesFile } from '../model/glob.ts';
import type { Policy } from '../model/policy.ts';
import { type Level, RULES } from '../model/rules.ts';
import { mayChange, mayUpdate } from './may-change.ts';

const EXCUSED_BY_MAY_CHANGE = /^(test\..*|verify\.(incomplete|regressed))$/;
const EXCUSED_BY_MAY_UPDATE = /^(test\.changed|verify\.regressed)$/;
const ORDER: readonly Level[] = ['error', 'review', 'warning'];

/** Returns a function that finds the contract whose `may_change` or `may_update` covers an observation. */
function exceptionsIn(contracts: readonly ActiveContract[]): (observation: Observation) => ActiveContract | undefined {
  const exceptions = permittingContracts(contracts).flatMap((active) => [
    { active, rules: EXCUSED_BY_MAY_CHANGE, covers: mayChange(active.contract) },
    { active, rules: EXCUSED_BY_MAY_UPDATE, covers: mayUpdate(active.contract) },
  ]);
  return ({ rule, path, test }) =>
    exceptions.find(({ rules, covers }) => path !== undefined && rules.test(rule) && covers(path, test))?.active;
}

/** The observations that `grade` drops, each with the level that it was spared and the contract that allows it. */
export function excusedFindings(
  observations: readonly Observation[],
  contracts: readonly ActiveContract[],
): { finding: GradedObservation; contract: string }[] {
  const exceptionFor = exceptionsIn(contracts);
  return observations.flatMap((observation) => {
    const active = exceptionFor(observation);
    if (!active || active.trust === 'branch') return [];
    const level = observation.advisory ? 'warning' : RULES[observation.rule][1];
    return { finding: { ...observation, level }, contract: active.name };
  });
}

function allowedOnceApproved({ name }: ActiveContract): string {
  return `There is nothing to mend. Contract "${name}" allows this once a person approves the contract.`;
}

/** Gives each observation its built-in level, and drops those that a trusted contract allows. */
export function grade(observations: readonly Observation[], contracts: readonly ActiveContract[]): GradedObservation[] {
  const exceptionFor = exceptionsIn(contracts);
  const scopes = tasksOf(permittingContracts(contracts)).flatMap(({ scope }) => scope);

  return observations.flatMap((observation) => {
    const { rule, path, advisory, isRoutine } = observation;
    const exception = exceptionFor(observation);
    if (exception && exception.trust !== 'branch') return [];
    // A scope lets a file change. It does not say that the change may switch tests off, so a person still looks.
    const isNamedInScope = (file: string): boolean => scopes.some((pattern) => namesFile(pattern, file));
    const allowed =
      exception !== undefined || (rule === 'runner.changed' && path !== undefined && isNamedInScope(path));
    const isUnderContract = contracts.length > 0 && !allowed;
    const level = advisory || (isRoutine && !isUnderContract) ? 'warning' : RULES[rule][isUnderContract ? 1 : 0];
    const remedy = exception && !advisory ? allowedOnceApproved(exception) : observation.remedy;
    return [{ ...observation, level, remedy }];
  });
}

/** Applies the policy's own levels. Open handoffs come first, and then the gravest. */
export function applyPolicy(findings: readonly GradedObservation[], { rules }: Policy): GradedObservation[] {
  const levelled = findings.flatMap((finding) => {
    const level = rules[finding.rule] ?? finding.level;
    return level === 'off' ? [] : [{ ...finding, level: finding.advisory ? 'warning' : level } as const];
  });
  const rankOf = ({ rule, level }: GradedObservation): number => (rule === 'task.blocked' ? -1 : ORDER.indexOf(level));
  return levelled.sort((a, b) => rankOf(a) - rankOf(b));
}
