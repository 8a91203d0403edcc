import type { LearningPass } from '../../model/knowledge.ts';
import type { Policy } from '../../model/policy.ts';
import { type ParsedRecord, textOf } from '../parsing/record.ts';
import { oldestFirst, timeOf } from '../parsing/time.ts';
import { quarantined } from '../provenance/quarantine.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { citedRecords, isExperience } from './skills.ts';

const PRODUCTS = { wiki: ['WikiEntry'], skill: ['SkillProposal', 'SkillEvaluation', 'AgentSkill'] };

/** wisk makes a pass in a run of its own. */
function passOf({ type, fields }: ParsedRecord): string | undefined {
  return type === 'LoopRun' ? /\b(wiki|skill)$/.exec(textOf(fields.session_type) ?? '')?.[1] : undefined;
}

/** An experience is new to a pass if it is younger than the pass's last record, and none of those cites it. */
export function learningPasses(index: RecordIndex, thresholds: Policy['learning']): LearningPass[] {
  const inQuarantine = quarantined(index);
  const finished = index.records.filter((record) => isExperience(record) && !inQuarantine.has(record));
  const toldOf = new Set(index.ofType('Experience').map(({ fields }) => textOf(fields.run)));
  const experiences = oldestFirst(finished.filter((record) => !passOf(record) && !toldOf.has(record.id)));
  return (['wiki', 'skill'] as const).map((pass) => {
    const products = [...index.ofType(...PRODUCTS[pass]), ...finished.filter((run) => passOf(run) === pass)];
    const last = products.reduce((latest, record) => Math.max(latest, timeOf(record)), -1);
    const cited = new Set(products.flatMap((record) => citedRecords(index, record)));
    const read = experiences.filter((record) => timeOf(record) > last && !cited.has(record)).map(({ path }) => path);
    return { pass, due: read.length >= thresholds[pass], threshold: thresholds[pass], read };
  });
}
