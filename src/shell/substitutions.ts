// Visits the commands inside words: `$(...)`, backquotes and `<(...)`.
import { forEachChild, type ParsedScript, type SyntaxNode } from 'unbash';
import { visitStatements } from './control-flow.ts';
import { traitsOf } from './idioms.ts';
import { type Frame, inSubshell, isWithin } from './state.ts';
import { type Status, SUCCESS } from './status.ts';

export function visitScript(script: ParsedScript, frame: Frame): Status {
  for (const { message } of script.errors ?? []) {
    frame.walk.hasSyntaxError = true;
    // The parser has a limit of its own, which is above ours.
    if (message.includes('depth exceeded')) isWithin(frame.walk, 'depth', Number.POSITIVE_INFINITY);
  }
  return visitStatements(script.commands, frame);
}

function visitSubstitution(script: ParsedScript, frame: Frame): Status {
  // Backquotes with escapes in them are parsed from a decoded copy of their text.
  const { source } = script;
  const text = source === undefined ? frame.script : { text: source, traits: traitsOf(source), isOutermost: false };
  return inSubshell({ ...frame, script: text }, (inner) => visitScript(script, inner));
}

/**
 * Visits every substitution in `nodes`, and returns the status of the last. That status counts only in a bare
 * assignment such as `out=$(npm test)`, and `keepsStatus` says whether this is one.
 */
export function visitSubstitutions(nodes: readonly SyntaxNode[], frame: Frame, keepsStatus = false): Status {
  const inner: Frame = keepsStatus || frame.role !== 'program' ? frame : { ...frame, role: 'substitution' };
  let status = SUCCESS;
  // Arithmetic can nest very deeply, so this uses a stack and not recursion.
  const stack = nodes.toReversed();
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (node.type === 'Script') {
      status = visitSubstitution(node, inner);
    } else if (node.type !== 'Word' || node.text.includes('(') || node.text.includes('`')) {
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => void children.push(child));
      for (const child of children.reverse()) stack.push(child);
    }
  }
  return status;
}
