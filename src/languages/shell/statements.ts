// Lowers a script. A check counts as an assertion only where its failure would fail the script: under `set -e`, as the
// last command, or before something like `|| exit 1`. After `set +e` it is a step.

import type {
  AndOr,
  Case,
  Command,
  CompoundList,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Function as ShellFunction,
  Statement,
} from 'unbash';
import { parse } from 'unbash';
import {
  block,
  call,
  catchClause,
  conditionalNode,
  fn,
  forLoop,
  leaf,
  list,
  name,
  not,
  op,
  string,
  TRUE,
  tryStatement,
  wrap,
} from '../../syntax/build.ts';
import { NOTHING, node, withSpan } from '../../syntax/create.ts';
import { branches, repeat } from '../../syntax/flow.ts';
import { statementsOf } from '../../syntax/parts.ts';
import { lastName } from '../../syntax/query.ts';
import type { Node, SourceFile, Span } from '../../syntax/tree.ts';
import { conditionsOfAssertion, HOLDS, run, titleOfTest, withTestsAsFunctions } from './bats.ts';
import { commandOf, FAILS, isCheck, notesFailure, prepares, Values } from './commands.ts';
import { parametersIn, withSharedGlobals } from './variables.ts';
import { variable } from './words.ts';

const DECLARES = new Set(['local', 'declare', 'typeset', 'readonly', 'export']);
const PRINTS = new Set(['echo', 'printf']);
const LOADS = new Set(['load', 'source', '.', 'bats_load_library', 'bats_require_minimum_version']);
const SHUNIT_COMPARISON = /^assert(Not)?(Equals|Same|Contains)$/;
const FAILURE = call(name('fail'), []);

const holds = (condition: Node): Node => call(name(HOLDS), [condition]);
/** A check whose failure goes unnoticed is still a step. */
const ignored = (condition: Node): Node => call(name('ignored'), [condition]);
const swallowing = (body: Node): Node =>
  tryStatement(block([body]), [catchClause(list([]), NOTHING, block([]))], NOTHING);

class ScriptReader {
  readonly #source: SourceFile;
  readonly #values = new Values((script) => this.#substitution(script));
  /** Whether `set -e` is on where the reading is. Undefined if the script leaves that to whoever starts it. */
  #stopsOnError: boolean | undefined;
  #isInFunction = false;

  constructor(source: SourceFile) {
    this.#source = source;
    this.#stopsOnError = source.path.endsWith('.bats') || /^#!.*(bats|\s-\w*e)/.test(source.text) || undefined;
  }

  #span({ pos, end }: { readonly pos: number; readonly end: number }): Span {
    return { source: this.#source, start: pos, end };
  }

