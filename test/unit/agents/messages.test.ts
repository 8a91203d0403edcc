import { expect, test } from 'vitest';
import { MAX_MESSAGE_LENGTH, readMessages } from '../../../src/agents/supervisor/messages.ts';

function hear(...pieces) {
  const heard = { facts: [], notes: [] };
  const listen = readMessages(
    { read: (message, facts) => ({ ...facts, ...message }) },
    (facts) => heard.facts.push(facts),
    (note) => heard.notes.push(note),
  );
  for (const piece of pieces) listen(piece);
  return heard;
}

test('a message may arrive in pieces, between lines that are none', () => {
  expect(hear('starting\n{"sess', 'ion":"a1"}\n{"dollars"', ':2}\n')).toEqual({
    facts: [{ session: 'a1' }, { session: 'a1', dollars: 2 }],
    notes: [],
  });
});

test('a session that would read as an option is not taken', () => {
  expect(hear('{"session":"a1"}\n{"session":"--help"}\n').facts.at(-1)).toEqual({ session: 'a1' });
});

test('a message past the limit is left out with one note, and the next one is read', () => {
  const { facts, notes } = hear('x'.repeat(MAX_MESSAGE_LENGTH + 1), '{"dollars":9}', '\n{"dollars":2}\n');
  expect(facts).toEqual([{ dollars: 2 }]);
  expect(notes).toEqual([expect.stringContaining('was not searched')]);
});
