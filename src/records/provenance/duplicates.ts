// Whether a record that has most of another's words can be retired without a person reading both.
import { isLessonType } from '../learning/lesson-types.ts';
import { keywordOf, type ParsedRecord, textOf } from '../parsing/record.ts';
import { wordsIn } from '../search/terms.ts';
import { proseOf } from '../search/words.ts';
import { tierRank } from './stability.ts';

/** `t` is what is left of "don't" and "isn't". */
const NEGATIONS = new Set(['no', 'not', 'never', 'none', 'nor', 'cannot', 'without', 't']);
const OPPOSITES = [
  ['up', 'down'],
  ['before', 'after'],
  ['first', 'last'],
  ['true', 'false'],
  ['on', 'off'],
  ['min', 'max'],
  ['minimum', 'maximum'],
  ['more', 'less'],
  ['enable', 'disable'],
  ['enabled', 'disabled'],
  ['include', 'exclude'],
  ['allow', 'deny'],
] as const;

function wordsOf(record: ParsedRecord): string[] {
  return wordsIn(`${record.title}\n${proseOf(record)}`);
}

/** One small word or number can turn a lesson round. */
function mayDisagree(a: readonly string[], b: readonly string[]): boolean {
  const numbers = (words: readonly string[]): string =>
    [...new Set(words.filter((word) => /\d/.test(word)))].sort().join();
  const negations = (words: readonly string[]): number => words.filter((word) => NEGATIONS.has(word)).length;
  const isOnlyIn = (words: readonly string[], others: readonly string[], word: string): boolean =>
    words.includes(word) && !others.includes(word);
  const hasOpposites = OPPOSITES.some(
    ([one, other]) => (isOnlyIn(a, b, one) && isOnlyIn(b, a, other)) || (isOnlyIn(a, b, other) && isOnlyIn(b, a, one)),
  );
  return numbers(a) !== numbers(b) || negations(a) !== negations(b) || hasOpposites;
}

/** Returns undefined if `duplicate` can be retired in favour of `kept`. */
export function whyNotRetired(duplicate: ParsedRecord, kept: ParsedRecord): string | undefined {
  if (!isLessonType(duplicate.type) && duplicate.type !== 'AgentSkill') return 'only lessons and skills are retired';
  if (keywordOf(duplicate.fields.status) !== keywordOf(kept.fields.status)) return 'their statuses differ';
  if (textOf(duplicate.fields.stale_after) !== textOf(kept.fields.stale_after)) return 'they expire on different days';
  if (tierRank(duplicate) === 2 && tierRank(kept) < 2) return 'a person has reviewed it, and not the other';
  if (mayDisagree(wordsOf(duplicate), wordsOf(kept))) return 'they differ in a number, a negation or an opposite';
  return undefined;
}
