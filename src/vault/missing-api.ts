// Tells a suite that cannot load because the work is not done yet from one that cannot load at all.

import { posix } from 'node:path';
import type { Task } from '../model/contract.ts';
import { toText } from '../model/decode.ts';
import type { Suite } from './suite.ts';

/** How runners and compilers say that a module is missing. */
const MODULES = [
  /Cannot find (?:module|package) '([^']+)'/g,
  /Failed to (?:load url|resolve import) "?([^\s"]+)/g,
  /No module named '([\w.]+)'/g,
  /(?:no required module provides package|no non-test Go files in) ([^\s;]+)/g,
  /package (\S+) (?:is not in (?:std|GOROOT)|does not exist)/g,
];
/** And that a name is missing, or has another signature. */
const NAMES = [
  /(?:export named|Named export|no exported member(?: named)?|cannot import name|has no attribute) '([\w$]+)'/g,
  /Property '([\w$]+)' does not exist/g,
  /([\w$]+)\)? is not a (?:function|constructor)/g,
  /(?:undefined:|has no field or method|unknown field|arguments in call to) (?:\w+\.)*(\w+)/g,
  /(?:unresolved imports?|could not find|cannot find [\w ,]+?|no [\w ]+? named|no field) `(?:\w+::)*(\w+)`/g,
  /this (?:function|method) takes \d+ arguments? [\s\S]{0,2000}?\bfn (\w+)/g,
  /symbol: +(?:method|class|variable) (\w+)/g,
];

function matches(patterns: readonly RegExp[], output: string): string[] {
  return patterns.flatMap((pattern) => [...output.matchAll(pattern)].map(([, found = '']) => found));
}

/** The files that a module might come to be in. */
function placesOf(module: string, suite: Suite): string[] {
  const steps = module.split(module.includes('/') ? '/' : '.');
  // A package's or an alias's name may come first.
  const stems = module.startsWith('.')
    ? suite.files.map(({ path }) => posix.join(path, '..', module))
    : steps.map((_, at) => steps.slice(at).join('/')).flatMap((stem) => [stem, `src/${stem}`]);
  const endings = ['.js', '.ts', '.tsx', '.py', '/x'];
  return stems.flatMap((stem) => [stem, ...endings.map((ending) => stem.replace(/\.js$/, '') + ending)]);
}

/** Whether all that `output` misses is promised: a name in `public_api`, or a module in scope that is to hold one. */
export function lacksOnlyPlannedApi(output: string, suite: Suite, task: Pick<Task, 'publicApi' | 'inScope'>): boolean {
  const words = (text: string): string[] => text.match(/[\w$]+/g) ?? [];
  const promised = new Set(task.publicApi.flatMap(words));
  const used = new Set(suite.files.flatMap(({ content }) => words(toText(content))));
  // In `shop.cart.total(items) -> number`, the name is `total`.
  const isUsed = task.publicApi.some((entry) => used.has(words(entry.replace(/([(<={]|: | ->).*/s, '')).at(-1) ?? ''));
  const [names, modules] = [matches(NAMES, output), matches(MODULES, output)];
  const awaited = (module: string): boolean =>
    promised.has(module) || (isUsed && placesOf(module, suite).some(task.inScope));
  return names.length + modules.length > 0 && names.every((name) => promised.has(name)) && modules.every(awaited);
}
