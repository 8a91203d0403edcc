// The one walk through a shell script. It lists the simple commands, and follows their exit status to the script's end.
import { parse } from 'unbash';
import { visitCase, visitCountingFor, visitFor, visitIf, visitWhile } from './branches.ts';
import { SHELL_LIMITS, type WalkedScript, type WalkOptions } from './command.ts';
import { visitChain, visitPipeline, visitStatements } from './control-flow.ts';
import { traitsOf } from './idioms.ts';
import { readShellArguments } from './shell-options.ts';
import { visitCommand, visitRedirections } from './simple-command.ts';
import {
  type Frame,
  inSubshell,
  isWithin,
  repeatsTooMuch,
  type ShellNode,
  textOf,
  unattributedFailure,
  type Walk,
} from './state.ts';
import { failingWith, listFailures, NO_FAILURES, type Status, SUCCESS } from './status.ts';
import { visitScript, visitSubstitutions } from './substitutions.ts';
import { Variables } from './variables.ts';

/** Nodes that only join others. They count neither as commands nor as a level of nesting. */
const JOINING_NODES = new Set<ShellNode['type']>(['AndOr', 'Pipeline', 'CompoundList']);

function visitByType(node: ShellNode, frame: Frame): Status {
  switch (node.type) {
    case 'Command':
      return visitCommand(node, frame);
    case 'CompoundList':
      return visitStatements(node.commands, frame);
    case 'Pipeline':
      return visitPipeline(node, frame);
    case 'AndOr':
      return visitChain(node, frame);
    case 'If':
      return visitIf(node, frame);
    case 'Case':
      return visitCase(node, frame);
    case 'While':
      return visitWhile(node, frame);
    case 'For':
    case 'Select':
      return visitFor(node, frame);
    case 'ArithmeticFor':
      return visitCountingFor(node, frame);
    case 'BraceGroup':
      return visit(node.body, frame);
    case 'Subshell':
    case 'Coproc':
      return inSubshell(frame, (inner) => visit(node.body, inner));
    case 'Redirected':
      visitRedirections(node.redirects, frame);
      return visit(node.command, frame);
    case 'TestCommand':
    case 'ArithmeticCommand':
      visitSubstitutions(node.expression ? [node.expression] : [], frame);
      return failingWith(unattributedFailure(frame));
    case 'Function': {
      const definition = { body: node.body, returns: /\breturn\b/.test(textOf(node.body, frame)), frame };
      frame.shell.functions.set(node.name.value, definition);
      if (!frame.script.isSourced) frame.walk.uncalled.set(node.body, definition);
      return SUCCESS;
    }
  }
}

function visit(node: ShellNode, frame: Frame): Status {
  if (JOINING_NODES.has(node.type)) return visitByType(node, frame);
  const { walk } = frame;
  isWithin(walk, 'commands', ++walk.used.commands);
  if (frame.isRepeat) walk.used.repeats++;
  const status = isWithin(walk, 'depth', ++walk.used.depth) ? visitByType(node, frame) : SUCCESS;
  walk.used.depth--;
  return status;
}

function visitText(text: string, frame: Frame): Status {
  const script = parse(text);
  const [, ...shebangArgs] = script.shebang?.split(' ') ?? [];
  // In `#!/usr/bin/env -S bash -e`, the shell's options come after its name.
  const { options } = readShellArguments(shebangArgs.filter((arg) => arg.startsWith('-')));
  if (options.errexit) frame.shell.errexit = true;
  const isOutermost = frame.shell.nesting === 0;
  const { isSourced } = frame.script;
  return visitScript(script, { ...frame, script: { text, traits: traitsOf(text), isOutermost, isSourced } });
}

function outermostFrame(options: WalkOptions): Frame {
  const walk: Walk = {
    options,
    limits: { ...SHELL_LIMITS, ...options.limits },
    commands: [],
    uncalled: new Map(),
    called: new Set(),
    used: { depth: 0, commands: 0, expansion: 0, repeats: 0 },
    searched: NO_FAILURES,
    hasSyntaxError: false,
    visit,
    visitText,
  };
  return {
    walk,
    script: { text: '', traits: traitsOf(''), isOutermost: true },
    shell: {
      cwd: options.cwd ?? '',
      env: options.env ?? new Variables(),
      errexit: options.errexit ?? false,
      pipefail: options.pipefail ?? false,
      args: options.args ?? [],
      functions: new Map(),
      nesting: 0,
      conditions: [],
      hasEnded: false,
      trapsFailures: false,
      exits: NO_FAILURES,
    },
    role: 'program',
    conditions: [],
    isUnreached: false,
    isPiped: false,
    isRepeat: false,
    lastStatus: NO_FAILURES,
  };
}

/** A trap or another program may still call such a function. Its calls of other functions are not followed. */
function visitUncalledFunctions(walk: Walk): void {
  for (const { body, frame } of walk.uncalled.values()) {
    inSubshell({ ...frame, role: 'uncalled' }, (inner) => visit(body, inner), { functions: new Map(), args: [] });
  }
}

/** Reads a script without running it. Its cost is linear in the size of the script, and it never throws. */
export function walkScript(text: string, options: WalkOptions = {}): WalkedScript {
  const frame = outermostFrame(options);
  const { walk } = frame;
  const failures = listFailures(inSubshell(frame, (inner) => visitText(text, inner)).failures);
  for (const { command } of listFailures(walk.searched)) {
    if (command) command.failure = 'output-searched';
  }
  for (const { command } of failures) {
    if (command) command.failure = 'fails-script';
  }
  visitUncalledFunctions(walk);

  const { commands, hasSyntaxError, exceededLimit } = walk;
  const isPartlyRead = hasSyntaxError || exceededLimit !== undefined || repeatsTooMuch(walk);
  const canFail = isPartlyRead || failures.some(({ canHappen }) => canHappen);
  return { commands, canFail, hasSyntaxError, exceededLimit, repeatsTooMuch: repeatsTooMuch(walk) };
}
