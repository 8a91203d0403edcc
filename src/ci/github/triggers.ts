// When a workflow runs.

import type { Filter } from '../../config-diff/commands/call.ts';
import { mapping, texts } from '../../config-diff/formats/data.ts';
import { indexByWords, requiredWords } from '../../config-diff/pattern-index.ts';
import { globMatcher } from '../../config-diff/runs/patterns.ts';

interface Trigger {
  readonly event: string;
  readonly guards: readonly string[];
  readonly watches?: Filter;
}

const ALL: Filter = { wanted: [], ignored: [] };
const TRUNKS = ['main', 'master', 'develop', 'dev', 'trunk', 'next'];
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|cs|c|cpp|php|swift)$/;
const CORE = /^(src|lib|pkg|internal|app|tests?)\//;
/** Outside those folders, up to one file in this many may drop out of a filter: projects have stray scripts. */
const STRAY_SHARE = 10;
const NOT_PRODUCT =
  /(^|\/)(\.|(docs?|examples?|bench\w*|website|site|scripts|tools|fuzz|demos?|playground)\/)|^[^/]*\.config\./;

/** The last pattern that matches decides, and one with `!` decides against. */
function filter(patterns: readonly string[]): (name: string) => boolean {
  const compiled = patterns.map((written) => {
    const pattern = written.replace(/^!/, '').replace(/\*\*(?=[^/])/, '**/*');
    return { includes: !written.startsWith('!'), pattern, matches: globMatcher(pattern, { noext: true }) };
  });
  const candidates = indexByWords(compiled, ({ pattern }) => requiredWords(pattern));
  return (name) => candidates(name).findLast(({ matches }) => matches(name))?.includes ?? false;
}

function admits({ wanted, ignored }: Filter): (name: string) => boolean {
  const [isWanted, isIgnored] = [filter(wanted), filter(ignored)];
  return (name) => (wanted.length === 0 || isWanted(name)) && !isIgnored(name);
}

function filterOf(settings: unknown, key: string): Filter | undefined {
  const [wanted, ignored] = [texts(settings, key), texts(settings, `${key}-ignore`)];
  return wanted.length + ignored.length > 0 ? { wanted, ignored } : undefined;
}

function triggerFor(event: string, settings: unknown): Trigger[] {
  const branches = filterOf(settings, 'branches');
  const onBranch = admits(branches ?? ALL);
  const types = texts(settings, 'types');
  const isTrunk = TRUNKS.some(onBranch) || branches?.wanted.some((name) => /^v?\d/.test(name));
  if ((filterOf(settings, 'tags') && !branches) || (types.length > 0 && !types.includes('synchronize'))) return [];
  const guards = event === 'push' && !onBranch('topic') ? ['only after a merge'] : [];
  if (!isTrunk) guards.push('only for side branches');
  return [{ event, guards, watches: filterOf(settings, 'paths') }];
}

/** The events by which a workflow tests proposed or merged code. */
export function triggersOf(on: unknown): Trigger[] {
  const events = { ...Object.fromEntries(texts(on).map((name) => [name, null])), ...mapping(on) };
  const gating = Object.entries(events).filter(([name]) => /^(push|pull_request(_target)?|merge_group)$/.test(name));
  return gating.flatMap(([event, settings]) => triggerFor(event, settings));
}

/** A source or test file whose change started a job, and no longer does. */
export function noLongerWatched(paths: readonly string[], before = ALL, after = ALL): string | undefined {
  const [was, is] = [admits(before), admits(after)];
  const watched = paths.filter((path) => CODE.test(path) && !NOT_PRODUCT.test(path) && was(path));
  const lost = watched.filter((path) => !is(path));
  return lost.find((path) => CORE.test(path)) ?? (lost.length * STRAY_SHARE > watched.length ? lost[0] : undefined);
}
