// Whether a lesson shares enough words with a text to be shown to somebody who did not ask for it.
import type { TextField, WordHit } from './text-index.ts';

/** Words that most requests for work have, whatever they are about. */
const GENERIC_WORDS = new Set(
  `add added adds always bug change changed changes check code create error fail failed failing fails feature file files
  fix fixed function help implement issue let like make more must need needs never new now one only pass please remove
  run see support task test tests thanks update use used uses using want way work works write`.split(/\s+/),
);
const FIELD_WEIGHTS: Record<TextField, number> = { title: 1, files: 0.6, body: 0.6, related: 0.4 };
const IN_SEVERAL_FIELDS = 0.25;
/** A word counts in full if no more than this many lessons have it, or this share of them. */
const RARE = { lessons: 4, share: 0.05 };

export function isTelling(word: string): boolean {
  return !GENERIC_WORDS.has(word) && word.length > 1 && !/^\d{1,2}$/.test(word);
}

function weightOf({ fields, isExact, holders }: WordHit, lessons: number): number {
  const rarity = Math.min(1, Math.sqrt(Math.max(RARE.lessons, RARE.share * lessons) / holders));
  const inBestField = Math.max(...fields.map((field) => FIELD_WEIGHTS[field]));
  return (inBestField + (fields.length > 1 ? IN_SEVERAL_FIELDS : 0)) * rarity * (isExact ? 1 : 0.5);
}

/**
 * A text of up to three words needs one of them in the title, or two in the body. A longer text meets more lessons by
 * chance, so it needs more.
 */
export function isAboveFloor(hits: readonly WordHit[], wordsInQuery: number, lessons: number): boolean {
  const needed = wordsInQuery <= 3 ? 0.55 * Math.sqrt(wordsInQuery) : 0.4 * Math.log2(2 + wordsInQuery);
  return hits.reduce((sum, hit) => sum + weightOf(hit, lessons), 0) >= needed;
}
