// The lessons to show an agent that did not ask for any. Hooks call this, so it reads a stored index, and not the records.
import { existsSync, lstatSync } from 'node:fs';
import { fixedSteps, isExclusion } from '../../model/glob.ts';
import { readBytesUpTo } from '../../system/files.ts';
import { projectRoot } from '../../system/project-root.ts';
import { holdsIn } from '../provenance/pins.ts';
import type { LessonCard } from './lesson-index/format.ts';
import type { LessonIndex } from './lesson-index/lesson-index.ts';
import { readFromIndex } from './lesson-index/read.ts';
import { stampOf } from './lesson-index/stamps.ts';
import { PLACE_WEIGHTS, splitQuery } from './places.ts';
import { isAboveFloor, isTelling } from './relevance-floor.ts';
import { isStopWord, queryWords } from './terms.ts';

export interface LessonQuery {
  /** Free text of any length, such as a goal, a prompt or the names of failed tests. */
  readonly words?: readonly string[];
  /** Files, folders or patterns from the project's root. A lesson may be found by these, by `words` or by both. */
  readonly paths?: readonly string[];
  /** 3, if left out. */
  readonly limit?: number;
  /** The ids or paths of lessons to leave out, such as those that were shown already. */
  readonly except?: readonly string[];
}

export interface Lesson {
  readonly id: string;
  /** `AgentSkill` for an active skill. */
  readonly type: string;
  readonly title: string;
  readonly path: string;
  /** The body without its heading. A long one ends in an ellipsis. It is a user's text, and is not escaped. */
  readonly text: string;
  /** Something that it rests on has changed or was retired, its time is up, or another record contradicts it. */
  readonly stale: boolean;
}

const DEFAULT_LIMIT = 3;
/** A hook does not read a larger source to see whether it has changed. */
const MAX_SOURCE_BYTES = 1 << 20;
/** Only the start of a longer text is searched for. */
const QUERY_CHARACTERS = 4000;
/** A top folder, as in `src/**`, says little once it holds more lessons than this. */
const FEW_LESSONS = 5;
/** What being about one of `paths` adds to a score. The best match by words has 1. */
const PATH_SHARE = 0.5;

/** The lessons for which being about `paths` is reason enough. */
function specificMatches(index: LessonIndex, paths: readonly string[], hasWords: boolean): number[] {
  const exclusions = paths.filter(isExclusion);
  const isNarrow = (path: string): boolean => fixedSteps(path).length > 1;
  const isTopLevel = (path: string): boolean => fixedSteps(path).length === 1;
  const matching = (keep: (path: string) => boolean): Map<number, number> => {
    const kept = paths.filter((path) => !isExclusion(path) && keep(path));
    return kept.length > 0 ? index.matchPlaces([...kept, ...exclusions]) : new Map();
  };
  const topLevel = matching(isTopLevel);
  const all = [...matching(isNarrow), ...(hasWords && topLevel.size > FEW_LESSONS ? [] : topLevel)];
  return all.filter(([, weight]) => weight >= PLACE_WEIGHTS.mention).map(([id]) => id);
}

/** The ids of the lessons above the floor, best first. */
async function rank(index: LessonIndex, query: string, paths: readonly string[]): Promise<number[]> {
  const { text, byPath } = splitQuery(index.places(), query);
  const words = queryWords(text).filter((word) => isTelling(word) && !isStopWord(word));
  const inScope = paths.length > 0 ? index.matchPlaces(paths) : new Map<number, number>();
  const relevant = new Set(specificMatches(index, paths, words.length > 0));
  for (const [id, weight] of byPath) if (weight > PLACE_WEIGHTS.mention) relevant.add(id);

  const byWords = new Map<number, number>();
  if (words.length > 0) {
    const { matchStoredWords } = await import('./lesson-index/match-words.ts');
    for (const [id, { score, hits }] of matchStoredWords(index, words)) {
      // In scope, a lesson needs no more words than a query of one word would give it.
      const isRelevant = isAboveFloor(hits, inScope.has(id) ? 1 : words.length, index.count);
      byWords.set(id, isRelevant ? score : score / 2);
      if (isRelevant) relevant.add(id);
    }
  }
  const scored = Array.from(relevant, (id) => {
    const score = (byPath.get(id) ?? 0) + (inScope.get(id) ?? 0) * PATH_SHARE + (byWords.get(id) ?? 0);
    return { id, score: score * index.worthOf(id) };
  });
  return scored.sort((a, b) => b.score - a.score || b.id - a.id).map(({ id }) => id);
}

async function bestCards(index: LessonIndex, query: LessonQuery): Promise<LessonCard[]> {
  const { words = [], paths = [], limit = DEFAULT_LIMIT, except = [] } = query;
  const cards: LessonCard[] = [];
  if (index.count === 0) return cards;
  for (const id of await rank(index, words.join(' ').slice(0, QUERY_CHARACTERS), paths)) {
    if (cards.length >= limit) break;
    const card = index.cardOf(id);
    if (card && !except.includes(card.id) && !except.includes(card.path)) cards.push(card);
  }
  return cards;
}

function isStale(root: string, { isInDoubt, expiresAt = Infinity, pins }: LessonCard): boolean {
  if (isInDoubt || expiresAt <= Date.now()) return true;
  return pins.some((pin) => {
    if (pin.heldAt === stampOf(root, pin.path)) return false;
    const file = `${root}/${pin.path}`;
    if (!existsSync(file) || !lstatSync(file).isFile()) return true;
    const bytes = readBytesUpTo(file, MAX_SOURCE_BYTES);
    return Buffer.isBuffer(bytes) && !holdsIn(bytes, pin);
  });
}

/**
 * The lessons and active skills that bear on some words and paths, best first. It returns none that is below a floor of
 * relevance, none that is retracted, and never a recorded verdict.
 */
export async function relevantLessons(cwd: string, query: LessonQuery): Promise<Lesson[]> {
  const root = projectRoot(cwd);
  const cards = await readFromIndex(
    root,
    (index) => bestCards(index, query),
    (found) => found.flatMap(({ records }) => records),
  );
  return cards.map((card) => {
    const { id, type, title, path, text } = card;
    return { id, type, title, path, text, stale: isStale(root, card) };
  });
}
