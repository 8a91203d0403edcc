// An assertion may see only a part of its value. `expect(round(total)).toBe(3)` says less than `expect(total).toBe(3)`.

import { receiverOf } from '../../syntax/parts.ts';
import { calledName } from '../../syntax/query.ts';
import type { CallNode, Node } from '../../syntax/tree.ts';
import { CONVERTS_TO_BOOLEAN, LOSES_DETAIL, UTILITY_MODULES } from '../known-names.ts';
import { STRENGTH } from './relations.ts';

export interface View {
  /** The value behind the subject, such as `total`. */
  readonly value: Node;
  /** No assertion on the subject says more than this about the value. */
  readonly maxStrength: number;
}

/** What a function or a method is applied to. */
export function inputOf(value: CallNode): Node {
  const receiver = receiverOf(value);
  const isMethod = value.callee.kind === 'member' && !UTILITY_MODULES.has(receiver.text);
  return isMethod ? receiver : (value.args[0] ?? value.callee);
}

function limited(inner: Node, maxStrength: number): View {
  const view = viewOf(inner);
  return { value: view.value, maxStrength: Math.min(view.maxStrength, maxStrength) };
}

/** The most that can be said about the input of a function through its result, or undefined for an unknown function. */
function strengthThrough(functionName: string): number | undefined {
  if (functionName === 'unwrap') return STRENGTH.same;
  if (functionName === 'keys') return STRENGTH.partial;
  if (functionName === 'substring') return STRENGTH.starts;
  if (LOSES_DETAIL.has(functionName)) return STRENGTH.near;
  return CONVERTS_TO_BOOLEAN.has(functionName) ? STRENGTH.truthy : undefined;
}

/** Looks through what loses detail: a value's size, its truth, its sorted or rounded form, or a slice of it. */
export function viewOf(subject: Node): View {
  if (subject.kind === 'size') return limited(subject.value, STRENGTH.partial);
  if (subject.kind === 'not') return limited(subject.value, STRENGTH.truthy);
  if (subject.kind === 'index' && subject.key.kind === 'slice') return limited(subject.object, STRENGTH.near);
  // `fn.mock.calls` is all that there is to know about a mock.
  if (subject.kind === 'member' && (subject.property === 'mock' || subject.property === 'calls')) {
    return viewOf(subject.object);
  }
  if (subject.kind === 'call') {
    const maxStrength = strengthThrough(calledName(subject));
    if (maxStrength !== undefined) return limited(inputOf(subject), maxStrength);
  }
  return { value: subject, maxStrength: STRENGTH.same };
}
