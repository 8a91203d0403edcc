// Compiles the globs and regular expressions of settings, within the limits.
import { Script } from 'node:vm';
import { braceExpand, Minimatch, type MinimatchOptions } from 'minimatch';
import type { Matcher } from '../../model/glob.ts';
import { checkLimit, LIMITS, LimitError } from '../limits.ts';

/** A repeated group, or a row of repetitions, can take for ever to match. */
const MAY_BE_SLOW = /\)[*+{]|([*+}?][^*+}?]*){5}/;
const MATCH = new Script('expression.test(text)');
let sandbox: object | undefined;

/** `a{b,c}` stands for `ab` and `ac`. */
export function alternativesOf(pattern: string): string[] {
  checkLimit(LIMITS.pattern, pattern.length);
  if (!pattern.includes('{')) return [pattern];
  const alternatives = withinLimitsOfMinimatch(() =>
    braceExpand(pattern, { braceExpandMax: LIMITS.alternatives.most + 1 }),
  );
  checkLimit(LIMITS.alternatives, alternatives.length);
  return alternatives;
}

function withinLimitsOfMinimatch<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RangeError ? new LimitError(`a pattern is too complex: ${error.message}`) : error;
  }
}

/** For a glob whose braces are already expanded. It is compiled when it is first used. */
export function globMatcher(pattern: string, options: MinimatchOptions = {}): Matcher {
  checkLimit(LIMITS.pattern, pattern.length);
  let compiled: Minimatch | undefined;
  return (path) =>
    withinLimitsOfMinimatch(() => {
      compiled ??= new Minimatch(pattern, { dot: true, platform: 'linux', nobrace: true, ...options });
      return compiled.match(path);
    });
}

/** The time-out goes by the clock. A busy machine can reach it too, so it is the CPU time that decides. */
function matchesInTime(expression: RegExp, text: string): boolean {
  sandbox = Object.assign(sandbox ?? {}, { expression, text });
  const start = process.cpuUsage();
  for (;;) {
    try {
      return MATCH.runInNewContext(sandbox, { timeout: LIMITS.matchSeconds.most * 1000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      checkLimit(LIMITS.matchSeconds, process.cpuUsage(start).user / 1e6);
    }
  }
}

/** Nothing if `source` is no regular expression. */
export function expressionMatcher(source: string): Matcher | undefined {
  checkLimit(LIMITS.pattern, source.length);
  let expression: RegExp;
  try {
    expression = RegExp(source, 'i');
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  return MAY_BE_SLOW.test(source) ? (text) => matchesInTime(expression, text) : (text) => expression.test(text);
}
