// A skill becomes active only through a proposal that cites experiences.
import { keywordOf, type ParsedRecord, textOf } from '../parsing/record.ts';
import { citedRecords } from '../provenance/citations.ts';
import { quarantined } from '../provenance/quarantine.ts';
import { namesOf, type RecordIndex } from '../storage/record-index.ts';
import { standingRejection } from './evaluations.ts';

export const HOW_TO_ACTIVATE =
  'Keep it experimental, run `agent-gate record SkillProposal --title … --set target_skill=SKILL --source EXPERIENCE`, ' +
  'then `agent-gate knowledge promote PROPOSAL`.';

/** From 0.4 on, wisk keeps an experience as a closed run. */
export function isExperience({ type, fields }: ParsedRecord): boolean {
  return type === 'Experience' || (type === 'LoopRun' && keywordOf(fields.status) === 'closed');
}

function citesExperience(index: RecordIndex, proposal: ParsedRecord): boolean {
  const inQuarantine = quarantined(index);
  return citedRecords(index, proposal).some((record) => isExperience(record) && !inQuarantine.has(record));
}

export function targetsSkill({ fields }: ParsedRecord, skill: ParsedRecord): boolean {
  const names = [...namesOf(skill), skill.title];
  return [fields.target_skill, fields.candidate_skill].some((target) => names.includes(textOf(target) ?? '\0'));
}

export function isActiveSkill(record?: ParsedRecord): boolean {
  return record?.type === 'AgentSkill' && keywordOf(record.fields.status) === 'active';
}

export function hasAcceptedProposal(index: RecordIndex, skill: ParsedRecord): boolean {
  const accepted = index.ofType('SkillProposal').filter(({ fields }) => keywordOf(fields.status) === 'accepted');
  return accepted.some(
    (proposal) =>
      targetsSkill(proposal, skill) && citesExperience(index, proposal) && !standingRejection(index, proposal),
  );
}
