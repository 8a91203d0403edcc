// Lists the simple commands of a shell script, each with whether and when its failure would fail the script.
import { type AndOr, type Command, type If, type PipelineNode, parse, type Statement, type Word } from 'unbash';
import { type Call, type Context, guarded, IGNORED, isDynamic, mooted, resolved, UNREACHED } from './call.ts';

interface ShellOptions {
  readonly errexit?: boolean;
  readonly pipefail?: boolean;
  /** What `"$@"` stands for. */
  readonly args?: readonly string[];
}

type Node = PipelineNode | AndOr;
type Frame = Pick<Context, 'moot' | 'guards'>;

const MAX_SEARCHED = 4096;
const MAX_NODES = 10_000;
const FILTERS = /^(cat|tee|head|tail|sort|uniq|wc|tr|cut|sed|awk|grep|true|echo|:)\b/;
const GIVES_UP = /(^|[;{(&] ?)((exit|return)( (?!0\b)[\w$"]| ?($|[;})]))|(false|die|fail\w*|abort)\b)/;
const PASSES_STATUS_ON = /\b(exit|return) +("?\$|[1-9])|^\s*(test|\[\[?) .*\$/m;
const NEVER = /^(false|! *(true|:)|\[\[? *(0 *(-eq|==?) *1|1 *(-eq|==?) *[02]) *\]\]?);?$/;

/** The words of a command line that holds nothing else. */
export function wordsOf(line: string): string[] {
  const words = line.replace(/^\s*#.*/gm, '').match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

class Walk {
  readonly calls: Call[] = [];
  readonly #source: string;
  readonly #functions = new Map<string, Node>();
  /** What earlier commands leave to later ones. */
  #context: Context;
  #options: ShellOptions;
  #visited = 0;

  constructor(source: string, context: Context, options: ShellOptions) {
    this.#source = source;
    this.#context = context;
    this.#options = options;
  }

  /** `decides` tells that the last statement's status is looked at. */
  sequence(statements: readonly Statement[], frame: Frame, decides: boolean): void {
    for (const [index, { command, background, end }] of statements.entries()) {
      const next = statements[index + 1];
      const after = next ? this.#text(next) : '';
      const rest = this.#source.slice(end);
      const isKept = after === 'exit' || (/\$\?|PIPESTATUS/.test(after) && PASSES_STATUS_ON.test(rest));
      const isLost = background === true && !/\bwait +["$-]/.test(rest);
      this.#node(command, this.#unless(isLost, frame), next ? isKept : decides);
    }
  }

  #text({ pos, end }: { pos: number; end: number }): string {
    return this.#source.slice(pos, end).replace(/\s+/g, ' ').trim();
  }

  #node(node: Node, frame: Frame, decides: boolean): void {
    if (++this.#visited > MAX_NODES) return;
    if (node.type === 'Command') this.#command(node, frame, decides);
    else if (node.type === 'AndOr') this.#chain(node, frame, decides);
    else if (node.type === 'If') this.#branches(node, frame, decides);
    else if (node.type === 'Redirected') this.#node(node.command, frame, decides);
    else if (node.type === 'Function' && node.body.type !== 'CompoundList')
      this.#functions.set(node.name.value, node.body);
    else if (node.type === 'Case') for (const { body } of node.items) this.sequence(body.commands, frame, decides);
    else if (node.type === 'Pipeline') {
      const isInverted = node.prefixes.some(({ type }) => type === 'Negation');
      const keepsStatus = this.#options.pipefail || /PIPESTATUS/.test(this.#source);
      const hides = !keepsStatus && FILTERS.test(this.#text(node.commands.at(-1) ?? node));
      for (const part of node.commands) {
        const isLost = isInverted || (hides && part !== node.commands.at(-1));
        this.#node(part, this.#unless(isLost, frame), decides);
      }
    } else if ('body' in node && typeof node.body === 'object' && node.body.type === 'CompoundList') {
      const [context, options] = [this.#context, this.#options];
      this.sequence(node.body.commands, frame, decides);
      if (node.type === 'Subshell') [this.#context, this.#options] = [context, options];
    }
  }

  #unless(isLost: boolean, frame: Frame, reason = IGNORED): Frame {
    return isLost ? { ...frame, moot: frame.moot ?? reason } : frame;
  }

  #when(condition: string, frame: Frame): Frame {
    if (NEVER.test(condition)) return this.#unless(true, frame, UNREACHED);
    return { ...frame, guards: [...frame.guards, `only if \`${condition}\``] };
  }

  #chain({ commands, operators }: AndOr, frame: Frame, decides: boolean): void {
    for (const [index, command] of commands.entries()) {
      const rescuer = operators.lastIndexOf('||') >= index ? commands[operators.lastIndexOf('||') + 1] : undefined;
      const rescue = rescuer ? this.#source.slice(rescuer.pos, rescuer.end).replace(/\s*\n\s*/g, ';') : '';
      const isRecorded = /^\{?[; ]?\w+=/.test(rescue) && PASSES_STATUS_ON.test(this.#source.slice(rescuer?.end));
      const counts = rescuer ? GIVES_UP.test(rescue) || isRecorded : decides || index === commands.length - 1;
      const before = this.#text(commands[index - 1] ?? command);
      let own = this.#unless(!counts, frame);
      if (operators[index - 1] === '||' && before !== this.#text(command)) own = this.#when(`! ${before}`, own);
      else if (index > 0 && /^(exit|return)\b/.test(this.#text(command))) own = this.#when(before, own);
      this.#node(command, own, decides || rescuer !== undefined);
    }
  }

  #branches(node: If, frame: Frame, decides: boolean): void {
    const condition = this.#text(node.clause).replace(/;$/, '');
    const isInverted = condition.startsWith('!');
    const onFailure = isInverted ? node.then : node.else;
    const clauseFrame = this.#unless(!onFailure || !/\b(exit|return) +[^0]|\w=1\b/.test(this.#text(onFailure)), frame);
    const [first] = node.clause.commands;
    const tested = isInverted && first?.command.type === 'Pipeline' ? first.command.commands[0] : undefined;
    if (tested) this.#node(tested, clauseFrame, true);
    else this.sequence(node.clause.commands, clauseFrame, true);

    const start = this.calls.length;
    const bodies = [node.then, ...node.elif.map(({ then }) => then), ...(node.else ? [node.else] : [])];
    const programs = bodies.map((body) => {
      const from = this.calls.length;
      this.sequence(body.commands, this.#when(body === node.then ? condition : `! ${condition}`, frame), decides);
      return this.calls.slice(from).map(({ words }) => words[0]);
    });
    // A program that every branch starts runs whatever the condition says.
    for (const [offset, call] of this.calls.slice(start).entries()) {
      if (node.else && programs.every((names) => names.includes(call.words[0]))) {
        this.calls[start + offset] = { ...call, guards: call.guards.filter((guard) => !guard.includes(condition)) };
      }
    }
  }

  #expand({ text, value }: Pick<Word, 'text' | 'value'>): string[] {
    if (/^"?\$\{?[@*]\}?"?$/.test(text)) return [...(this.#options.args ?? [])];
    const known = (whole: string, name: string, fallback?: string): string =>
      (/^\d$/.test(name) ? this.#options.args?.[Number(name) - 1] : this.#context.env[name]) ?? fallback ?? whole;
    const expanded = value
      .replace(/\$\{(\w+|@)(?::?-([^}]*))?\}/g, known)
      .replace(/\$(\w+)/g, (all, name) => known(all, name));
    return expanded === value || /["']/.test(text) || expanded.includes('$(') ? [expanded] : wordsOf(expanded);
  }

  #command(command: Command, frame: Frame, decides: boolean): void {
    const assignments = [...command.prefix, ...command.args].filter((part) => part.type === 'Assignment');
    const env = { ...this.#context.env };
    for (const { name, value, append } of assignments) {
      const words = (value.type === 'Word' ? [value] : value.elements).flatMap((word) => this.#expand(word));
      env[name] = `${append ? `${env[name] ?? ''} ` : ''}${words.join(' ')}`.slice(0, 4096);
      const inner = value.type === 'Word' && !command.name && /^"?\$\((.*)\)"?$/s.exec(value.text)?.[1];
      if (inner) this.calls.push(...callsOf(inner, this.#now(frame, decides), this.#options));
    }
    const words = [command.name, ...command.args].flatMap((word) => (word?.type === 'Word' ? this.#expand(word) : []));
    const [program, ...args] = words;
    const writes = command.redirects.flatMap((redirect) =>
      redirect.type === 'Redirect' && redirect.operator.includes('>') ? (redirect.target?.value ?? []) : [],
    );
    const body = this.#functions.get(program ?? '');
    if (body) this.#invoke(program ?? '', body, args, frame, decides);
    else if (/^(|export|declare|local|readonly)$/.test(program ?? '') && writes.length === 0) {
      this.#context = { ...this.#context, env };
    } else if (!this.#builtIn(program ?? '', args, frame)) {
      this.calls.push({ ...this.#now(frame, decides || program === 'exec'), env, words, writes });
      if (program === 'exec' && args.length > 0 && frame.guards.length === 0) this.#leave(frame);
    }
  }

  #now(frame: Frame, decides: boolean): Context {
    const isLost = !decides && !this.#options.errexit;
    // Some scripts search a runner's output for failures. That is a check, though a weaker one.
    if (isLost && !frame.moot && /\bgrep\b.*\bexit [1-9]/s.test(this.#source.slice(0, MAX_SEARCHED))) {
      return guarded(this.#context, ...frame.guards, 'with its exit code ignored');
    }
    return mooted(guarded(this.#context, ...frame.guards), frame.moot ?? (isLost && IGNORED));
  }

  #invoke(name: string, body: Node, args: readonly string[], frame: Frame, decides: boolean): void {
    const [{ moot, guards }, outer] = [this.#context, this.#options];
    this.#functions.delete(name);
    this.#options = { ...outer, args };
    this.#node(body, frame, decides);
    this.#options = outer;
    if (/\breturn\b/.test(this.#text(body))) this.#context = { ...this.#context, moot, guards };
    this.#functions.set(name, body);
  }

  /** The script ends here without a failure. */
  #leave({ moot, guards }: Frame): void {
    const condition = guards.at(-1)?.replace('only if', 'unless');
    if (moot === UNREACHED || /\bhelp\b|-h\b/.test(condition ?? '')) return;
    this.#context = condition ? guarded(this.#context, condition) : mooted(this.#context, UNREACHED);
  }

  #builtIn(program: string, args: readonly string[], frame: Frame): boolean {
    const [first = ''] = args;
    if (program === 'set') {
      for (const [index, arg] of args.entries()) {
        const on = (/^[-+]/.test(arg) ? arg : (args[index - 1] ?? '')).startsWith('-');
        if (/^[-+][a-z]*e|^errexit$/.test(arg)) this.#options = { ...this.#options, errexit: on };
        if (arg === 'pipefail') this.#options = { ...this.#options, pipefail: on };
      }
    } else if (program === 'cd' || program === 'pushd' || program === 'popd') {
      const isKnown = first !== '' && first !== '-' && !isDynamic(first);
      this.#context = { ...this.#context, cwd: isKnown ? resolved(this.#context.cwd, first) : '' };
    } else if (program === 'exit' || program === 'return') {
      if (first === '0' || (first === '' && this.calls.length === 0)) this.#leave(frame);
    } else if (program === 'trap') {
      const forgives = /\bexit 0\b/.test(first) && args.some((arg) => /^(EXIT|ERR|0)$/.test(arg));
      this.#context = mooted(this.#context, forgives && IGNORED);
    } else return false;
    return true;
  }
}

export function callsOf(source: string, context: Context, options: ShellOptions = {}): Call[] {
  const { commands, shebang } = parse(source);
  const walk = new Walk(source, context, { ...options, errexit: options.errexit || / -[a-z]*e/.test(shebang ?? '') });
  walk.sequence(commands, { guards: [] }, true);
  return walk.calls;
}
