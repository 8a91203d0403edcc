// Follows a shell line to the exit codes that it can end in.
import { type AndOr, type Command, type PipelineNode, parse, type Statement } from 'unbash';
import { ALWAYS_SUCCEED, FILTERS } from '../shell/programs.ts';

/** `exit-*` ends the whole script; the others go on to the next command. */
type Outcome = 'ok' | 'failed' | 'exit-ok' | 'exit-failed';
type Outcomes = ReadonlySet<Outcome>;
interface Shell {
  errexit: boolean;
  pipefail: boolean;
}

const OK: Outcomes = new Set(['ok']);
const EITHER: Outcomes = new Set(['ok', 'failed']);

/** What leaves a subshell is only its exit code. */
function contained(outcomes: Outcomes): Outcomes {
  return new Set([...outcomes].map((outcome) => (outcome.endsWith('ok') ? 'ok' : 'failed')));
}

/** Runs `next` in place of each outcome that is in `when`. */
function then(outcomes: Outcomes, when: Outcomes, next: (last: Outcomes) => Outcomes): Outcomes {
  const reaching = new Set([...outcomes].filter((outcome) => when.has(outcome)));
  const others = [...outcomes].filter((outcome) => !when.has(outcome));
  return new Set([...others, ...(reaching.size > 0 ? next(reaching) : [])]);
}

function setOptions(args: readonly string[], shell: Shell): void {
  for (const [index, arg] of args.entries()) {
    if (/^[-+][a-z]*e[a-z]*$/.test(arg)) shell.errexit = arg.startsWith('-');
    if (arg === 'errexit' || arg === 'pipefail') shell[arg] = args[index - 1]?.startsWith('-') ?? false;
  }
}

function simple(command: Command, last: Outcomes, shell: Shell, piped: boolean): Outcomes {
  const words = [command.name, ...command.args].map((word) =>
    word?.type === 'Word' ? word.value : (word?.text ?? ''),
  );
  while (/^(env|command|\w+=.*)$/.test(words[0] ?? '') && words.length > 1) words.shift();
  const [path = '', ...args] = words;
  const program = path.replace(/.*\//, '');
  // `x=$(npm test)` ends as the substitution does.
  if (program === '') return command.prefix.some((part) => 'text' in part && /\$\(|`/.test(part.text)) ? EITHER : OK;
  if (program === 'exit') {
    if (args[0] === undefined || args[0] === '$?') return new Set([...last].map((one) => `exit-${one}` as Outcome));
    return new Set(
      args[0] === '0' ? ['exit-ok'] : /^\d+$/.test(args[0]) ? ['exit-failed'] : ['exit-ok', 'exit-failed'],
    );
  }
  if (program === 'set') setOptions(args, shell);
  const script = /^(ba|z|da)?sh$/.test(program) ? args.findIndex((arg) => /^-[a-z]*c$/.test(arg)) + 1 : 0;
  if (script > 0) {
    const inner = { errexit: false, pipefail: false };
    setOptions(args.slice(0, script), inner);
    return run(args[script] ?? '', inner);
  }
  const harmless = ALWAYS_SUCCEED.has(program) || program === 'set' || program === 'export';
  return harmless || (piped && FILTERS.has(program)) ? OK : EITHER;
}

function outcomesOf(node: PipelineNode | AndOr, last: Outcomes, shell: Shell, piped = false): Outcomes {
  switch (node.type) {
    case 'Command':
      return simple(node, last, shell, piped);
    case 'Redirected':
      return outcomesOf(node.command, last, shell, piped);
    case 'BraceGroup':
      return sequence(node.body.commands, last, shell);
    case 'Subshell':
      return contained(sequence(node.body.commands, last, { ...shell }));
    case 'AndOr':
      return node.commands.reduce<Outcomes>((so, command, index) => {
        const when = index === 0 ? EITHER : new Set<Outcome>([node.operators[index - 1] === '&&' ? 'ok' : 'failed']);
        return then(so, when, (reaching) => outcomesOf(command, reaching, shell));
      }, last);
    case 'Pipeline': {
      if (node.prefixes.some(({ type }) => type === 'Negation')) return EITHER;
      const parts = node.commands.map((command, index) =>
        contained(outcomesOf(command, last, { ...shell }, index > 0)),
      );
      return new Set((shell.pipefail ? parts : parts.slice(-1)).flatMap((part) => [...part]));
    }
    default:
      // Loops and conditions are not followed: they get the benefit of the doubt.
      return new Set([...EITHER, 'exit-failed']);
  }
}

function sequence(statements: readonly Statement[], first: Outcomes, shell: Shell): Outcomes {
  return statements.reduce((so, { command, background }) => {
    const next = then(so, EITHER, (last) => (background ? OK : outcomesOf(command, last, shell)));
    return shell.errexit ? then(next, new Set(['failed']), () => new Set(['exit-failed'])) : next;
  }, first);
}

function run(script: string, shell: Shell): Outcomes {
  const { commands, errors } = parse(script);
  return errors?.length ? EITHER : contained(sequence(commands, OK, shell));
}

export function canFail(script: string): boolean {
  return run(script, { errexit: false, pipefail: false }).has('failed');
}
