// The changed files that start a CI job.
import type { PathFilter } from '../commands/call.ts';
import { within } from '../path-names.ts';
import { indexByWords, requiredWords } from '../pattern-index.ts';
import type { Project } from '../project.ts';
import { globMatcher } from '../runs/patterns.ts';

export const NO_FILTER: PathFilter = { wanted: [], ignored: [] };
const IN_MAIN_FOLDER = /^(src|lib|pkg|internal|app|tests?)\//;
/** Outside those folders, up to one file in this many may drop out of a filter: projects have stray scripts. */
const STRAY_SHARE = 10;
/** Hidden files, folders for manuals, examples and tools, and settings at the root. */
const NOT_PRODUCT =
  /(^|\/)(\.|(docs?|examples?|bench\w*|website|site|scripts|tools|fuzz|demos?|playground)\/)|^[^/]*\.config\./;
/** The `**` in `**.js`, which also crosses folders. */
const STARS_BEFORE_NAME = /\*\*(?=[^/])/;

/** The last pattern that matches decides, and one with `!` decides against. */
function matcherOf(patterns: readonly string[]): (name: string) => boolean {
  const compiled = patterns.map((written) => {
    const pattern = written.replace(/^!/, '').replace(STARS_BEFORE_NAME, '**/*');
    return { includes: !written.startsWith('!'), pattern, matches: globMatcher(pattern, { noext: true }) };
  });
  const candidates = indexByWords(compiled, ({ pattern }) => requiredWords(pattern));
  return (name) => candidates(name).findLast(({ matches }) => matches(name))?.includes ?? false;
}

export function passesFilter({ wanted, ignored }: PathFilter): (name: string) => boolean {
  const isWanted = matcherOf(wanted);
  const isIgnored = matcherOf(ignored);
  return (name) => (wanted.length === 0 || isWanted(name)) && !isIgnored(name);
}

/** Returns a source or test file in `folder` whose change started a job, and no longer does. */
export async function noLongerWatched(
  base: Project,
  folder: string,
  before = NO_FILTER,
  after = NO_FILTER,
): Promise<string | undefined> {
  const wasWatched = passesFilter(before);
  const isWatched = passesFilter(after);
  const sources = (await base.paths(folder)).filter((path) => base.tools.files.is('sourceFiles', path));
  const inFolder = (path: string): string => within(folder, path) ?? path;
  const watched = sources.filter((path) => !NOT_PRODUCT.test(inFolder(path)) && wasWatched(path));
  const lost = watched.filter((path) => !isWatched(path));
  const isLargeShare = lost.length * STRAY_SHARE > watched.length;
  return lost.find((path) => IN_MAIN_FOLDER.test(inFolder(path))) ?? (isLargeShare ? lost[0] : undefined);
}
