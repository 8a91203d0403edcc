// Lists the simple commands of a shell script, each with whether and when its failure would fail the script.

import {
  type AndOr,
  type Command,
  type For,
  type If,
  type Pipeline,
  type PipelineNode,
  parse,
  type Statement,
  type Word,
} from 'unbash';
import * as idioms from '../../shell/idioms.ts';
import type { Variables } from '../../shell/variables.ts';
import { expandWord } from '../../shell/words.ts';
import { Budget, checkLimit, LIMITS, LimitError, metIn } from '../limits.ts';
import { isDynamic, resolved } from '../names.ts';
import { type Call, type CallContext, guarded, IGNORED, ignoringFailure, UNREACHED } from './call.ts';

interface ShellOptions {
  readonly errexit?: boolean;
  readonly pipefail?: boolean;
  /** What `"$@"` stands for. */
  readonly args?: readonly string[];
}

type Node = PipelineNode | AndOr;

/** What the constructs around a command make of it. */
interface Frame extends Pick<CallContext, 'ignoredReason' | 'guards'> {
  /** Its status is looked at even without `set -e`, as that of a script's last command is. */
  readonly decides: boolean;
}

/** What a script has used up, together with the commands in its `$(...)`. */
interface Usage {
  readonly commands: Budget;
  readonly expanded: Budget;
  depth: number;
}

const ONLY_ASSIGNS = /^(|export|declare|local|readonly)$/;

function ignoredIf(isIgnored: boolean, frame: Frame): Frame {
  return isIgnored ? { ...frame, ignoredReason: frame.ignoredReason ?? IGNORED } : frame;
}

function onlyIf(condition: string, frame: Frame): Frame {
  if (idioms.NEVER.test(condition)) return { ...frame, ignoredReason: frame.ignoredReason ?? UNREACHED };
  return { ...frame, guards: [...frame.guards, `only if \`${condition}\``] };
}

class Walk {
  readonly calls: Call[] = [];
  readonly #source: string;
  readonly #functions = new Map<string, Node>();
  /** What earlier commands leave to later ones. */
  #context: CallContext;
  #options: ShellOptions;
  readonly #habits: idioms.Habits;
  readonly #usage: Usage;

  constructor(source: string, context: CallContext, options: ShellOptions, usage: Usage) {
    this.#source = source;
    this.#habits = idioms.habitsOf(source);
    this.#usage = usage;
    this.#context = context;
    this.#options = options;
  }

  sequence(statements: readonly Statement[], frame: Frame): void {
    for (const [index, { command, background, end }] of statements.entries()) {
      const next = statements[index + 1];
      const decides = next ? idioms.keepsStatus(this.#text(next), this.#habits.passesStatusOnAt >= end) : frame.decides;
      this.#node(command, ignoredIf(background === true && this.#habits.waitsForJobAt < end, { ...frame, decides }));
    }
  }

  #text({ pos, end }: { pos: number; end: number }): string {
    return this.#source.slice(pos, end).replace(/\s+/g, ' ').trim();
  }

