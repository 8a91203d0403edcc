// What `knowledge show` and `knowledge promote` print.
import type { Promotion, RecordDetail, RecordTrust, SkillOutcomes, TaskOutcomes } from '../model/knowledge.ts';
import { count } from '../model/text.ts';
import { markOf, plainLines, standingLines } from './knowledge.ts';

function outcomeLine(label: string, { success, partial, failure }: TaskOutcomes): string {
  const total = success + partial + failure;
  if (total === 0) return `${label}: no task is on record.`;
  return `${label}: ${success} of ${count(total, 'task')} succeeded, ${partial} partly, ${failure} failed.`;
}

function outcomeLines(outcomes: SkillOutcomes): string[] {
  return [outcomeLine('With the skill', outcomes.with), outcomeLine('Without the skill', outcomes.without)];
}

export function formatPromotion({ path, evaluations, outcomes }: Promotion): string {
  const lines = evaluations.map(
    ({ path: file, title, decision, isOfOtherProposal }) =>
      `Evaluation${isOfOtherProposal ? ' of another proposal' : ''}: ${decision}, "${title}" (${file})`,
  );
  return plainLines([
    `${path} is active.`,
    ...(lines.length > 0 ? lines : ['It has no evaluation.']),
    ...outcomeLines(outcomes),
  ]);
}

function recordLine(record: RecordTrust, remarks: readonly (string | false | undefined)[]): string {
  return `  ${record.title} (${[record.type, markOf(record), ...remarks].filter(Boolean).join(', ')})  ${record.path}`;
}

function sourceLine({ path, state, lines, movedFrom, record }: RecordDetail['sources'][number]): string {
  const moved = movedFrom && `moved from ${movedFrom}`;
  if (record) return recordLine(record, [state === 'changed' && state, moved]);
  return `  ${path}${lines ? `:${lines}` : ''} (${[state, moved].filter(Boolean).join(', ')})`;
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `${heading}:`, ...lines] : ['', `${heading}: none.`];
}

export function formatRecordDetail({ record, fields, text, sources, dependants, outcomes }: RecordDetail): string {
  const body = text ?? 'Its text is withheld while it is in quarantine.';
  return plainLines([
    ...standingLines(record),
    ...Object.entries(fields).map(([name, value]) => `  ${name}: ${value}`),
    // Indented, so that a record's text cannot pass for the lines around it.
    ...(body === '' ? [] : ['', ...body.split('\n').map((line) => `  ${line}`.trimEnd())]),
    ...section('Sources', sources.map(sourceLine)),
    ...section(
      'Dependants',
      dependants.map((dependant) => recordLine(dependant, [dependant.hops > 1 && `${dependant.hops} hops away`])),
    ),
    ...(outcomes ? ['', ...outcomeLines(outcomes)] : []),
  ]);
}
