// A skill becomes active only through a proposal that cites experiences.
import { type Concept, textOf, wordOf } from './concept.ts';
import { type Library, namesOf } from './library.ts';
import { citedBy } from './provenance.ts';
import { quarantined } from './quarantine.ts';
import { sourcesOf } from './sources.ts';

export const HOW_TO_ACTIVATE =
  'Keep it experimental, run `agent-gate record SkillProposal --title … --set target_skill=SKILL --source EXPERIENCE`, ' +
  'then `agent-gate knowledge promote PROPOSAL`.';

/** The records that `record` names as its grounds, by id or as sources. */
export function groundsOf(library: Library, record: Concept): Concept[] {
  const sources = sourcesOf(record).flatMap(({ places }) => places.flatMap((place) => library.at(place) ?? []));
  return [...citedBy(library, record), ...sources];
}

/** From 0.4 on, wisk keeps an experience as a closed run. */
export function isExperience({ type, fields }: Concept): boolean {
  return type === 'Experience' || (type === 'LoopRun' && wordOf(fields.status) === 'closed');
}

export function citesExperience(library: Library, proposal: Concept): boolean {
  const held = quarantined(library);
  return groundsOf(library, proposal).some((record) => isExperience(record) && !held.has(record));
}

export function targets({ fields }: Concept, skill: Concept): boolean {
  const names = [...namesOf(skill), skill.title];
  return [fields.target_skill, fields.candidate_skill].some((target) => names.includes(textOf(target) ?? '\0'));
}

export function isActiveSkill(record?: Concept): boolean {
  return record?.type === 'AgentSkill' && wordOf(record.fields.status) === 'active';
}

export function isEarned(library: Library, skill: Concept): boolean {
  const accepted = library.ofType('SkillProposal').filter(({ fields }) => wordOf(fields.status) === 'accepted');
  return accepted.some((proposal) => targets(proposal, skill) && citesExperience(library, proposal));
}
