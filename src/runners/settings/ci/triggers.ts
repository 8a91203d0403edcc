// When a workflow runs.
import { Minimatch } from 'minimatch';
import { folderOf } from '../call.ts';
import { dig, mapping, texts } from '../formats/data.ts';

export interface Trigger {
  readonly event: string;
  readonly guards: readonly string[];
}

const TRUNKS = ['main', 'master', 'develop', 'dev', 'trunk', 'next'];
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|cs|c|cpp|php|swift)$/;
const NOT_PRODUCT =
  /(^|\/)(\.|(docs?|examples?|bench\w*|website|site|scripts|tools|fuzz|demos?|playground)\/)|^[^/]*\.config\./;

/** The last pattern that matches decides, and one with `!` decides against. */
function filter(patterns: readonly string[]): (name: string) => boolean {
  const compiled = patterns.map((pattern) => ({
    includes: !pattern.startsWith('!'),
    glob: new Minimatch(
      pattern
        .replace(/^!/, '')
        .replace(/\*\*(?=[^/])/, '**/*')
        .slice(0, 1024),
      { dot: true, nobrace: true, noext: true },
    ),
  }));
  return (name) => compiled.findLast(({ glob }) => glob.match(name))?.includes ?? false;
}

function admits(settings: unknown, key: string): (name: string) => boolean {
  const [wanted, ignored] = [texts(settings, key), filter(texts(settings, `${key}-ignore`))];
  const isWanted = filter(wanted);
  return (name) => (wanted.length === 0 || isWanted(name)) && !ignored(name);
}

async function triggerFor(event: string, settings: unknown, paths: () => Promise<string[]>): Promise<Trigger[]> {
  const has = (key: string): boolean => dig(settings, key).length + dig(settings, `${key}-ignore`).length > 0;
  const types = texts(settings, 'types');
  const onBranch = admits(settings, 'branches');
  const isTrunk = TRUNKS.some(onBranch) || texts(settings, 'branches').some((name) => /^v?\d/.test(name));
  if (!isTrunk || (has('tags') && !has('branches')) || (types.length > 0 && !types.includes('synchronize'))) return [];
  const guards = event === 'push' && !onBranch('topic') ? ['only after a merge'] : [];
  if (!has('paths')) return [{ event, guards }];
  const isWatched = admits(settings, 'paths');
  const unwatched = (await paths()).filter((path) => CODE.test(path) && !NOT_PRODUCT.test(path) && !isWatched(path));
  const folders = [...new Set(unwatched.map(folderOf))];
  return [{ event, guards: [...guards, ...folders.map((folder) => `only for changes outside ${folder || '.'}/`)] }];
}

/** The events by which a workflow tests proposed or merged code. `paths` lists the files that a filter may leave out. */
export async function triggersOf(on: unknown, paths: () => Promise<string[]>): Promise<Trigger[]> {
  const events = { ...Object.fromEntries(texts(on).map((name) => [name, null])), ...mapping(on) };
  const gating = Object.entries(events).filter(([name]) => /^(push|pull_request(_target)?|merge_group)$/.test(name));
  return (await Promise.all(gating.map(([event, settings]) => triggerFor(event, settings, paths)))).flat();
}
