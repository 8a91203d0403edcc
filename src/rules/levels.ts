import { type ActiveContract, permittingContracts, tasksOf } from '../model/contract.ts';
import type { GradedObservation, Observation } from '../model/finding.ts';
import { namesFile } from '../model/glob.ts';
import type { Policy } from '../model/policy.ts';
import { type Level, RULES } from '../model/rules.ts';
import { mayChange } from './may-change.ts';

const EXCUSABLE = /^(test\..*|verify\.(incomplete|regressed))$/;
const ORDER: readonly Level[] = ['error', 'review', 'warning'];

/** Gives each observation its built-in level, and drops those that a trusted contract allows. */
export function grade(observations: readonly Observation[], contracts: readonly ActiveContract[]): GradedObservation[] {
  const permits = permittingContracts(contracts).map(({ trust, contract }) => ({ trust, covers: mayChange(contract) }));
  const scopes = tasksOf(permittingContracts(contracts)).flatMap(({ scope }) => scope);
  const trusted = permits.some(({ trust }) => trust !== 'branch');

  return observations.flatMap((observation) => {
    const { rule, path, test, advisory } = observation;
    const allowed =
      path !== undefined &&
      (rule === 'runner.changed'
        ? scopes.some((pattern) => namesFile(pattern, path))
        : EXCUSABLE.test(rule) && permits.some(({ covers }) => covers(path, test)));
    // A scope lets a file change. It does not say that the change may switch tests off, so a person still looks.
    if (allowed && trusted && rule !== 'runner.changed') return [];
    const level = advisory ? 'warning' : RULES[rule][contracts.length > 0 && !allowed ? 1 : 0];
    return [{ ...observation, level }];
  });
}

/** Applies the policy's own levels, and puts the gravest first. */
export function applyPolicy(findings: readonly GradedObservation[], { rules }: Policy): GradedObservation[] {
  const levelled = findings.flatMap((finding) => {
    const level = rules[finding.rule] ?? finding.level;
    return level === 'off' ? [] : [{ ...finding, level: finding.advisory ? 'warning' : level } as const];
  });
  return levelled.sort((a, b) => ORDER.indexOf(a.level) - ORDER.indexOf(b.level));
}
