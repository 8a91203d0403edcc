// `if`, `case` and loops.
import type { ArithmeticFor, Case, CompoundList, For, If, Select, While } from 'unbash';
import { UNKNOWN } from './command.ts';
import { isNegated, onlyIf, visitPipe } from './control-flow.ts';
import { expandWords } from './expand.ts';
import { reportsFailure } from './idioms.ts';
import { type Frame, textOf } from './state.ts';
import {
  allFailures,
  either,
  type Failures,
  NO_FAILURES,
  type PendingCommand,
  type Status,
  SUCCESS,
} from './status.ts';
import { visitSubstitutions } from './substitutions.ts';

function conditionText(clause: CompoundList, frame: Frame): string {
  const text = textOf(clause, frame);
  return text.endsWith(';') ? text.slice(0, -1) : text;
}

interface Test {
  /** What `$?` holds where the test did not hold. */
  readonly failures: Failures;
  readonly status: Status;
}

/** Visits the test of an `if` or a loop. Its failure counts only if the branch that is then taken reports it. */
function visitTest(
  clause: CompoundList,
  ifTrue: CompoundList | undefined,
  ifFalse: CompoundList | undefined,
  frame: Frame,
): Test {
  const only = clause.commands.length === 1 ? clause.commands[0]?.command : undefined;
  const negated = only?.type === 'Pipeline' && isNegated(only) ? only : undefined;
  const failures = allFailures(negated ? visitPipe(negated, frame) : frame.walk.visit(clause, frame));
  const onFailure = negated ? ifTrue : ifFalse;
  const isReported = onFailure !== undefined && reportsFailure(textOf(onFailure, frame));
  return { failures, status: isReported ? { ...SUCCESS, fatal: failures } : SUCCESS };
}

/** A program that every branch starts runs whatever the condition says, so the condition is taken off it. */
function liftCondition(branches: readonly (readonly PendingCommand[])[], condition: string): void {
  const [first = new Set<string>(), ...others] = branches.map(
    (commands) => new Set(commands.map(({ words }) => words[0])),
  );
  const everywhere = new Set([...first].filter((program) => others.every((programs) => programs.has(program))));
  for (const command of branches.flat()) {
    if (!everywhere.has(command.words[0])) continue;
    command.conditions = command.conditions.filter((text) => !text.includes(condition));
  }
}

export function visitIf(node: If, frame: Frame): Status {
  const { walk } = frame;
  const condition = conditionText(node.clause, frame);
  const otherwise = onlyIf(`! ${condition}`, frame);
  const branches: PendingCommand[][] = [];
  let status = SUCCESS;
  const visitBranch = (body: CompoundList, inner: Frame): void => {
    const start = walk.commands.length;
    status = either(status, walk.visit(body, inner));
    branches.push(walk.commands.slice(start));
  };

  let lastStatus = NO_FAILURES;
  for (const branch of [node, ...node.elif]) {
    const isFirst = branch === node;
    const test = visitTest(branch.clause, branch.then, node.else, isFirst ? frame : otherwise);
    status = either(status, test.status);
    lastStatus = test.failures;
    const reachedIf = conditionText(branch.clause, frame);
    visitBranch(branch.then, {
      ...(isFirst ? onlyIf(condition, frame) : otherwise),
      reachedIf,
      lastStatus: NO_FAILURES,
    });
  }
  if (node.else) {
    visitBranch(node.else, { ...otherwise, reachedIf: `! ${condition}`, lastStatus });
    liftCondition(branches, condition);
  }
  return status;
}

export function visitCase({ word, items }: Case, frame: Frame): Status {
  visitSubstitutions([word], frame);
  let status = SUCCESS;
  for (const { pattern, body } of items) {
    visitSubstitutions(pattern, frame);
    const reachedIf = `case ${word.text} in ${pattern.map(({ text }) => text).join('|')})`;
    status = either(status, frame.walk.visit(body, { ...frame, reachedIf }));
  }
  return status;
}

export function visitWhile({ kind, clause, body }: While, frame: Frame): Status {
  const condition = conditionText(clause, frame);
  const isUntil = kind === 'until';
  const test = isUntil ? visitTest(clause, undefined, body, frame) : visitTest(clause, body, undefined, frame);
  const reachedIf = isUntil ? `! ${condition}` : condition;
  return either(test.status, frame.walk.visit(body, { ...frame, reachedIf }));
}

/** The body is visited once, for all the values of the loop's variable. */
export function visitFor({ name, wordlist = [], body }: For | Select, frame: Frame): Status {
  const { walk, shell } = frame;
  visitSubstitutions(wordlist, frame);
  const values = walk.options.guess ? expandWords(wordlist, frame).join(' ') : UNKNOWN;
  if (values !== '') shell.env = shell.env.with(name.value, values);
  return walk.visit(body, { ...frame, reachedIf: frame.reachedIf ?? `for ${name.value}` });
}

export function visitCountingFor({ initialize, test, update, body }: ArithmeticFor, frame: Frame): Status {
  const expressions = [initialize, test, update].filter((expression) => expression !== undefined);
  visitSubstitutions(expressions, frame);
  return frame.walk.visit(body, { ...frame, reachedIf: frame.reachedIf ?? 'for' });
}
