// Which experiences nobody has learned from yet. That goes by citation and not by time, so branches merge in any order.
import type { LearningPass } from '../../model/knowledge.ts';
import { type ParsedRecord, textOf } from '../parsing/record.ts';
import { oldestFirst } from '../parsing/time.ts';
import { mentionedRecords, namedIn } from '../provenance/citations.ts';
import { quarantined } from '../provenance/quarantine.ts';
import type { RecordIndex } from '../storage/record-index.ts';
import { isLessonType } from './lesson-types.ts';
import { isExperience } from './skills.ts';

type Pass = LearningPass['pass'];

const SKILL_TYPES = ['SkillProposal', 'SkillEvaluation', 'AgentSkill'];

/** wisk makes a pass in a run of its own. */
function passOf({ type, fields }: ParsedRecord): string | undefined {
  return type === 'LoopRun' ? /\b(wiki|skill)$/.exec(textOf(fields.session_type) ?? '')?.[1] : undefined;
}

function readByWisk(index: RecordIndex, pass: Pass): ParsedRecord[] {
  const isOfPass = (reading: ParsedRecord): boolean =>
    namedIn(index, reading, 'run').some((run) => passOf(run) === pass);
  const readings = index.ofType('RunReading').filter(isOfPass);
  return readings.flatMap((reading) => namedIn(index, reading, 'reference'));
}

export function dismissedIn(index: RecordIndex): Set<ParsedRecord> {
  const inQuarantine = quarantined(index);
  const dismissals = index.ofType('Dismissal').filter((dismissal) => !inQuarantine.has(dismissal));
  return new Set(dismissals.flatMap((dismissal) => namedIn(index, dismissal, 'records')));
}

/** Oldest first. A skill that cites a lesson has also read what that lesson cites. */
export function unreadIn(index: RecordIndex, pass: Pass): ParsedRecord[] {
  const inQuarantine = quarantined(index);
  const standing = index.records.filter((record) => !inQuarantine.has(record));
  const toldOf = new Set(index.ofType('Experience').map(({ fields }) => textOf(fields.run)));
  const experiences = standing.filter((record) => isExperience(record) && !passOf(record) && !toldOf.has(record.id));
  if (experiences.length === 0) return [];

  const products = standing.filter(({ type }) => SKILL_TYPES.includes(type) || (pass === 'wiki' && isLessonType(type)));
  const cited = products.flatMap((record) => mentionedRecords(index, record));
  const citedLessons = pass === 'skill' ? [...new Set(cited)].filter(({ type }) => isLessonType(type)) : [];
  const read = new Set([
    ...cited,
    ...citedLessons.flatMap((lesson) => mentionedRecords(index, lesson)),
    ...readByWisk(index, pass),
    ...dismissedIn(index),
  ]);
  const isRead = (record: ParsedRecord): boolean =>
    read.has(record) || namedIn(index, record, 'run').some((run) => read.has(run));
  return oldestFirst(experiences.filter((record) => !isRead(record)));
}
