// The result of the last full check, so that a report or a signature needs no second run of the suite.
// An agent can write the file, so no verdict and no exit code rests on it.
import { version } from '../../package.json';
import validate from '../../schemas/report.json?validator';
import { digestOf } from '../model/digest.ts';
import { withoutHiddenDetails } from '../model/hidden-detail.ts';
import { makeReport, type Report } from '../model/report.ts';
import { contractCode } from '../rules/codes.ts';
import { cachedPath, readCached, writeCached } from '../system/user-cache.ts';
import { installedPackages, installFolders } from './installed.ts';
import type { CheckContext } from './judge/context.ts';
import type { Judgement } from './judge/judge.ts';

export interface LastCheck {
  /** ISO 8601, in UTC. */
  readonly at: string;
  readonly report: Report;
}

function keyOf({ change, policy, contracts }: CheckContext): string {
  const { head, fork, tip, base, branch, repository } = change;
  const terms = contracts.map((active) => [contractCode(active), active.trust]);
  return digestOf([
    version,
    head.id,
    fork.id,
    tip.id,
    base.name,
    branch,
    policy,
    terms,
    installedPackages(repository.root),
  ]);
}

/** Each working tree has one file. */
function fileNameOf({ change }: CheckContext): string {
  return `${digestOf(change.repository.gitDir)}.json`;
}

export function keepLastCheck({ report, context }: Judgement): void {
  const last: LastCheck = { at: new Date().toISOString(), report: withoutHiddenDetails(report) };
  const text = JSON.stringify({ version: 1, key: keyOf(context), ...last });
  writeCached('last-check', new Map([[fileNameOf(context), text]]));
}

/** Undefined unless the last full check was of the same tree, under the same terms. */
export function lastCheckOf(context: CheckContext): LastCheck | undefined {
  const stored = readCached('last-check', fileNameOf(context));
  try {
    const { version: format, key, at, report } = JSON.parse(stored?.toString() ?? '{}');
    const fits = format === 1 && key === keyOf(context) && typeof at === 'string' && validate(report);
    return fits ? { at, report: makeReport(report as Report) } : undefined;
  } catch {
    // A damaged file is as good as none.
    return undefined;
  }
}

/** The files and folders outside git's view on which `lastCheckOf` depends. */
export function lastCheckFiles(context: CheckContext): string[] {
  return [cachedPath('last-check', fileNameOf(context)), ...installFolders(context.change.repository.root)];
}

export function reuseNote({ at }: LastCheck): string {
  const time = `${at.slice(0, 16).replace('T', ' ')} UTC`;
  return `No command ran now: this reuses the stored result of ${time}, for the same files and terms. Only \`agent-gate check\` gives a verdict.`;
}