  #words(words: readonly Word[]): string[] {
    return words.flatMap((word) => expandWord(word, this.#context.env, this.#usage.expanded, this.#options.args));
  }

  #node(node: Node, frame: Frame): void {
    if (node.type !== 'AndOr' && node.type !== 'Pipeline') this.#usage.commands.spend();
    checkLimit(LIMITS.syntaxDepth, ++this.#usage.depth);
    this.#enter(node, frame);
    this.#usage.depth--;
  }

  #enter(node: Node, frame: Frame): void {
    if (node.type === 'Command') this.#command(node, frame);
    else if (node.type === 'Pipeline') this.#pipeline(node, frame);
    else if (node.type === 'AndOr') this.#chain(node, frame);
    else if (node.type === 'If') this.#branches(node, frame);
    else if (node.type === 'For') this.#loop(node, frame);
    else if (node.type === 'Redirected') this.#node(node.command, frame);
    else if (node.type === 'Case') for (const { body } of node.items) this.sequence(body.commands, frame);
    else if (node.type === 'Function' && node.body.type !== 'CompoundList') {
      this.#functions.set(node.name.value, node.body);
    } else if ('body' in node && typeof node.body === 'object' && node.body.type === 'CompoundList') {
      const [context, options] = [this.#context, this.#options];
      this.sequence(node.body.commands, frame);
      if (node.type === 'Subshell') [this.#context, this.#options] = [context, options];
    }
  }

  #pipeline(node: Pipeline, frame: Frame): void {
    const last = node.commands.at(-1) ?? node;
    const isInverted = node.prefixes.some(({ type }) => type === 'Negation');
    const keepsStatus = this.#options.pipefail || this.#habits.readsPipeStatus;
    const hidesStatus = !keepsStatus && idioms.FILTER.test(this.#text(last));
    for (const part of node.commands) this.#node(part, ignoredIf(isInverted || (hidesStatus && part !== last), frame));
  }

  #chain({ commands, operators }: AndOr, frame: Frame): void {
    const lastOr = operators.lastIndexOf('||');
    for (const [index, command] of commands.entries()) {
      const rescue = index <= lastOr ? commands[lastOr + 1] : undefined;
      const counts = rescue
        ? idioms.failsAfterAll(this.#source.slice(rescue.pos, rescue.end), this.#habits.passesStatusOnAt >= rescue.end)
        : frame.decides || index === commands.length - 1;
      const [previous, text] = [this.#text(commands[index - 1] ?? command), this.#text(command)];
      let own = ignoredIf(!counts, { ...frame, decides: frame.decides || rescue !== undefined });
      if (operators[index - 1] === '||' && previous !== text) own = onlyIf(`! ${previous}`, own);
      else if (index > 0 && /^(exit|return)\b/.test(text)) own = onlyIf(previous, own);
      this.#node(command, own);
    }
  }

  /** The variable stands for all its values at once. */
  #loop({ name, wordlist = [], body }: For, frame: Frame): void {
    const values = this.#words(wordlist).join(' ');
    if (values) this.#context = { ...this.#context, env: this.#context.env.with(name.value, values) };
    this.sequence(body.commands, frame);
  }

  #branches(node: If, frame: Frame): void {
    const condition = this.#text(node.clause).replace(/;$/, '');
    const first = node.clause.commands[0]?.command;
    const negated = condition.startsWith('!') && first?.type === 'Pipeline' ? first.commands[0] : undefined;
    const onFailure = condition.startsWith('!') ? node.then : node.else;
    const tested = ignoredIf(!onFailure || !idioms.reportsFailure(this.#text(onFailure)), { ...frame, decides: true });
    if (negated) this.#node(negated, tested);
    else this.sequence(node.clause.commands, tested);

    const start = this.calls.length;
    const bodies = [node.then, ...node.elif.map(({ then }) => then), ...(node.else ? [node.else] : [])];
    const programs = bodies.map((body) => {
      const from = this.calls.length;
      this.sequence(body.commands, onlyIf(body === node.then ? condition : `! ${condition}`, frame));
      return new Set(this.calls.slice(from).map(({ words }) => words[0]));
    });
    // A program that every branch starts runs whatever the condition says.
    for (const call of this.calls.splice(start)) {
      const isCertain = node.else && programs.every((names) => names.has(call.words[0]));
      this.calls.push({ ...call, guards: call.guards.filter((guard) => !(isCertain && guard.includes(condition))) });
    }
  }

  #command(command: Command, frame: Frame): void {
    const env = this.#assign(command, frame);
    const words = this.#words([command.name, ...command.args].filter((part) => part?.type === 'Word'));
    const [program = '', ...args] = words;
    const writes = command.redirects.flatMap((redirect) =>
      redirect.type === 'Redirect' && redirect.operator.includes('>') ? (redirect.target?.value ?? []) : [],
    );
    const body = this.#functions.get(program);
    if (body) this.#invoke(program, body, args, frame);
    else if (ONLY_ASSIGNS.test(program) && writes.length === 0) this.#context = { ...this.#context, env };
    else if (program === 'exec') {
      this.calls.push({ ...this.#contextFor({ ...frame, decides: true }), env, words, writes });
      if (args.length > 0 && frame.guards.length === 0) this.#leave(frame);
    } else if (!this.#builtIn(program, args, frame))
      this.calls.push({ ...this.#contextFor(frame), env, words, writes });
  }

  /** The environment that `command` gets. In `out=$(tests)`, the tests are a call too. */
  #assign(command: Command, frame: Frame): Variables {
    let { env } = this.#context;
    const assignments = [...command.prefix, ...command.args].filter((part) => part.type === 'Assignment');
    for (const { name, value, append } of assignments) {
      const words = this.#words(value.type === 'Word' ? [value] : value.elements);
      env = env.with(name, append ? `${env.get(name) ?? ''} ${words.join(' ')}` : words.join(' '));
      const inner = value.type === 'Word' && !command.name && /^"?\$\((.*)\)"?$/s.exec(value.text)?.[1];
      if (!inner) continue;
      for (const call of walk(inner, this.#contextFor(frame), this.#options, this.#usage)) this.calls.push(call);
    }
    return env;
  }

  #contextFor({ ignoredReason: moot, guards, decides }: Frame): CallContext {
    const context = ignoringFailure(guarded(this.#context, ...guards), moot);
    if (decides || this.#options.errexit) return context;
    return this.#habits.searchesOutput
      ? guarded(context, 'with its exit code ignored')
      : ignoringFailure(context, IGNORED);
  }

  #invoke(name: string, body: Node, args: readonly string[], frame: Frame): void {
    const [{ ignoredReason: moot, guards }, outer] = [this.#context, this.#options];
    // A function that calls itself is followed once.
    this.#functions.delete(name);
    this.#options = { ...outer, args };
    this.#node(body, frame);
    this.#options = outer;
    if (/\breturn\b/.test(this.#text(body))) this.#context = { ...this.#context, ignoredReason: moot, guards };
    this.#functions.set(name, body);
  }

  /** The script ends here without a failure. */
  #leave({ ignoredReason: moot, guards }: Frame): void {
    const condition = guards.at(-1)?.replace('only if', 'unless');
    if (moot === UNREACHED || /\bhelp\b|-h\b/.test(condition ?? '')) return;
    this.#context = condition ? guarded(this.#context, condition) : ignoringFailure(this.#context, UNREACHED);
  }

  /** Applies a command that changes the shell itself, and tells whether it was one. */
  #builtIn(program: string, args: readonly string[], frame: Frame): boolean {
    const [first = ''] = args;
    if (program === 'set') {
      for (const [index, arg] of args.entries()) {
        const isOn = (/^[-+]/.test(arg) ? arg : (args[index - 1] ?? '')).startsWith('-');
        if (/^[-+][a-z]*e|^errexit$/.test(arg)) this.#options = { ...this.#options, errexit: isOn };
        if (arg === 'pipefail') this.#options = { ...this.#options, pipefail: isOn };
      }
    } else if (program === 'cd' || program === 'pushd' || program === 'popd') {
      const isKnown = first !== '' && first !== '-' && !isDynamic(first);
      this.#context = { ...this.#context, cwd: isKnown ? resolved(this.#context.cwd, first) : '' };
    } else if (program === 'exit' || program === 'return') {
      if (first === '0' || (first === '' && this.calls.length === 0)) this.#leave(frame);
    } else if (program === 'trap') {
      const forgives = /\bexit 0\b/.test(first) && args.some((arg) => /^(EXIT|ERR|0)$/.test(arg));
      this.#context = ignoringFailure(this.#context, forgives && IGNORED);
    } else return false;
    return true;
  }
}

function walk(source: string, context: CallContext, options: ShellOptions, usage: Usage): Call[] {
  const { commands, shebang, errors } = parse(source);
  if (errors?.some(({ message }) => message.includes('depth exceeded')))
    throw new LimitError(LIMITS.syntaxDepth.reason);
  const errexit = options.errexit || / -[a-z]*e/.test(shebang ?? '');
  const script = new Walk(source, context, { ...options, errexit }, usage);
  script.sequence(commands, { guards: [], decides: true });
  return script.calls;
}

export function callsOf(source: string, context: CallContext, options: ShellOptions = {}): Call[] {
  const usage = { commands: new Budget(LIMITS.commands), expanded: new Budget(LIMITS.variables), depth: 0 };
  try {
    return walk(source, context, options, usage);
  } catch (error) {
    throw metIn(error, context.trail.toReversed());
  }
}