  /** `decides` is whether the status of the last command is that of the script or the function. */
  list(statements: readonly Statement[], decides: boolean): Node {
    const lowered = statements.map((statement, at) => {
      const result = this.#statement(statement.command, decides && at === statements.length - 1);
      const parts = statementsOf(statement.background ? swallowing(result) : result);
      return block(
        parts.map((part) => (part.at || part.kind === 'nothing' ? part : withSpan(part, this.#span(statement)))),
      );
    });
    return block(lowered);
  }

  #substitution({ commands }: ParsedScript): Node {
    return call(
      name('output'),
      commands.map(({ command }) => this.#condition(command)),
    );
  }

  #conditionOfList({ commands }: CompoundList): Node {
    const [only = NOTHING, ...rest] = commands.map(({ command }) => this.#condition(command));
    return rest.length === 0 ? only : call(name('sequence'), [only, ...rest]);
  }

  #condition(command: PipelineNode | AndOr): Node {
    if (command.type === 'AndOr') {
      // In `check && echo ok || fail`, the message is no part of what is checked.
      const parts = command.commands.map((part, at) => (at > 0 && onlyPrints(part) ? TRUE : this.#condition(part)));
      return parts.reduce((left, right, at) => op(command.operators[at - 1] ?? '&&', left, right));
    }
    if (command.type === 'Pipeline') {
      const parts = command.commands.map((part) => this.#condition(part));
      const value = parts.length === 1 ? (parts[0] ?? NOTHING) : call(name('pipe'), parts);
      return isNegated(command) ? not(value) : value;
    }
    if (command.type === 'Subshell' || command.type === 'BraceGroup') return this.#conditionOfList(command.body);
    return this.#values.ofCommand(command) ?? call(name('sequence'), [fn('', [], this.#statement(command, false))]);
  }

  #checked(condition: Node, decides: boolean): Node {
    if (decides || this.#stopsOnError) return holds(condition);
    return this.#stopsOnError === undefined
      ? conditionalNode('if', name('(set -e)'), holds(condition))
      : ignored(condition);
  }

  #statement(command: PipelineNode | AndOr, decides: boolean): Node {
    if (command.type !== 'Pipeline' && command.type !== 'AndOr' && notesFailure(command)) return FAILURE;
    switch (command.type) {
      case 'Command':
        return isCheck(command) ? this.#checked(this.#condition(command), decides) : this.#simple(command);
      case 'Pipeline':
        return this.#pipeline(command, decides);
      case 'AndOr':
        return this.#chain(command, decides);
      case 'If':
        return this.#conditional(command, decides);
      case 'Case':
        return this.#cases(command, decides);
      case 'For': {
        const rows = command.wordlist ? list(command.wordlist.map((word) => this.#values.ofWord(word))) : variable('@');
        return forLoop(variable(command.name.value), rows, this.list(command.body.commands, decides));
      }
      case 'While': {
        const condition = this.#conditionOfList(command.clause);
        return repeat(command.kind === 'until' ? not(condition) : condition, this.list(command.body.commands, decides));
      }
      case 'ArithmeticFor':
      case 'Select':
        return repeat(name('(more)'), this.list(command.body.commands, decides));
      case 'BraceGroup':
      case 'Subshell':
        return this.list(command.body.commands, decides);
      case 'Redirected': {
        const targets = command.redirects.flatMap((one) => this.#values.ofRedirection(one));
        return block([
          targets.length > 0 ? call(name('redirect'), targets) : NOTHING,
          this.#statement(command.command, decides),
        ]);
      }
      case 'Function':
        return this.#function(command);
      case 'Coproc':
        return call(name('coproc'), [string(this.#source.text.slice(command.pos, command.end))]);
      default:
        return isCheck(command) ? this.#checked(this.#condition(command), decides) : this.#condition(command);
    }
  }

  #pipeline(pipeline: Pipeline, decides: boolean): Node {
    const last = pipeline.commands.at(-1);
    // `set -e` does not apply to a command after `!`.
    if (isNegated(pipeline)) return (decides ? holds : ignored)(this.#condition(pipeline));
    if (last && pipeline.commands.length === 1) return this.#statement(last, decides);
    if (last && isCheck(last)) return this.#checked(this.#condition(pipeline), decides);
    const before = pipeline.commands.slice(0, -1).map((part) => this.#condition(part));
    return last?.type === 'Command' ? this.#simple(last, [call(name('pipe'), before)]) : this.#condition(pipeline);
  }

  /** Whether the command may end the test without a failure, as `skip` and `exit 0` do. */
  #mayLeaveQuietly(command: PipelineNode): boolean {
    const written = this.#source.text.slice(command.pos, command.end);
    return /\bskip|\b(exit|return) +(0|77)\b/.test(written);
  }

  /** `a && b || c` runs its last command on a condition. */
  #chain({ commands, operators, ...rest }: AndOr, decides: boolean): Node {
    const [last, operator] = [commands.at(-1), operators.at(-1)];
    const earlier: AndOr = { ...rest, commands: commands.slice(0, -1), operators: operators.slice(0, -1) };
    const [first] = commands;
    if (!last || !first) return NOTHING;
    const onlyPrepares = operator === '||' && commands.length === 2 && prepares(first) && !this.#mayLeaveQuietly(last);
    if (onlyPrepares) return this.#statement(first, false);
    const checksOnly = commands.every((part) => part.type !== 'Pipeline' && isCheck(part));
    if (checksOnly && (decides || (operator === '||' && this.#stopsOnError))) {
      return holds(this.#condition({ ...rest, commands, operators }));
    }
    const action = this.#statement(last, decides);
    const isForgiving =
      operator === '||' && statementsOf(action).every(({ kind }) => kind === 'nothing' || kind === 'constant');
    if (isForgiving)
      return swallowing(commands.length === 2 ? this.#statement(first, true) : this.#chain(earlier, true));
    const condition = this.#condition(earlier);
    return conditionalNode('if', operator === '&&' ? condition : not(condition), action);
  }

  #conditional(statement: If, decides: boolean): Node {
    const arms = [statement, ...statement.elif].map(({ clause, then }) => {
      const condition = withSpan(this.#conditionOfList(clause), this.#span(statement));
      return [condition, this.list(then.commands, decides)] as const;
    });
    return branches([...arms, [NOTHING, this.list(statement.else?.commands ?? [], decides)]]);
  }

  #cases({ word, items }: Case, decides: boolean): Node {
    return branches(
      items.map(({ pattern, body }) => {
        const patterns = list(pattern.map((one) => this.#values.ofWord(one)));
        const condition = pattern[0]?.text === '*' ? NOTHING : op('case', this.#values.ofWord(word), patterns);
        return [condition, this.list(body.commands, decides)];
      }),
    );
  }

  #function({ name: word, body }: ShellFunction): Node {
    const outer = { stopsOnError: this.#stopsOnError, isInFunction: this.#isInFunction };
    this.#isInFunction = true;
    // A file of helpers does not show whether its callers have `set -e` on, and most do.
    if (!this.#source.text.startsWith('#!')) this.#stopsOnError ??= true;
    const written = body.type === 'CompoundList' ? this.list(body.commands, true) : this.#statement(body, true);
    this.#stopsOnError = outer.stopsOnError;
    this.#isInFunction = outer.isInFunction;
    const code = withSharedGlobals(written);
    const title = titleOfTest(this.#source.text.slice(word.pos, word.end + 2));
    return title === undefined ? fn(word.value, parametersIn(code), code) : fn(title, [], code, [name('@test')]);
  }

  /** `exit 1` is a failure, and `exit 0` ends the test without one. */
  #leaving(program: string, status: Node | undefined): Node {
    if (status?.text === '77') return call(name('skip'), []);
    const fails = status?.kind === 'number' ? status.text !== '0' : status !== undefined;
    const leave = program === 'exit' && this.#isInFunction ? call(name('exit'), []) : wrap('return', NOTHING);
    return fails ? block([FAILURE, wrap('return', NOTHING)]) : leave;
  }

  #setOptions(args: readonly Node[]): void {
    for (const [at, { text }] of args.entries()) {
      const isErrexit = /^[-+]\w*e/.test(text) || (/^[-+]\w*o$/.test(text) && args[at + 1]?.text === 'errexit');
      if (isErrexit) this.#stopsOnError = text.startsWith('-');
    }
  }

  /** `input` is what a pipe gives the command. */
  #simple(command: Command, input: readonly Node[] = []): Node {
    const program = command.name?.value ?? '';
    if (!command.name || DECLARES.has(program)) return this.#assignments(command, program);
    const words = [...this.#values.wordsOf(command), ...input];
    const args = words.slice(1);
    if (program === 'set') this.#setOptions(args);
    if (program === 'set' || LOADS.has(program) || (PRINTS.has(program) && !writesFile(args))) return NOTHING;
    if (program === 'exit' || program === 'return') return this.#leaving(program, args[0]);
    if (program === 'break' || program === 'continue') return leaf('jump', program);
    if (program === 'run' && this.#source.path.endsWith('.bats')) return run(args, commandOf);
    if (FAILS.test(program)) return FAILURE;
    if ((program === 'assert' || program === 'refute') && /^(\[|test)$/.test(args[0]?.text ?? '')) {
      return holds(program === 'assert' ? commandOf(args) : not(commandOf(args)));
    }
    // shUnit2 takes a message before the two values.
    if (SHUNIT_COMPARISON.test(program) && args.length === 3) return call(name(program), args.slice(1));
    const conditions = conditionsOfAssertion(program, args);
    if (conditions) return block(conditions.map(holds));
    const value = commandOf(words);
    return /^(assert|refute)/.test(lastName(value)) && !this.#stopsOnError && this.#source.path.endsWith('.bats')
      ? swallowing(value)
      : value;
  }

  #assignments({ prefix, args }: Command, program: string): Node {
    const assignments = [...prefix, ...args].filter((one) => one.type === 'Assignment');
    const bindings = assignments.map((one) => this.#values.ofAssignment(one, program === 'local' ? 'let' : 'assign'));
    // The programs that the test starts can read an exported variable.
    const exported =
      program === 'export'
        ? assignments.map((one) => call(name('export'), [string(one.name), variable(one.name)]))
        : [];
    return block([...bindings, ...exported]);
  }
}

function isNegated({ prefixes }: Pipeline): boolean {
  return prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
}

function onlyPrints(command: PipelineNode): boolean {
  const program = command.type === 'Command' && command.redirects.length === 0 ? (command.name?.value ?? '') : '';
  return PRINTS.has(program) || program === 'log' || program === 'pass';
}

function writesFile(args: readonly Node[]): boolean {
  return args.some((arg) => arg.kind === 'op' && arg.operator.includes('>'));
}

export function readScript(source: SourceFile): { tree: Node; damaged: boolean } {
  const { commands, errors = [] } = parse(withTestsAsFunctions(source.text));
  const body = withSharedGlobals(new ScriptReader(source).list(commands, true));
  const [first] = errors;
  const at = { source, start: first?.pos ?? 0, end: source.text.length };
  // Nothing after a syntax error can be trusted.
  const damage = first ? node('error', [], source.text.slice(first.pos).replace(/\s+/g, ' '), at) : NOTHING;
  return { tree: withSpan(block([body, damage]), { ...at, start: 0 }), damaged: first !== undefined };
}
