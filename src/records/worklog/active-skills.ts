// The skills that `status` lists.
import type { ActiveSkill } from '../../model/knowledge.ts';
import { isActiveSkill } from '../learning/skills.ts';
import { Provenance } from '../provenance/provenance.ts';
import { proseOf } from '../search/words.ts';
import type { RecordIndex } from '../storage/record-index.ts';

export async function activeSkills(index: RecordIndex): Promise<ActiveSkill[]> {
  const active = index.records.filter(isActiveSkill);
  if (active.length === 0) return [];
  const provenance = new Provenance(index);
  const retractions = await provenance.retractions();
  const standing = active.filter((skill) => !retractions.has(skill));
  const trust = await provenance.trustOf(standing, Date.now());
  return standing.map((skill, at) => {
    const { id, title, path } = skill;
    return { id, title, path, text: proseOf(skill), stale: trust[at]?.stale !== undefined };
  });
}
