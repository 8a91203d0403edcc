// A file may look like a test and be none: input for a tool under test, or build output. No runner of the base takes it in.
import { AT_ROOT } from '../../config-diff/commands/call.ts';
import { entryPointsOf } from '../../config-diff/commands/entry-points.ts';
import { Comparison } from '../../config-diff/comparison.ts';
import { LimitError } from '../../config-diff/limits.ts';
import { Project } from '../../config-diff/project.ts';
import { runsTests } from '../../config-diff/runs/families.ts';
import { runOf } from '../../config-diff/runs/run.ts';
import type { RunnerInvocation } from '../../config-diff/runs/runner.ts';
import { exclusionFinderFor, isInLanguageOf } from '../../config-diff/runs/selection.ts';
import { configTools } from '../../tools/config.ts';
import type { CheckContext } from '../judge/context.ts';
import { requiredCommands } from './runner-changes.ts';

/** What the policy, the contracts, CI and people run on the base, and what each runner would with its settings alone. */
async function runsOnBase(context: CheckContext): Promise<RunnerInvocation[]> {
  const tools = await configTools();
  const base = new Project(context.change.fork, context.isTestFile, tools);
  const entryPoints = await entryPointsOf(new Comparison(base, base, []), requiredCommands(context));
  if (entryPoints.some(({ pastLimit }) => pastLimit)) return [];
  const runners = tools.all('runners').filter(runsTests);
  const bare = await Promise.all(runners.map((runner) => runOf(base, { ...AT_ROOT, words: [] }, runner, [])));
  const configured = bare.filter(({ options }) => options.length > 0);
  return [...entryPoints.flatMap(({ before }) => before.runs), ...configured].filter(({ runner }) => runsTests(runner));
}

/** Those of `paths` that a setting of the base keeps from every run. */
export async function uncollectedAmong(context: CheckContext, paths: readonly string[]): Promise<Set<string>> {
  try {
    const runs = await runsOnBase(context);
    const isKeptOut = (path: string): boolean => {
      const reasons = runs.filter((run) => isInLanguageOf(run, path)).map((run) => exclusionFinderFor(run)(path));
      return reasons.every(Boolean) && reasons.some((reason) => reason !== 'defaults');
    };
    return new Set(paths.filter(isKeptOut));
  } catch (error) {
    if (error instanceof LimitError) return new Set();
    throw error;
  }
}
