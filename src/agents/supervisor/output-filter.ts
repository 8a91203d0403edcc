// Keeps the messages of hidden tests out of output that is stored piece by piece, as it arrives.
import { withoutHiddenDetail } from '../../model/hidden-detail.ts';
import type { Report } from '../../model/report.ts';

/** As text, as Markdown, and as Markdown in JSON. */
const NAME_STARTS = ['hidden://', 'hidden\\://', 'hidden\\\\://'];
const LEFT_OUT = "[a hidden test's message]";
/** A line that names a hidden test is held back until it ends. Of a longer one, the rest is left out. */
const MAX_HELD = 1 << 16;

/** The messages of hidden tests that `report` shows to the agent, as plain text and as JSON would have them. */
export function hiddenMessagesIn({ findings }: Report): string[] {
  const messages = findings.map(({ message }) => message.slice(withoutHiddenDetail(message).length + ': '.length));
  return messages.filter(Boolean).flatMap((message) => [JSON.stringify(message).slice(1, -1), message]);
}

/** The length of the longest end of `text` that is the start of `word`. */
function overlap(text: string, word: string): number {
  let length = Math.min(text.length, word.length);
  while (length > 0 && !text.endsWith(word.slice(0, length))) length--;
  return length;
}

/** One filter serves one stream. A message is removed wherever the stream is cut into pieces. */
export class OutputFilter {
  readonly #messages: ReadonlySet<string>;
  #held = '';
  #isSkippingLine = false;

  /** `messages` are also removed where the name of their test does not precede them. */
  constructor(messages: ReadonlySet<string>) {
    this.#messages = messages;
  }

  /** Returns what can be stored now. */
  push(piece: string): string {
    const text = this.#withoutMessages(this.#held + this.#afterSkippedLine(piece));
    const undecided = this.#startOfUndecided(text);
    if (text.length - undecided > MAX_HELD) {
      this.#held = '';
      this.#isSkippingLine = true;
      return `${withoutHiddenDetail(text.slice(0, undecided + MAX_HELD))} [the rest of this line is left out]`;
    }
    this.#held = text.slice(undecided);
    return withoutHiddenDetail(text.slice(0, undecided));
  }

  /** Returns what was held back. */
  end(): string {
    const rest = withoutHiddenDetail(this.#held);
    this.#held = '';
    return rest;
  }

  #afterSkippedLine(piece: string): string {
    if (!this.#isSkippingLine) return piece;
    const lineEnd = piece.indexOf('\n');
    this.#isSkippingLine = lineEnd < 0;
    return lineEnd < 0 ? '' : piece.slice(lineEnd);
  }

  #withoutMessages(text: string): string {
    return [...this.#messages].reduce((rest, message) => rest.replaceAll(message, LEFT_OUT), text);
  }

  /** From here on, only the next piece can tell whether `text` holds a message. */
  #startOfUndecided(text: string): number {
    const lastLine = text.lastIndexOf('\n') + 1;
    const names = NAME_STARTS.map((start) => text.indexOf(start, lastLine)).filter((index) => index >= 0);
    const begun = Math.max(...[...NAME_STARTS, ...this.#messages].map((word) => overlap(text, word)));
    return Math.min(...names, text.length - begun);
  }
}

export function filterWhole(text: string, messages: ReadonlySet<string>): string {
  const filter = new OutputFilter(messages);
  return filter.push(text) + filter.end();
}
