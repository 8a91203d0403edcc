// The exit status of a piece of shell code, described by the commands whose failure it would show.
import type { SimpleCommand } from './command.ts';

/** A command while the walk is under way. Its conditions and the effect of its failure depend on what follows it. */
export type PendingCommand = { -readonly [Key in keyof SimpleCommand]: SimpleCommand[Key] };

/** A set of failures. It is a tree, so that joining two sets takes constant time. */
export interface Failures {
  /** False if all of the commands always succeed, as `echo` does. */
  readonly canHappen: boolean;
  readonly command?: PendingCommand;
  /** The failure comes after `trap 'exit 0' EXIT`, which hides it from the script's caller. */
  readonly isTrapped?: boolean;
  readonly parts?: readonly Failures[];
}

export const NO_FAILURES: Failures = { canHappen: false };

export interface Status {
  /** The failures that show in the exit status. */
  readonly failures: Failures;
  /** These show in the exit status too, but `set -e` does not act on them. An example is `a` in `a && b`. */
  readonly exempt: Failures;
  /** The failures that end the script early, so that later commands cannot hide them. */
  readonly fatal: Failures;
}

export const SUCCESS: Status = { failures: NO_FAILURES, exempt: NO_FAILURES, fatal: NO_FAILURES };

export function join(...sets: readonly Failures[]): Failures {
  const parts = sets.filter((set) => set !== NO_FAILURES);
  if (parts.length <= 1) return parts[0] ?? NO_FAILURES;
  return { canHappen: parts.some((part) => part.canHappen), parts };
}

export function failingWith(failures: Failures): Status {
  return { ...SUCCESS, failures };
}

export function allFailures({ failures, exempt, fatal }: Status): Failures {
  return join(failures, exempt, fatal);
}

/** The status of code that takes one of two ways. */
export function either(first: Status, second: Status): Status {
  return {
    failures: join(first.failures, second.failures),
    exempt: join(first.exempt, second.exempt),
    fatal: join(first.fatal, second.fatal),
  };
}

/** The single failures in a set that no trap hides. */
export function listFailures(set: Failures): Failures[] {
  const listed: Failures[] = [];
  const seen = new Set([set]);
  // A loop over a `Set` also visits what is added during the loop.
  for (const failures of seen) {
    for (const part of failures.parts ?? []) seen.add(part);
    if (!failures.parts && !failures.isTrapped) listed.push(failures);
  }
  return listed;
}
