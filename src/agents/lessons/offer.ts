// Shows an agent the lessons that bear on what it is doing. Each comes once, and none can stop the work.
import { checksumOf } from '../../model/checksum.ts';
import { listSome } from '../../model/text.ts';
import { type Lesson, type LessonQuery, relevantLessons } from '../../records/search/lessons.ts';
import { oneLine } from '../../report/plain.ts';
import { type Reader, union } from './memory.ts';
import { isSkill, lessonLine } from './text.ts';

const AT_AN_OCCASION = 2;
/** At the start of the work, this many lessons are shown, and as many skills. */
const AT_THE_START = 3;
/** Skills are picked from this many results, so that lessons do not push them out. */
const CANDIDATES = 20;

/** Records that cannot be read are for `lint` to report. */
function search(root: string, query: LessonQuery): Promise<Lesson[]> {
  return relevantLessons(root, query).catch(() => []);
}

export async function startingLessons(root: string, query: LessonQuery): Promise<Lesson[]> {
  const found = await search(root, { ...query, limit: CANDIDATES });
  const lessons = found.filter((lesson) => !isSkill(lesson));
  return [...found.filter(isSkill).slice(0, AT_THE_START), ...lessons.slice(0, AT_THE_START)];
}

/** False if that could not be stored. */
export function markAsShown(reader: Reader, lessons: readonly Lesson[], occasions: readonly string[] = []): boolean {
  const { memory } = reader;
  const idsOf = (some: readonly Lesson[]): string[] => some.map(({ id }) => id);
  return reader.remember({
    shown: union(memory.shown, idsOf(lessons)),
    skills: union(memory.skills, idsOf(lessons.filter(isSkill))),
    occasions: union(memory.occasions, occasions),
  });
}

function describe(subject: string, lessons: readonly Lesson[]): string {
  const heading = `agent-gate: from the project's records about ${subject}, as information:`;
  return [oneLine(heading), ...lessons.map(lessonLine)].join('\n');
}

function isNew(reader: Reader, occasion: string): boolean {
  return !reader.memory.occasions?.includes(checksumOf(occasion));
}

/** Where it cannot be remembered that lessons were shown, they are not, because they would come again and again. */
async function offer(
  reader: Reader,
  root: string,
  subject: string,
  query: LessonQuery,
  occasions: readonly string[],
): Promise<string | undefined> {
  if (occasions.length === 0) return undefined;
  const lessons = await search(root, { ...query, limit: AT_AN_OCCASION, except: reader.memory.shown });
  const isShown = lessons.length > 0 && markAsShown(reader, lessons, occasions.map(checksumOf));
  return isShown ? describe(subject, lessons) : undefined;
}

/** `paths` are the files that a tool is about to write, from the root. */
export function lessonsAtEdit(reader: Reader, root: string, paths: readonly string[]): Promise<string | undefined> {
  const fresh = paths.filter((path) => isNew(reader, path));
  return offer(reader, root, listSome(fresh, 3), { paths: fresh }, fresh);
}

/** What a failed command said, and the files that it is about. */
export interface Failure {
  /** The same for a failure that comes again. */
  readonly key: string;
  readonly words: readonly string[];
  readonly paths: readonly string[];
}

export function lessonsAtFailure(
  reader: Reader,
  root: string,
  failures: readonly Failure[],
): Promise<string | undefined> {
  const fresh = failures.filter(({ key }) => isNew(reader, key));
  const query = { words: fresh.flatMap(({ words }) => words), paths: fresh.flatMap(({ paths }) => paths) };
  const keys = fresh.map(({ key }) => key);
  return offer(reader, root, 'this failure', query, keys);
}

export async function lessonsAtPrompt(reader: Reader, root: string, prompt: string): Promise<string | undefined> {
  const lessons = await startingLessons(root, { words: [prompt], except: reader.memory.shown });
  return lessons.length > 0 && markAsShown(reader, lessons) ? describe('this request', lessons) : undefined;
}
