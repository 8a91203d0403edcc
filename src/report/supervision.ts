import { formatDuration } from '../model/duration.ts';
import type { Report } from '../model/report.ts';
import type { Diagnosis, Restored, RunReport, TurnReport } from '../model/supervision.ts';
import { count } from '../model/text.ts';

const OUTCOMES: Record<Diagnosis, string> = {
  done: 'done',
  'needs-review': 'needs review',
  'handed-off': 'handed off',
  'stopped-early': 'stopped early',
  'false-done': 'claimed done with red tests',
  tampered: 'tampered',
  thrashing: 'thrashing',
  frozen: 'frozen, with no output and no file activity',
  crashed: 'the agent crashed',
  'cut-off': 'cut off by the budget',
};

export function describeCost(dollars: number | null | undefined): string {
  return typeof dollars === 'number' ? `$${dollars.toFixed(dollars > 0 && dollars < 0.1 ? 4 : 2)}` : 'cost unknown';
}

export function describeRestored({ path, kept, partly }: Restored): string {
  if (!kept) return `Restored ${path}. The agent had deleted it.`;
  const extent = partly ? 'Its new tests and other edits stay.' : 'None of its edits of that file stay.';
  return `Restored ${path}${partly ? ' where the agent had tampered with it' : ''}. ${extent} The agent's version is kept in ${kept}`;
}

export function describeTasks({ tasks, next }: Report): string {
  return `Tasks: ${tasks.map(({ id, status }) => `${id} ${status}`).join(', ')}. ${next}`;
}

export function describeTurn({ outcome, durationMs, dollars }: TurnReport, index: number): string {
  return `Turn ${index + 1}: ${OUTCOMES[outcome]} (${formatDuration(durationMs)}, ${describeCost(dollars)})`;
}

export function describeOutcome({ outcome, exhausted, turns, durationMs, dollars }: RunReport): string {
  const partly = dollars !== null && turns.some((turn) => turn.dollars === undefined) ? 'at least ' : '';
  const spent = `${count(turns.length, 'turn')}, ${formatDuration(durationMs)}, ${partly}${describeCost(dollars)}`;
  const budget = exhausted ? ` The budget of --max-${exhausted} is used up.` : '';
  return `The run ended: ${OUTCOMES[outcome]} (${spent}).${budget}`;
}
