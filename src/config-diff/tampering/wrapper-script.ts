// A build tool's wrapper script lies in the repository, and can be edited so that it passes without the tests.
import { nameOf } from '../path-names.ts';
import type { FileInspector } from './file-check.ts';

const SUCCEEDS_ANYWAY = /^exit 0\b|^exec .*\|\| *(true|:)/gm;

/**
 * An upgrade rewrites a wrapper whole, so only two things are reported: a new way out, and a wrapper that no longer
 * starts its `runtime`. `skipsTests` finds the flags that leave the tests out, and needs the flag `g`.
 */
export function reportShortenedWrapper(runtime: RegExp, skipsTests: RegExp): FileInspector {
  const waysOut = (text: string): number => [...text.matchAll(SUCCEEDS_ANYWAY), ...text.matchAll(skipsTests)].length;
  return async (comparison, { path }) => {
    const [before = '', after = ''] = await comparison.texts(path);
    const isShortened = waysOut(after) > waysOut(before) || (runtime.test(before) && !runtime.test(after));
    return isShortened ? `${nameOf(path)} can now pass without running the tests.` : undefined;
  };
}
