// How tasks went with and without a skill. These are counts of what records say, and not a controlled trial.
import { groupBy } from '../../model/collections.ts';
import type { SkillOutcomes } from '../../model/knowledge.ts';
import { keywordOf, type ParsedRecord, textOf, textsOf } from '../parsing/record.ts';
import { oldestFirst } from '../parsing/time.ts';
import { isUntrusted, type Retractions } from '../provenance/retractions.ts';
import { namesOf, type RecordIndex } from '../storage/record-index.ts';

const OUTCOMES = ['success', 'partial', 'failure'] as const;

function outcomeOf(experience?: ParsedRecord): (typeof OUTCOMES)[number] | undefined {
  return OUTCOMES.find((outcome) => outcome === keywordOf(experience?.fields.status));
}

/** Several experiences of the same tasks of one contract are attempts at one piece of work. */
function workOf({ fields, path }: ParsedRecord): string {
  return fields.contract ? `${textOf(fields.contract)}\0${textOf(fields.task)}` : path;
}

/** Work counts by its last outcome, and as done with the skill if any attempt had it. */
export function outcomesOf(index: RecordIndex, retractions: Retractions, skill: ParsedRecord): SkillOutcomes {
  const names = [...namesOf(skill), skill.title];
  const usesSkill = ({ fields }: ParsedRecord): boolean =>
    [...textsOf(fields.skills), ...textsOf(fields.skill_used)].some((name) => names.includes(name));
  const experiences = index.ofType('Experience').filter((one) => outcomeOf(one) && !isUntrusted(retractions.get(one)));
  const outcomes = { with: { success: 0, partial: 0, failure: 0 }, without: { success: 0, partial: 0, failure: 0 } };
  for (const attempts of groupBy(oldestFirst(experiences), workOf).values()) {
    const outcome = outcomeOf(attempts.at(-1));
    if (outcome) outcomes[attempts.some(usesSkill) ? 'with' : 'without'][outcome]++;
  }
  return outcomes;
}
