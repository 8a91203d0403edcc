// What an agent needs to know before it starts, in a few hundred words.
import { type Governing, permitting, type Task, tasksOf } from '../model/contract.ts';
import { few } from '../model/text.ts';
import { oneLine } from '../report/plain.ts';
import { fenceOf } from './guard/fence.ts';
import { WAY_OUT } from './missing.ts';
import type { Supervision } from './supervised.ts';

const TASKS_SHOWN = 6;
const LINE_LENGTH = 400;

function taskLines({ id, desc, scope, verify, dependsOn, publicApi, blind }: Task): string[] {
  const after = dependsOn.length > 0 ? ` (after ${few(dependsOn)})` : '';
  return [
    `- ${id}${after}: ${desc}`,
    `  May change ${few(scope, 12)}. Done when \`${verify}\` passes${blind ? ', and hidden tests too' : ''}.`,
    ...(publicApi.length > 0 ? [`  Public API: ${publicApi.join('; ')}`] : []),
  ];
}

function contractLines({ name, path, contract, lock }: Governing, shown: readonly Task[]): string[] {
  const { goal, tasks, constraints, mayChange, budget, records } = contract;
  const listed = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${label}: ${few(items)}`] : [];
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
    ...listed('Budget', limits),
    ...listed('Records to add', records),
  ];
}

/** `whole` spares nothing of the contracts: for an agent that has no other prompt. */
export function termsLines(contracts: readonly Governing[], whole = false): string[] {
  if (contracts.length === 0) return [];
  const shown = whole ? tasksOf(contracts) : tasksOf(permitting(contracts)).slice(0, TASKS_SHOWN);
  const lines = contracts.flatMap((governing) => contractLines(governing, shown));
  return [
    ...(whole ? lines : lines.map(clipped)),
    'Add tests freely. Do not weaken, skip or remove existing ones, or change how they run.',
    '`agent-gate check` says what is missing. The work is done when it passes, whatever you report.',
    WAY_OUT,
  ];
}

function clipped(line: string): string {
  return oneLine(line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line);
}

/** Nothing where there is neither a contract nor a handoff to tell of. */
export async function briefing(root: string, supervision?: Supervision): Promise<string | undefined> {
  // This also has the terms ready for the first tool call.
  const { contracts = [] } = (await fenceOf(root, supervision)) ?? {};
  const lines = termsLines(contracts);
  return lines.length > 0 ? ['agent-gate judges the work on this branch.', ...lines].join('\n') : undefined;
}
