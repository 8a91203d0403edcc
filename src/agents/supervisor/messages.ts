// Reads what a headless agent prints: one JSON object a line.

import { parseObject } from '../payload.ts';
import type { Headless, TurnFacts } from '../protocol.ts';

/** Longer lines hold a file's content, and nothing that we look for. */
export const MAX_MESSAGE_LENGTH = 1 << 24;
const TOO_LONG =
  "\nagent-gate: a message of over 16 million characters was not searched for the agent's cost or session.\n";
/** It becomes an argument, so it must not read as an option. */
const SESSION_ID = /^\w[\w.:-]{0,199}$/;

/** Returns a function that takes the output as it arrives. `onNote` is told of each message that is left out. */
export function readMessages(
  headless: Pick<Headless, 'read'>,
  onFacts: (facts: TurnFacts) => void,
  onNote: (note: string) => void,
): (text: string) => void {
  let facts: TurnFacts = {};
  /** The start of the current line. Undefined once that line is too long. */
  let pending: string | undefined = '';

  function read(line: string): void {
    const message = parseObject(line);
    if (!message) return;
    const latest = headless.read(message, facts);
    facts = SESSION_ID.test(latest.session ?? '') ? latest : { ...latest, session: facts.session };
    onFacts(facts);
  }

  return (text) => {
    for (const [index, piece] of text.split('\n').entries()) {
      if (index > 0) {
        if (pending) read(pending);
        pending = '';
      }
      if (pending === undefined) continue;
      pending += piece;
      if (pending.length <= MAX_MESSAGE_LENGTH) continue;
      pending = undefined;
      onNote(TOO_LONG);
    }
  };
}
