// When a workflow runs.

import type { PathFilter } from '../../config-diff/commands/call.ts';
import { NO_FILTER, passesFilter } from '../../config-diff/compare/watched-paths.ts';
import { mapping, texts } from '../../config-diff/formats/data.ts';

interface Trigger {
  readonly event: string;
  /** The value of `github.ref`, if the event has only one. */
  readonly ref?: string;
  readonly guards: readonly string[];
  readonly watches?: PathFilter;
}

const TRUNKS = ['main', 'master', 'develop', 'dev', 'trunk', 'next'];

/** Some projects develop on a branch that is named after a version. These show whether a pattern such as `*.x` is for those. */
const SAMPLE_VERSIONS = ['1.x', '1.0', 'v1'];

function filterOf(settings: unknown, key: string): PathFilter | undefined {
  const [wanted, ignored] = [texts(settings, key), texts(settings, `${key}-ignore`)];
  return wanted.length + ignored.length > 0 ? { wanted, ignored } : undefined;
}

function refOf(event: string, settings: unknown): string | undefined {
  if (event !== 'push') return 'refs/pull/1/merge';
  const [branch = '', ...others] = texts(settings, 'branches');
  return TRUNKS.includes(branch) && others.length === 0 && !filterOf(settings, 'tags')
    ? `refs/heads/${branch}`
    : undefined;
}

function triggerFor(event: string, settings: unknown): Trigger[] {
  const branches = filterOf(settings, 'branches');
  const onBranch = passesFilter(branches ?? NO_FILTER);
  const types = texts(settings, 'types');
  const wanted = branches?.wanted ?? [];
  const namesVersion = wanted.some((name) => /^v?\d/.test(name));
  const matchesVersion = wanted.length > 0 && SAMPLE_VERSIONS.some(onBranch);
  const isTrunk = TRUNKS.some(onBranch) || namesVersion || matchesVersion;
  if ((filterOf(settings, 'tags') && !branches) || (types.length > 0 && !types.includes('synchronize'))) return [];
  const guards = event === 'push' && !onBranch('topic') ? ['only after a merge'] : [];
  if (!isTrunk) guards.push('only for side branches');
  return [{ event, ref: refOf(event, settings), guards, watches: filterOf(settings, 'paths') }];
}

/** The events by which a workflow tests proposed or merged code. */
export function triggersOf(on: unknown): Trigger[] {
  const events = { ...Object.fromEntries(texts(on).map((name) => [name, null])), ...mapping(on) };
  const gating = Object.entries(events).filter(([name]) => /^(push|pull_request(_target)?|merge_group)$/.test(name));
  return gating.flatMap(([event, settings]) => triggerFor(event, settings));
}
