// Stores what a run prints at once, so that a person can follow it and a stop loses nothing.
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../model/error.ts';
import type { Report } from '../../model/report.ts';
import { atExit } from '../../system/cleanup.ts';
import { filterWhole, hiddenMessagesIn, OutputFilter } from './output-filter.ts';

/** In characters. Of a turn that prints more, the middle is left out. */
const STORED = { start: 8 << 20, end: 1 << 20 };

export interface TurnLog {
  write(text: string, stream: 'stdout' | 'stderr'): void;
  /** It is also called when the supervisor is stopped. */
  close(): void;
}

export class RunLog {
  readonly #file: string;
  readonly #warn: (text: string) => void;
  readonly #hiddenMessages = new Set<string>();
  #hasWarned = false;
  #isInLine = false;

  constructor(file: string, warn: (text: string) => void) {
    this.#file = file;
    this.#warn = warn;
  }

  /** From now on, the messages of hidden tests in `report` are left out wherever the agent repeats them. */
  conceal(report: Report): void {
    for (const message of hiddenMessagesIn(report)) this.#hiddenMessages.add(message);
  }

  /** The supervisor's own words. */
  tell(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    const text = lines.map((line) => `${filterWhole(line, this.#hiddenMessages)}\n`).join('');
    this.#append(this.#file, this.#isInLine ? `\n${text}` : text);
    this.#isInLine = false;
  }

  /** The agent's output goes to `file` as well. A turn that was stopped and is taken again adds to it. */
  openTurn(file: string): TurnLog {
    const filters = { stdout: new OutputFilter(this.#hiddenMessages), stderr: new OutputFilter(this.#hiddenMessages) };
    let room = STORED.start;
    let end = '';
    let overflow = 0;
    const store = (text: string): void => {
      if (text === '') return;
      for (const target of [file, this.#file]) this.#append(target, text);
      this.#isInLine = !text.endsWith('\n');
    };
    const take = (text: string): void => {
      const [fitting, rest] = [text.slice(0, room), text.slice(room)];
      room -= fitting.length;
      store(fitting);
      if (rest === '') return;
      if (overflow === 0) store('\n[agent-gate: the output is long, so its end is stored when the turn is over]\n');
      overflow += rest.length;
      end += rest;
      if (end.length > 2 * STORED.end) end = end.slice(-STORED.end);
    };
    this.#append(file, '');
    return {
      write: (text, stream) => take(filters[stream].push(text)),
      close: atExit(() => {
        take(filters.stdout.end() + filters.stderr.end());
        if (overflow > STORED.end) store(`[agent-gate: ${overflow - STORED.end} characters are left out]\n`);
        store(end.slice(-STORED.end));
      }),
    };
  }

  /** The work goes on without its log. The folder is made each time, since the user may delete it. */
  #append(file: string, text: string): void {
    try {
      mkdirSync(dirname(file), { recursive: true });
      appendFileSync(file, text);
    } catch (error) {
      if (!this.#hasWarned) this.#warn(`Some output could not be stored in ${file}: ${messageOf(error)}`);
      this.#hasWarned = true;
    }
  }
}
