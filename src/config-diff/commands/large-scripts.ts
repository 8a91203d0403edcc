// A program that is written in shell can have so many functions that their calls cannot all be followed. Each of its
// commands is still seen once. If none of them leads to tests, it does not matter when and how often they run.
import { sha256 } from '../../model/digest.ts';
import { BUILTINS } from '../../shell/builtins.ts';
import type { SimpleCommand } from '../../shell/command.ts';
import { BoundedCache } from '../cache.ts';
import { LIMITS, LimitError } from '../limits.ts';
import { AT_ROOT, type Call, type CallContext } from './call.ts';
import { type ShellOptions, walkInContext } from './shell-calls.ts';

type Command = Pick<Call, 'words' | 'writes'>;

/** Scripts that only start tests are much shorter than this. */
const LARGE_SCRIPT_LENGTH = 32 << 10;

/** By the script and its arguments. The value is undefined if the script can be followed to its end. */
const commandsByScript = new BoundedCache<readonly Command[] | undefined>();

export function isLargeScript(text: string): boolean {
  return text.length > LARGE_SCRIPT_LENGTH;
}

/** A function may run its arguments, as in `retry make test`. So those count as a command too. */
function commandsThatMayRun({ role, words, writes }: SimpleCommand): Command[] {
  const [first = '', ...args] = words;
  if (role === 'program' || role === 'uncalled') return [{ words, writes }];
  return role === 'substitution' || BUILTINS.has(first) ? [] : [{ words: args, writes }];
}

function commandsIfPastLimit(text: string, options: ShellOptions): Command[] | undefined {
  const { commands, repeatsTooMuch, exceededLimit } = walkInContext(text, AT_ROOT, options);
  if (!repeatsTooMuch || exceededLimit) return undefined;
  const distinct = new Map(commands.flatMap(commandsThatMayRun).map((one) => [JSON.stringify(one), one]));
  return [...distinct.values()];
}

/** Each call has `pastLimit` set. Returns undefined for a script that is to be followed in the usual way. */
export function callsOfPartlyReadScript(text: string, context: CallContext, options: ShellOptions): Call[] | undefined {
  if (!isLargeScript(text)) return undefined;
  const key = sha256(JSON.stringify([text, options.args]));
  if (!commandsByScript.has(key)) commandsByScript.set(key, commandsIfPastLimit(text, options));
  const pastLimit = new LimitError(LIMITS.repeats.reason, context.trail.toReversed());
  return commandsByScript.get(key)?.map((command) => ({ ...context, ...command, pastLimit }));
}
