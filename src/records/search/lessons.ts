// The lessons to show an agent that did not ask for any. Hooks call this, so it reads a stored index, and not the records.
import { existsSync, lstatSync } from 'node:fs';
import { fixedSteps, isExclusion } from '../../model/glob.ts';
import { readBytesUpTo } from '../../system/files.ts';
import { projectRoot } from '../../system/project-root.ts';
import { holdsIn } from '../provenance/pins.ts';
import { CARDS_PER_SHARD, type LessonCard } from './lesson-index/format.ts';
import { type LessonIndex, rebuildLessonIndex, withStoredIndex } from './lesson-index/read.ts';
import { areUnchanged, stampOf } from './lesson-index/stamps.ts';
import { matchPlaces, PLACE_WEIGHTS, splitQuery } from './places.ts';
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

interface Candidate {
  score: number;
  isRelevant: boolean;
}

/** The lessons for which being about `paths` is reason enough. */
function specificMatches(index: LessonIndex, paths: readonly string[], hasWords: boolean): Set<number> {
  const exclusions = paths.filter(isExclusion);
  const isNarrow = (path: string): boolean => fixedSteps(path).length > 1;
  const isTopLevel = (path: string): boolean => fixedSteps(path).length === 1;
  const matching = (keep: (path: string) => boolean): [number, number][] => {
    const kept = paths.filter((path) => !isExclusion(path) && keep(path));
    return kept.length > 0 ? [...matchPlaces(index.get('places'), [...kept, ...exclusions])] : [];
  };
  const topLevel = matching(isTopLevel);
  const all = [...matching(isNarrow), ...(hasWords && topLevel.length > FEW_LESSONS ? [] : topLevel)];
  return new Set(all.filter(([, weight]) => weight >= PLACE_WEIGHTS.mention).map(([id]) => id));
}

/** The lessons above the floor, best first, by their place in the index. */
async function rank(index: LessonIndex, query: string, paths: readonly string[]): Promise<number[]> {
  const worths = index.get('worths');
  const candidates = new Map<number, Candidate>();
  const add = (id: number, score: number, isRelevant: boolean): void => {
    const known = candidates.get(id);
    candidates.set(id, { score: score + (known?.score ?? 0), isRelevant: isRelevant || !!known?.isRelevant });
  };
  const { text, byPath } = splitQuery(index.get('places'), query);
  const words = queryWords(text).filter((word) => isTelling(word) && !isStopWord(word));
  const inScope = paths.length > 0 ? matchPlaces(index.get('places'), paths) : new Map<number, number>();
  const specific = specificMatches(index, paths, words.length > 0);

  for (const [id, weight] of byPath) add(id, weight, weight > PLACE_WEIGHTS.mention);
  for (const [id, weight] of inScope) add(id, weight * PATH_SHARE, specific.has(id));
  if (words.length > 0) {
    const { matchStoredWords } = await import('./lesson-index/match-words.ts');
    for (const [id, { score, hits }] of matchStoredWords(index, words)) {
      // In scope, a lesson needs no more words than a query of one word would give it.
      const isRelevant = isAboveFloor(hits, inScope.has(id) ? 1 : words.length, worths.length);
      add(id, isRelevant ? score : score / 2, isRelevant);
    }
  }
  const relevant = [...candidates].filter(([, { isRelevant }]) => isRelevant);
  const scored = relevant.map(([id, { score }]) => ({ id, score: score * (worths[id] ?? 0) }));
  return scored.sort((a, b) => b.score - a.score || b.id - a.id).map(({ id }) => id);
}

async function bestCards(index: LessonIndex, query: LessonQuery): Promise<LessonCard[]> {
  const { words = [], paths = [], limit = DEFAULT_LIMIT, except = [] } = query;
  const cards: LessonCard[] = [];
  if (index.get('worths').length === 0) return cards;
  for (const id of await rank(index, words.join(' ').slice(0, QUERY_CHARACTERS), paths)) {
    if (cards.length >= limit) break;
    const card = index.get(`cards ${Math.floor(id / CARDS_PER_SHARD)}`)[id % CARDS_PER_SHARD];
    if (card && !except.includes(card.id) && !except.includes(card.path)) cards.push(card);
  }
  return cards;
}

async function currentCards(root: string, query: LessonQuery): Promise<LessonCard[]> {
  const stored = await withStoredIndex(root, (index) => bestCards(index, query));
  if (stored?.every(({ records }) => areUnchanged(root, records))) return stored;
  return bestCards(await rebuildLessonIndex(root), query);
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
  const cards = await currentCards(root, query);
  return cards.map((card) => {
    const { id, type, title, path, text } = card;
    return { id, type, title, path, text, stale: isStale(root, card) };
  });
}
