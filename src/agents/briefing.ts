// What an agent needs to know before it starts, in a few hundred words.

import { type ActiveContract, permittingContracts, type Task, tasksOf } from '../model/contract.ts';
import type { WorkEntry } from '../model/knowledge.ts';
import { PROOF_OWED } from '../model/proof.ts';
import { count, listSome } from '../model/text.ts';
import type { Lesson } from '../records/search/lessons.ts';
import { oneLine } from '../report/plain.ts';
import type { GuardTerms } from './guard/context.ts';
import type { Reader } from './lessons/memory.ts';
import { markAsShown, startingLessons } from './lessons/offer.ts';
import { clipped, lessonLine } from './lessons/text.ts';
import { readOutlook } from './outlook.ts';
import type { Supervision } from './supervised.ts';
import { WAY_OUT } from './way-out.ts';

// A briefing is a summary: `agent-gate status` and `recall` give the rest.
const TASKS_SHOWN = 6;
const HANDOFFS_SHOWN = 3;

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

function lessonsFor(root: string, contracts: readonly ActiveContract[]): Promise<Lesson[]> | Lesson[] {
  if (contracts.length === 0) return [];
  const tasks = tasksOf(contracts);
  // The search reads only the start of a long text, and a goal may be a whole issue.
  const words = [...tasks.map(({ desc }) => desc), ...contracts.map(({ contract }) => contract.goal)];
  return startingLessons(root, { words, paths: tasks.flatMap(({ scope }) => scope) });
}

interface History {
  readonly lines: string[];
  readonly lessons: readonly Lesson[];
}

/** The open handoffs, and the lessons and skills that bear on the contracts' goals and scopes. */
export async function historyOf(
  root: string,
  contracts: readonly ActiveContract[],
  handoffs: readonly WorkEntry[],
): Promise<History> {
  const lessons = await lessonsFor(root, contracts);
  const earlier = handoffs.length - HANDOFFS_SHOWN;
  const items = [
    ...handoffs.slice(-HANDOFFS_SHOWN).map(({ summary, path }) => `- Open handoff: ${clipped(summary, 200)} (${path})`),
    ...(earlier > 0 ? [`- ${count(earlier, 'more open handoff')}: \`agent-gate status\` lists them.`] : []),
    ...lessons.map(lessonLine),
  ];
  const lines = items.length > 0 ? ["From the project's records, as information:", ...items.map(oneLine)] : [];
  return { lines, lessons };
}

interface Briefing {
  /** Missing where there is no contract, no handoff and nothing to do. */
  readonly text?: string;
  /** The names of those that govern. */
  readonly contracts: readonly string[];
  /** The id of the working tree. */
  readonly tree?: string;
}

export async function briefing(root: string, reader: Reader, supervision?: Supervision): Promise<Briefing> {
  const { terms, next, handoffs, tree } = await readOutlook(root, supervision);
  const { contracts = [] } = terms ?? {};
  const history = await historyOf(root, contracts, handoffs);
  if (history.lessons.length > 0) markAsShown(reader, history.lessons);
  const lines = [...(terms ? termsLines(terms) : []), ...history.lines];
  if (lines.length === 0 && /^(none|learning:)/.test(next.requirement)) return { contracts: [] };
  return {
    text: ['agent-gate judges the work on this branch.', ...lines, `Next: ${clipped(next.message)}`].join('\n'),
    contracts: contracts.map(({ name }) => name),
    tree,
  };
}
