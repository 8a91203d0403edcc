// Tells a suite that cannot load because the work is not done yet from one that cannot load at all.

import { posix } from 'node:path';
import type { LoadErrors } from '../execution/test-source.ts';
import type { ExecutionTools } from '../execution/tools.ts';
import type { Task } from '../model/contract.ts';
import { toText } from '../model/decode.ts';
import type { Suite } from './suite.ts';

/** What follows the name in an entry of `public_api`, such as `(items) -> number`. */
const SIGNATURE = /([(<={]|: | ->).*/s;

function wordsIn(text: string): string[] {
  return text.match(/[\w$]+/g) ?? [];
}

function namesFoundBy(patterns: readonly RegExp[], output: string): string[] {
  return patterns.flatMap((pattern) => [...output.matchAll(pattern)].map(([, name = '']) => name));
}

/** The files that a module might come to be in. */
function filesOfModule(module: string, suite: Suite, languages: readonly LoadErrors[]): string[] {
  const steps = module.split(module.includes('/') ? '/' : '.');
  // A package's or an alias's name may come first.
  const stems = module.startsWith('.')
    ? suite.files.map(({ path }) => posix.join(path, '..', module))
    : steps.map((_, at) => steps.slice(at).join('/')).flatMap((stem) => [stem, `src/${stem}`]);
  // The module may also be a folder, for which `x` stands in as one of its files.
  return stems.flatMap((stem) => [stem, `${stem}/x`, ...languages.flatMap((one) => one.filesOfModule?.(stem) ?? [])]);
}

/** Whether all that `output` misses is promised: a name in `public_api`, or a module in scope that is to hold one. */
export function lacksOnlyPlannedApi(
  tools: ExecutionTools,
  output: string,
  suite: Suite,
  task: Pick<Task, 'publicApi' | 'inScope'>,
): boolean {
  const languages = tools.flatMap(({ testSource }) => testSource?.loadErrors ?? []);
  const missingNames = languages.flatMap(({ missingName }) => namesFoundBy(missingName, output));
  const missingModules = languages.flatMap(({ missingModule }) => namesFoundBy(missingModule, output));
  if (missingNames.length + missingModules.length === 0) return false;

  const promised = new Set(task.publicApi.flatMap(wordsIn));
  const usedWords = new Set(suite.files.flatMap(({ content }) => wordsIn(toText(content))));
  // In `shop.cart.total(items) -> number`, the name is `total`.
  const usesApi = task.publicApi.some((entry) => usedWords.has(wordsIn(entry.replace(SIGNATURE, '')).at(-1) ?? ''));
  const isPlanned = (module: string): boolean =>
    promised.has(module) || (usesApi && filesOfModule(module, suite, languages).some(task.inScope));
  return missingNames.every((name) => promised.has(name)) && missingModules.every(isPlanned);
}
