// What the parts of the walker share while they go through a script.
import type { AndOr, CompoundList, PipelineNode } from 'unbash';
import type { CommandRole, ShellLimits, WalkOptions } from './command.ts';
import type { ScriptTraits } from './idioms.ts';
import {
  allFailures,
  type Failures,
  failingWith,
  join,
  NO_FAILURES,
  type PendingCommand,
  type Status,
} from './status.ts';
import type { Variables } from './variables.ts';

export type ShellNode = PipelineNode | AndOr | CompoundList;

/** The text that the nodes at hand were parsed from. */
export interface ScriptText {
  readonly text: string;
  readonly traits: ScriptTraits;
  /** False for a string that is parsed again, such as the argument of `sh -c`. */
  readonly isOutermost: boolean;
  /** True for the text of a file that the script reads with `source`. */
  readonly isSourced?: boolean;
}

export interface ShellFunction {
  readonly body: ShellNode;
  /** Whether the body has a `return`. */
  readonly returns: boolean;
  /** Where it was defined. */
  readonly frame: Frame;
}

/** One shell process. Earlier commands change it for later ones. */
export interface Shell {
  cwd: string;
  env: Variables;
  errexit: boolean;
  pipefail: boolean;
  args: readonly string[];
  /** The `reachedIf` of the call that gave `args`. A `shift` under another condition may or may not happen. */
  argsGivenIf?: string;
  readonly functions: Map<string, ShellFunction>;
  /** How many `sh -c` and `eval` it is inside. */
  readonly nesting: number;
  /** The conditions that an earlier `[ -f a ] && exit 0` puts on all later commands. */
  conditions: readonly string[];
  /** An earlier `exit 0` always ends the shell. */
  hasEnded: boolean;
  trapsFailures: boolean;
  /** The failures that leave this process through `exit` or `exec`. */
  exits: Failures;
}

/** One walk, with all the shells and substitutions in the script. */
export interface Walk {
  readonly options: WalkOptions;
  readonly limits: ShellLimits;
  readonly commands: PendingCommand[];
  readonly uncalled: Map<ShellNode, ShellFunction>;
  /** The bodies of the functions that have been called. */
  readonly called: Set<ShellNode>;
  readonly used: { depth: number; commands: number; expansion: number; repeats: number };
  /** Failures that are ignored in a script that searches output for failures instead. */
  searched: Failures;
  hasSyntaxError: boolean;
  exceededLimit?: keyof ShellLimits;
  visit(node: ShellNode, frame: Frame): Status;
  /** Parses and visits the text of a nested shell. */
  visitText(text: string, frame: Frame): Status;
}

/** Where a node stands: what the constructs around it make of it. */
export interface Frame {
  readonly walk: Walk;
  readonly script: ScriptText;
  readonly shell: Shell;
  readonly role: CommandRole;
  readonly conditions: readonly string[];
  /** The innermost test that decides whether this place is reached. An `exit 0` here ends the script only if it holds. */
  readonly reachedIf?: string;
  readonly isUnreached: boolean;
  /** The node reads from a pipe. */
  readonly isPiped: boolean;
  /** The node is in a function that has been called before. */
  readonly isRepeat: boolean;
  /** What `$?` holds. */
  readonly lastStatus: Failures;
}

/** Returns whether `amount` is within a limit, and notes it if not. */
export function isWithin(walk: Walk, limit: keyof ShellLimits, amount: number): boolean {
  if (amount <= walk.limits[limit]) return true;
  walk.exceededLimit ??= limit;
  return false;
}

export function repeatsTooMuch({ used, options }: Walk): boolean {
  return used.repeats > (options.mostRepeats ?? Number.POSITIVE_INFINITY);
}

export function withConditions(walk: Walk, outer: readonly string[], inner: readonly string[]): readonly string[] {
  if (inner.length === 0 || !isWithin(walk, 'conditions', outer.length + inner.length)) return outer;
  return [...outer, ...inner];
}

/** The text of a node, on one line. */
export function textOf(node: { pos: number; end: number }, { script }: Frame): string {
  return script.text.slice(node.pos, node.end).replace(/\s+/g, ' ').trim();
}

/** A failure that belongs to no command, such as that of `! grep TODO`. */
export function unattributedFailure({ shell, isUnreached }: Frame): Failures {
  if (isUnreached || shell.hasEnded) return NO_FAILURES;
  return { canHappen: true, isTrapped: shell.trapsFailures };
}

/** Runs `visit` in a copy of the shell. Nothing leaves a subshell but its exit status. */
export function inSubshell(frame: Frame, visit: (inner: Frame) => Status, changes: Partial<Shell> = {}): Status {
  const shell = { ...frame.shell, exits: NO_FAILURES, ...changes };
  const status = visit({ ...frame, shell });
  return failingWith(join(allFailures(status), shell.exits));
}
