// A command as a value. In a condition, the value stands for its success.

import type { Assignment, Command, CommandNode, ParsedScript, PipelineNode, Redirection, Word } from 'unbash';
import { binding, call, FALSE, list, name, op, string, TRUE } from '../../syntax/build.ts';
import { NOTHING } from '../../syntax/create.ts';
import type { Node } from '../../syntax/tree.ts';
import { conditionOfExpression, conditionOfTest } from './conditions.ts';
import { joined, type Substitute, valueOfWord, variable } from './words.ts';

/** Programs that are run only for their exit status. */
const COMPARING_PROGRAMS = new Set(['[', 'test', 'grep', 'egrep', 'fgrep', 'diff', 'cmp', 'false']);
/** Functions that end a test with a failure. */
export const FAILS = /^(fail|die|flunk|error|err|abort|fatal|bail)(_(and|with|test|exit)\w*)?$/i;

/** Programs that prepare a test. Their failure says nothing about the code under test. */
const PREPARING_PROGRAMS = new Set([
  'cd',
  'pushd',
  'popd',
  'mkdir',
  'rm',
  'cp',
  'mv',
  'ln',
  'touch',
  'chmod',
  '.',
  'source',
]);
const WORKS_OUT_PATH = /="?\$\((cd|pwd|basename|dirname|readlink|realpath|mktemp)\b/;
const COUNTS_FAILURES = /fail|^_?(err(or)?s?|error_?count|exit_?(code|status)|rc)$/i;

export function prepares(command: PipelineNode): boolean {
  if (command.type !== 'Command') return false;
  if (command.name) return PREPARING_PROGRAMS.has(command.name.value);
  return command.prefix.every((one) => one.type === 'Assignment' && WORKS_OUT_PATH.test(one.text));
}

/** Whether the command notes a failure for the script's exit status, as `failed=1` and `((failures++))` do. */
export function notesFailure(command: CommandNode): boolean {
  if (command.type === 'ArithmeticCommand')
    return command.body.includes('+') && COUNTS_FAILURES.test(/\w+/.exec(command.body)?.[0] ?? '');
  if (command.type !== 'Command' || command.name) return false;
  const isRaised = ({ value }: Assignment): boolean =>
    value.type === 'Word' && /^([1-9]|true$|\$\(\(.*\+)/.test(value.value);
  return command.prefix.some((one) => one.type === 'Assignment' && COUNTS_FAILURES.test(one.name) && isRaised(one));
}

/** Whether the command is there to check something, and not to do something. */
export function isCheck(command: CommandNode): boolean {
  if (command.type === 'Redirected') return isCheck(command.command);
  if (command.type === 'TestCommand') return true;
  if (command.type === 'ArithmeticCommand') return /[<>]|[=!]=/.test(command.body);
  if (command.type !== 'Command' || !COMPARING_PROGRAMS.has(command.name?.value ?? '')) return false;
  // `grep … > file` is a filter.
  return !command.redirects.some(
    (one) => one.type === 'Redirect' && one.operator === '>' && !one.descriptor && one.target?.value !== '/dev/null',
  );
}

/** The first word names the program. */
export function commandOf([program = NOTHING, ...args]: readonly Node[]): Node {
  if (program.text === 'true' || program.text === ':') return TRUE;
  if (program.text === 'false') return FALSE;
  if (program.text === 'test') return conditionOfTest(args);
  if (program.text === '[') return conditionOfTest(args.slice(0, -1));
  return program.kind === 'string' ? call(name(program.text), args) : call(name('command'), [program, ...args]);
}

export class Values {
  readonly #substitute: Substitute;

  constructor(substitute: (script: ParsedScript) => Node) {
    this.#substitute = substitute;
  }

  ofWord(word: Word): Node {
    return valueOfWord(word, this.#substitute);
  }

  ofAssignment({ name: key, value, append, index }: Assignment, kind: 'let' | 'assign'): Node {
    const target = variable(key + (index ? `[${index.text}]` : ''));
    const given = value.type === 'Word' ? this.ofWord(value) : list(value.elements.map((word) => this.ofWord(word)));
    return binding(kind, target, append ? op('+', target, given) : given);
  }

  /** What a command reads is one more argument of it. Output that is only thrown away or merged does not count. */
  ofRedirection(redirection: Redirection): Node[] {
    if (redirection.type === 'HereDoc') {
      const { parts, text } = redirection.body;
      return [parts ? joined(parts, this.#substitute) : string(text)];
    }
    const { operator, target } = redirection;
    if (!target || operator.endsWith('&') || target.value === '/dev/null') return [];
    return operator === '<<<' ? [this.ofWord(target)] : [op(operator, NOTHING, this.ofWord(target))];
  }

  /** The program and its arguments. Variables that are set only for it come last. */
  wordsOf(command: Command): Node[] {
    const setting = ({ name: key, value }: Assignment): Node =>
      op('=', string(key), value.type === 'Word' ? this.ofWord(value) : NOTHING);
    return [
      ...(command.name ? [this.ofWord(command.name)] : []),
      ...command.args.map((arg) => (arg.type === 'Word' ? this.ofWord(arg) : setting(arg))),
      ...command.redirects.flatMap((redirection) => this.ofRedirection(redirection)),
      ...command.prefix.flatMap((one) => (one.type === 'Assignment' ? setting(one) : [])),
    ];
  }

  /** Undefined for a compound command, such as a loop. */
  ofCommand(command: CommandNode): Node | undefined {
    if (command.type === 'Command') return commandOf(this.wordsOf(command));
    if (command.type === 'TestCommand') return conditionOfExpression(command.expression, (word) => this.ofWord(word));
    return command.type === 'ArithmeticCommand'
      ? call(name('arithmetic'), [string(command.body.replace(/\s+/g, ''))])
      : undefined;
  }
}
