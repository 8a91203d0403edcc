// Visits one simple command: records it, and follows it into a function or a nested shell.
import type { Command, Redirection, Word } from 'unbash';
import { BUILTINS, endShell } from './builtins.ts';
import { type CommandRole, UNKNOWN, type WrittenWord } from './command.ts';
import { expandWords, variableValue, wordValue } from './expand.ts';
import { launchesIn, startedProgram } from './launchers.ts';
import { DECLARATIONS, programCanFail, SHELLS } from './programs.ts';
import { readShellArguments } from './shell-options.ts';
import { takeInSourcedFile } from './sourced-files.ts';
import {
  type Frame,
  inSubshell,
  isWithin,
  repeatsTooMuch,
  type ShellFunction,
  unattributedFailure,
  withConditions,
} from './state.ts';
import { type Failures, failingWith, join, NO_FAILURES, type PendingCommand, type Status, SUCCESS } from './status.ts';
import { visitSubstitutions } from './substitutions.ts';
import type { Variables } from './variables.ts';

/** The target in `2>&1` and `>&-`, which is no file. */
const FILE_DESCRIPTOR = /^(\d+-?|-)$/;
/** Launchers that run a builtin in the shell itself, as in `command cd src`. */
const RUN_BUILTINS = new Set(['builtin', 'command']);

function filesWritten(redirects: readonly Redirection[], frame: Frame): string[] {
  const files: string[] = [];
  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect' || !redirect.target || !redirect.operator.includes('>')) continue;
    const target = wordValue(redirect.target, frame);
    if (redirect.operator !== '>&' || !FILE_DESCRIPTOR.test(target)) files.push(target);
  }
  return files;
}

function inputOf(redirects: readonly Redirection[], frame: Frame): string | undefined {
  const last = redirects.findLast(({ type }) => type !== 'Redirect');
  if (last?.type === 'HereDoc') return last.body.text;
  return last?.target && wordValue(last.target, frame);
}

/** Adds a command to the walk's list. Its failure is ignored until the walk finds that it reaches the script's end. */
function record(frame: Frame, role: CommandRole, fields: Partial<PendingCommand>): PendingCommand {
  const { walk, shell } = frame;
  const command: PendingCommand = {
    role: frame.role === 'program' ? role : frame.role,
    words: [],
    written: [],
    started: { path: '', name: '', args: [], env: shell.env },
    env: shell.env,
    cwd: shell.cwd,
    writes: [],
    conditions: withConditions(walk, shell.conditions, frame.conditions),
    failure: frame.isUnreached || shell.hasEnded ? 'unreached' : 'ignored',
    sourcedFunction: frame.script.isSourced ? 'body' : undefined,
    ...fields,
  };
  walk.commands.push(command);
  return command;
}

function failureOf(command: PendingCommand, frame: Frame, canHappen: boolean): Failures {
  if (command.failure === 'unreached') return NO_FAILURES;
  return { command, canHappen, isTrapped: frame.shell.trapsFailures };
}

/** Records the redirections of a block, as in `{ a; b; } > log`, as a command without words. */
export function visitRedirections(redirects: readonly Redirection[], frame: Frame): void {
  visitSubstitutions(redirects, frame);
  const writes = filesWritten(redirects, frame);
  if (writes.length > 0) record(frame, 'program', { writes });
}

/** The shell's variables, with those that the command assigns. */
function environmentOf(node: Command, frame: Frame): Variables {
  const shell = { ...frame.shell };
  const inner = { ...frame, shell };
  for (const part of [...node.prefix, ...node.args]) {
    if (part.type !== 'Assignment') continue;
    const { name, value } = part;
    const isAllArguments = value.type === 'Word' && (value.text.includes('$@') || value.text.includes('$*'));
    let text: string;
    if (value.type === 'ArrayValue') text = expandWords(value.elements, inner).join(' ');
    else text = isAllArguments ? expandWords([value], inner).join(' ') : wordValue(value, inner);
    const separator = value.type === 'ArrayValue' ? ' ' : '';
    shell.env = shell.env.with(name, part.append ? `${variableValue(name, inner) ?? ''}${separator}${text}` : text);
  }
  return shell.env;
}

function callFunction(name: string, definition: ShellFunction, args: readonly string[], frame: Frame): Status {
  const { walk, shell } = frame;
  const { body } = definition;
  const { script } = definition.frame;
  const before = { ...shell };
  const isRepeat = walk.called.has(body);
  walk.called.add(body);
  walk.uncalled.delete(body);
  // A function that calls itself is followed once.
  shell.functions.delete(name);
  shell.args = args;
  shell.argsGivenIf = frame.reachedIf;
  const status = walk.visit(body, { ...frame, script, isRepeat });
  shell.args = before.args;
  shell.argsGivenIf = before.argsGivenIf;
  shell.functions.set(name, definition);
  if (definition.returns) {
    // `return 0` ends only the function.
    shell.hasEnded = before.hasEnded;
    shell.conditions = before.conditions;
  }
  return { ...status, failures: join(status.failures, status.exempt), exempt: NO_FAILURES };
}

