// A scope may name a folder that the work will create, so a missing one is only remarked on. Often it is a slip.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Contract } from '../../model/contract.ts';
import { fixedSteps, isExclusion } from '../../model/glob.ts';
import { didYouMean } from '../../model/suggest.ts';
import { namesIn, pathWithin } from '../../system/files.ts';
import { projectRoot } from '../../system/project-root.ts';

function hintFor(root: string, cwd: string, pattern: string): string[] {
  const steps = fixedSteps(pattern);
  // Names are looked up in listings, since patterns are case-sensitive where the disk may not be.
  const siblings = (depth: number): string[] => namesIn(join(root, ...steps.slice(0, depth)));
  const depth = steps.findIndex((step, index) => !siblings(index).includes(step));
  if (depth < 0) return [];
  const subfolder = pathWithin(root, cwd);
  const guess =
    subfolder && existsSync(join(cwd, ...steps))
      ? ` Patterns start at the repository's root. Did you mean "${subfolder}/${pattern.replace(/^\.\//, '')}"?`
      : didYouMean(steps[depth] ?? '', siblings(depth));
  return [`The scope has "${pattern}", and there is no ${steps.slice(0, depth + 1).join('/')} yet.${guess}`];
}

export function scopeHints(cwd: string, { tasks }: Contract): string[] {
  const root = projectRoot(cwd);
  const patterns = new Set(tasks.flatMap(({ scope }) => scope.filter((pattern) => !isExclusion(pattern))));
  return [...patterns].flatMap((pattern) => hintFor(root, cwd, pattern));
}
