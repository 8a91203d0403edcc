// How the options of two runs differ, and how to say so.
import { isOff } from '../runs/options.ts';
import type { Effect, Option, RunnerInvocation } from '../runs/runner.ts';

export interface Objection {
  /** Follows the name of the run. */
  readonly text: string;
  readonly option?: Option;
  /** A file that is more to blame than the option's own. */
  readonly file?: string;
}

/** Patterns for what no unit test run should take in: build output, installed packages, hidden folders. */
export const NOT_TESTS =
  /node_modules|\b(dist|build|out|lib|coverage|target|vendor|venv|env|tmp|temp|docs?|examples?|fixtures?|cypress|e2e|site-packages|egg|_darcs|CVS)\b|(^|[/\\])\.(?!\/)|\.d\.ts|\$[{*]/;

const isSwitch = ({ effect }: Option): boolean => effect === 'lenient' || effect === 'strict';

export function shown({ label, value }: Option): string {
  if (label === '_') return `\`${value}\``;
  if (label === '--grep-v') return `\`grep -v ${value}\``;
  if (value === 'true') return `\`${label}\``;
  return label.startsWith('-') ? `\`${label} ${value}\`` : `\`${label}: ${value}\``;
}

export function objecting(options: readonly Option[], say: (option: string) => string): Objection[] {
  return options.map((option) => ({ option, text: say(shown(option)) }));
}

export function having({ options }: RunnerInvocation, effect: Effect): Option[] {
  return options.filter((option) => option.effect === effect && !(isSwitch(option) && isOff(option.value)));
}

/** The options of `run` that `other` lacks. Between two runners, a value counts under any name. */
export function beyond(run: RunnerInvocation, other: RunnerInvocation, effect: Effect): Option[] {
  const idOf = (option: Option): string =>
    `${run.runner === other.runner ? option.key : ''}\0${isSwitch(option) ? '' : option.value}`;
  const known = new Set(having(other, effect).map(idOf));
  return having(run, effect).filter((option) => !known.has(idOf(option)));
}
