// The agent's last words, made fit for a record that is committed.
import { stripVTControlCharacters } from 'node:util';
import { type ActiveContract, tasksOf } from '../../model/contract.ts';
import { lastLines } from '../../model/text.ts';
import { Redactor } from '../../records/validation/secrets.ts';

const KEPT = { lines: 20, characters: 2000 };
/** Credentials are looked for in much more than is kept, because the end of one is not recognised without its start. */
const SCANNED_CHARACTERS = 50_000;

const WITHHELD = 'They are left out: the contract shows the agent the messages of hidden tests, which it may repeat.';

/** A block of code, so that nothing in `text` becomes a link or a heading. */
function fenced(text: string): string {
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/** Returns Markdown, or undefined if the agent said nothing. */
export function quoteLastWords(words: string, contracts: readonly ActiveContract[]): string | undefined {
  const plain = stripVTControlCharacters(words.slice(-SCANNED_CHARACTERS)).replace(/\r\n?/g, '\n');
  const lines = plain.split('\n').filter((line) => !line.includes('hidden://'));
  const whole = new Redactor().text(lines.join('\n')).trim();
  if (whole === '') return undefined;
  // No filter can recognise a message that the agent has put in its own words.
  if (tasksOf(contracts).some(({ blind }) => blind?.leak === 'message')) return WITHHELD;
  const end = lastLines(whole, KEPT.lines, KEPT.characters);
  return fenced(end === whole ? end : `… ${end}`);
}
