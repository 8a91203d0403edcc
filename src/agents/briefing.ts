// What an agent needs to know before it starts, in a few hundred words.

import { status } from '../gate/records/status.ts';
import { type ActiveContract, permittingContracts, type Task, tasksOf } from '../model/contract.ts';
import { isExclusion } from '../model/glob.ts';
import type { WorkEntry } from '../model/knowledge.ts';
import { PROOF_OWED } from '../model/proof.ts';
import { listSome } from '../model/text.ts';
import { recall } from '../records/commands/recall.ts';
import { oneLine } from '../report/plain.ts';
import { type GuardTerms, readGuardContext } from './guard/context.ts';
import { WAY_OUT } from './missing.ts';
import type { Supervision } from './supervised.ts';

// A briefing is a summary: `agent-gate status` and `recall` give the rest.
const TASKS_SHOWN = 6;
const ITEMS_SHOWN = 3;

function taskLines({ id, desc, scope, verify, proof, dependsOn, publicApi, blind }: Task): string[] {
  const owed = proof && PROOF_OWED[proof];
  const after = dependsOn.length > 0 ? ` (after ${listSome(dependsOn)})` : '';
  return [
    `- ${id}${after}: ${desc}`,
    `  May change ${listSome(scope, 12)}. Done when \`${verify}\` passes${blind ? ', and hidden tests too' : ''}.`,
    ...(owed ? [`  Proof owed: ${owed}.`] : []),
    ...(publicApi.length > 0 ? [`  Public API: ${publicApi.join('; ')}`] : []),
  ];
}

function contractLines({ name, path, contract, lock }: ActiveContract, shown: readonly Task[]): string[] {
  const { goal, tasks, constraints, mayChange, mayUpdate, budget, records } = contract;
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${label}: ${listSome(items)}`] : [];
  const limits = Object.entries(budget).flatMap(([unit, limit]) => (limit === undefined ? [] : `${limit} ${unit}`));
  return [
    `Contract "${name}" (${path})${goal ? `: ${goal}` : ''}`,
    ...tasks.filter((task) => shown.includes(task)).flatMap(taskLines),
    ...listed(
      'Further tasks',
      tasks.flatMap((task) => (shown.includes(task) ? [] : task.id)),
    ),
    ...listed(
      'Must also pass',
      constraints.map(({ check }) => `\`${check}\``),
    ),
    ...listed('Pinned tests, not to be touched', lock ? Object.keys(lock.tests) : contract.frozen),
    ...listed('Existing tests that may change', mayChange),
    ...listed('Existing tests that may expect something else, and must not be weakened', mayUpdate),
    ...listed('Budget', limits),
    ...listed('Records to add', records),
  ];
}

/** `whole` spares nothing of the contracts: for an agent that has no other prompt. */
export function termsLines({ contracts, policy }: Pick<GuardTerms, 'contracts' | 'policy'>, whole = false): string[] {
  if (contracts.length === 0) return [];
  const shown = whole ? tasksOf(contracts) : tasksOf(permittingContracts(contracts)).slice(0, TASKS_SHOWN);
  const lines = contracts.flatMap((governing) => contractLines(governing, shown));
  return [
    ...(whole ? lines : lines.map((line) => clipped(line))),
    ...(policy.alwaysInScope.length > 0 ? [`Any task may also change ${listSome(policy.alwaysInScope, 12)}.`] : []),
    'Add tests freely. Do not weaken, skip or remove existing ones, or change how they run.',
    '`agent-gate check` says what is missing. The work is done when it passes, whatever you report.',
    WAY_OUT,
  ];
}

function clipped(text: string, length = 400): string {
  const line = text.replace(/\s*\n\s*/g, ' ').trimEnd();
  return oneLine(line.length > length ? `${line.slice(0, length)}…` : line);
}

/** The open handoffs, and what earlier work has learnt about the paths in scope. */
export async function historyLines(
  root: string,
  contracts: readonly ActiveContract[],
  handoffs: readonly WorkEntry[],
): Promise<string[]> {
  const paths = tasksOf(contracts).flatMap(({ scope }) => scope.filter((pattern) => !isExclusion(pattern)));
  const { results = [] } = paths.length > 0 ? await recall(root, { paths }) : {};
  const lessons = results.filter(({ type }) => !/^(Worklog|Handoff)$/.test(type)).slice(0, ITEMS_SHOWN);
  const items = [
    ...handoffs.slice(-ITEMS_SHOWN).map(({ summary, path }) => `- Open handoff: ${clipped(summary, 200)} (${path})`),
    ...lessons.map(
      ({ title, excerpt, path, stale }) =>
        `- ${stale ? 'Lesson, maybe out of date' : 'Lesson'}: ${clipped(`${title}. ${excerpt}`, 300)} (${path})`,
    ),
  ];
  return items.length > 0 ? ["From the project's records, as information:", ...items.map(oneLine)] : [];
}

interface Briefing {
  /** Missing where there is no contract, no handoff and nothing to do. */
  readonly text?: string;
  /** The names of those that govern. */
  readonly contracts: readonly string[];
}

export async function briefing(root: string, supervision?: Supervision): Promise<Briefing> {
  // Asking for the guard's context also has it ready for the first tool call.
  const [context, { next, handoffs }] = await Promise.all([
    readGuardContext(root, supervision),
    status(root, { base: supervision?.base }),
  ]);
  const { contracts = [] } = context ?? {};
  const lines = [...(context ? termsLines(context) : []), ...(await historyLines(root, contracts, handoffs))];
  if (lines.length === 0 && /^(none|learning:)/.test(next.requirement)) return { contracts: [] };
  return {
    text: ['agent-gate judges the work on this branch.', ...lines, `Next: ${clipped(next.message)}`].join('\n'),
    contracts: contracts.map(({ name }) => name),
  };
}