/** The text that a command prints, if that is plain from the command. */
function outputOf({ started, input }: PendingCommand): string | undefined {
  return started.name === 'echo' || started.name === 'printf' ? started.args.join(' ') : input;
}

/** Follows `sh -c TEXT`, `sh <<EOF` and `echo TEXT | sh`. Returns undefined if the command is none of these. */
function visitNestedShell(command: PendingCommand, frame: Frame): Status | undefined {
  const { walk, shell } = frame;
  const { name, args, env } = command.started;
  if (walk.options.stopAtShells || !SHELLS.has(name)) return undefined;
  const { options, hasInlineScript, operands } = readShellArguments(args);
  const previous = frame.isPiped ? walk.commands.at(-2) : undefined;
  let text: string | undefined;
  if (hasInlineScript) text = operands[0];
  else if (operands.length === 0) text = command.input ?? (previous && outputOf(previous));
  if (text === undefined || !isWithin(walk, 'shells', shell.nesting + 1)) return undefined;

  if (command.role === 'program') command.role = 'shell';
  const script = text;
  return inSubshell(frame, (inner) => walk.visitText(script, inner), {
    env,
    errexit: options.errexit ?? false,
    pipefail: options.pipefail ?? false,
    // The first operand after the script is `$0`.
    args: operands.slice(2),
    argsGivenIf: frame.reachedIf,
    functions: new Map(),
    nesting: shell.nesting + 1,
  });
}

function writtenWords(words: readonly Word[], { script }: Frame): WrittenWord[] {
  return script.isOutermost ? words.map(({ value, pos, end }) => ({ value, start: pos, end })) : [];
}

export function visitCommand(node: Command, frame: Frame): Status {
  const { walk, shell } = frame;
  const parts = [...node.prefix, ...(node.name ? [node.name] : []), ...node.suffix];
  const substituted = visitSubstitutions(parts, frame, !node.name);
  const nodes = [node.name, ...node.args].filter((part) => part?.type === 'Word');
  const words = expandWords(nodes, frame);
  const [first = ''] = words;
  const env = environmentOf(node, frame);
  const writes = filesWritten(node.redirects, frame);

  if (words.length === 0 || DECLARATIONS.has(first)) {
    shell.env = env;
    if (writes.length > 0) record(frame, 'program', { writes });
    if (!node.name) return substituted;
    // A command that expands to nothing here, as `"$@"` does, may be anything when the script really runs.
    return words.length === 0 ? failingWith(unattributedFailure(frame)) : SUCCESS;
  }

  const launches = launchesIn(words);
  const started = startedProgram(words, env, launches);
  const definition = shell.functions.get(first);
  const builtin = launches.length === 0 || RUN_BUILTINS.has(first) ? BUILTINS.get(started.path) : undefined;
  const role = definition || builtin ? 'shell' : 'program';
  const input = inputOf(node.redirects, frame);
  const command = record(frame, role, { words, written: writtenWords(nodes, frame), started, env, writes, input });

  if (definition && frame.role === 'substitution' && walk.options.stopAtTextFunctions) return SUCCESS;
  // Functions that call each other can multiply the commands, so calls are not followed past the limits.
  if (definition && walk.used.commands <= walk.limits.commands && !repeatsTooMuch(walk)) {
    const status = callFunction(first, definition, words.slice(1), frame);
    const entersSourcedFile = definition.frame.script.isSourced && !frame.script.isSourced;
    if (!entersSourcedFile || frame.role !== 'program') return status;
    command.sourcedFunction = 'call';
    return { ...status, failures: join(status.failures, failureOf(command, frame, true)) };
  }
  takeInSourcedFile(words, frame);
  if (builtin) {
    // `exit $?` needs the word as it is written, since its value is only known at run time.
    const args = started.args.map((arg) => (arg === UNKNOWN && nodes.at(-1)?.value === '$?' ? '$?' : arg));
    return builtin(args, frame, failureOf(command, frame, true));
  }

  const isPiped = frame.isPiped && !launches.some(({ launcher }) => launcher.readsInput);
  const canFail = programCanFail(started.name, started.args, isPiped);
  const status = visitNestedShell(command, frame) ?? failingWith(failureOf(command, frame, canFail));
  if (first !== 'exec' || words.length === 1) return status;

  // The program replaces the shell, so its status is the script's.
  shell.exits = join(shell.exits, status.failures);
  if (frame.reachedIf === undefined) endShell(frame);
  return SUCCESS;
}
