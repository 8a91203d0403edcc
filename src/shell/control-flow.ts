// Lists, pipelines and `&&` chains: how the failure of one command is passed on, or lost.
import type { AndOr, Pipeline, Statement } from 'unbash';
import { exitCodeAcceptedBy, failsAgain, givesUp, neverHolds, readsStatus } from './idioms.ts';
import { isTextFilter } from './programs.ts';
import { type Frame, inSubshell, isWithin, textOf, unattributedFailure, withConditions } from './state.ts';
import {
  allFailures,
  type Failures,
  failingWith,
  join,
  listFailures,
  NO_FAILURES,
  type Status,
  SUCCESS,
} from './status.ts';

/** The frame of code that runs only if `condition` holds. */
export function onlyIf(condition: string, frame: Frame): Frame {
  if (neverHolds(condition)) return { ...frame, isUnreached: true };
  const conditions = withConditions(frame.walk, frame.conditions, [`only if \`${condition}\``]);
  return { ...frame, conditions, reachedIf: condition };
}

function visitStatement(statement: Statement, frame: Frame): Status {
  const { walk, script } = frame;
  if (!statement.background) return walk.visit(statement.command, frame);
  const { failures } = inSubshell(frame, (inner) => walk.visit(statement.command, inner));
  const isAwaited = script.traits.waitsForJobAt >= statement.end;
  return isAwaited ? { ...SUCCESS, fatal: failures } : SUCCESS;
}

/** The status of a list is that of its last statement. An earlier failure counts only if something acts on it. */
export function visitStatements(statements: readonly Statement[], frame: Frame): Status {
  const { walk, shell } = frame;
  const { traits } = frame.script;
  if (!isWithin(walk, 'depth', walk.used.depth)) return SUCCESS;
  let status = SUCCESS;
  let fatal = NO_FAILURES;
  let { lastStatus } = frame;

  for (const [index, statement] of statements.entries()) {
    status = visitStatement(statement, { ...frame, lastStatus, isPiped: false });
    lastStatus = join(status.failures, status.exempt);
    fatal = join(fatal, status.fatal);
    const next = statements[index + 1];
    if (!next) break;
    const isSaved = traits.passesStatusOnAt >= statement.end && readsStatus(textOf(next, frame));
    if (isSaved) fatal = join(fatal, lastStatus);
    else if (shell.errexit) fatal = join(fatal, status.failures);
    else if (traits.searchesOutput) walk.searched = join(walk.searched, lastStatus);
  }
  return { ...status, fatal };
}

export function isNegated(node: Pipeline): boolean {
  return node.prefixes.some(({ type }) => type === 'Negation');
}

/** The status of a pipeline without its `!`. */
export function visitPipe({ commands }: Pipeline, frame: Frame): Status {
  const { walk, shell, script } = frame;
  const [only] = commands;
  if (only && commands.length === 1) return walk.visit(only, frame);

  let earlier = NO_FAILURES;
  let last = NO_FAILURES;
  for (const [index, part] of commands.entries()) {
    earlier = join(earlier, last);
    last = inSubshell({ ...frame, isPiped: index > 0 }, (inner) => walk.visit(part, inner)).failures;
  }
  // A program such as `tap-spec` or `./check.sh` reads the results and fails in the tests' place. A text filter does not.
  const lastJudgesInput = last.canHappen && !isTextFilter(last.command?.started.name ?? '');
  const keepsEarlier = shell.pipefail || script.traits.readsPipeStatus || lastJudgesInput;
  return failingWith(keepsEarlier ? join(earlier, last) : last);
}

export function visitPipeline(node: Pipeline, frame: Frame): Status {
  const status = visitPipe(node, frame);
  return isNegated(node) ? { ...SUCCESS, exempt: unattributedFailure(frame) } : status;
}

function acceptExitCode(failures: Failures, code: number): void {
  for (const { command } of listFailures(failures)) {
    if (command) command.acceptedExitCodes = [...(command.acceptedExitCodes ?? []), code];
  }
}

export function visitChain({ commands, operators }: AndOr, frame: Frame): Status {
  const { walk, script } = frame;
  const lastOr = operators.lastIndexOf('||');
  let status = SUCCESS;
  let fatal = NO_FAILURES;

  for (const [index, node] of commands.entries()) {
    const previous = commands[index - 1];
    if (!previous) {
      status = walk.visit(node, frame);
      continue;
    }
    const failed = allFailures(status);
    const condition = textOf(previous, frame);
    if (operators[index - 1] === '&&') {
      const reachedIf = failed.canHappen ? condition : frame.reachedIf;
      const next = walk.visit(node, { ...frame, reachedIf, lastStatus: NO_FAILURES });
      status = { ...next, exempt: join(failed, next.exempt) };
      continue;
    }

    // In `npm test || npm test`, the second run is a retry and not a conditional one.
    const isRetry = condition === textOf(node, frame);
    const fallback = isRetry ? { ...frame, reachedIf: `! ${condition}` } : onlyIf(`! ${condition}`, frame);
    const isUnreached = fallback.isUnreached || !failed.canHappen;
    status = walk.visit(node, { ...fallback, isUnreached, lastStatus: failed });

    const code = script.text.slice(node.pos, node.end);
    const hasLaterFallback = index - 1 < lastOr && allFailures(status).canHappen;
    const acceptedCode = index === commands.length - 1 ? exitCodeAcceptedBy(textOf(node, frame)) : undefined;
    if (acceptedCode !== undefined) acceptExitCode(failed, acceptedCode);
    const keepsFailure = hasLaterFallback || failsAgain(code) || acceptedCode !== undefined;
    if (givesUp(code, script.traits.passesStatusOnAt >= node.end)) fatal = join(fatal, failed);
    else if (keepsFailure) status = { ...status, failures: join(failed, status.failures) };
  }
  return { ...status, fatal: join(fatal, status.fatal) };
}
