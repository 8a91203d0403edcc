// Finds the settings, scripts and CI steps by which a change turns a linter down.

import type { Matcher } from '../../model/glob.ts';
import { Comparison, type Loosening, type Versions } from '../comparison.ts';
import { LimitError } from '../limits.ts';
import { type LocatedLoosening, locateAll } from '../locate.ts';
import { Project } from '../project.ts';
import type { Tools } from '../tools.ts';
import { compareLinter, isSettingsOf } from './compare-linter.ts';
import { lintEntryPointsOf } from './entry-points.ts';
import type { Linter } from './linter.ts';

export interface LintRequest {
  readonly versions: Versions;
  /** The commands that the policy and the contracts name. */
  readonly commands: readonly string[];
  readonly isTestFile: Matcher;
  readonly linters: readonly Linter[];
  readonly tools: Tools;
}

export async function findLintLoosenings(request: LintRequest): Promise<LocatedLoosening[]> {
  const { versions, commands, isTestFile, linters, tools } = request;
  const { fork, head, files } = versions;
  const comparison = new Comparison(new Project(fork, isTestFile, tools), new Project(head, isTestFile, tools), files);
  const settings = files.map(({ path }) => path).filter((path) => linters.some((one) => isSettingsOf(one, path)));
  const unread: Loosening[] = [];
  const reportLimit = (error: unknown): never[] => {
    if (!(error instanceof LimitError)) throw error;
    const message = `The settings of the linters could not be followed, because ${error.message}.`;
    unread.push({ suspects: [...error.files, ...settings], message, isPastLimit: true });
    return [];
  };

  const entryPoints = await lintEntryPointsOf(comparison, commands, linters).catch(reportLimit);
  const found: Loosening[] = [];
  for (const linter of linters)
    found.push(...(await compareLinter(comparison, linter, entryPoints).catch(reportLimit)));
  return locateAll(comparison, [...unread, ...found]);
}
