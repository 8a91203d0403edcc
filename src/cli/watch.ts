// Shows a result again whenever it changes, until the user interrupts.
import { errorReport } from '../model/report.ts';
import { formatJson } from '../report/json.ts';
import { formatText, NO_PAINT } from '../report/text.ts';

const PAUSE_MS = 1000;
/** In a large repository the pause grows, so that watching takes at most a third of the time. */
const PAUSE_PER_MS_OF_WORK = 2;
const CLEAR_SCREEN = '\x1b[H\x1b[2J';

export interface Watch<T> {
  read(): Promise<T>;
  toText(result: T): string;
  readonly isJson: boolean;
  readonly output: NodeJS.WritableStream & { readonly isTTY?: boolean };
}

function jsonLine(result: object): string {
  return `${formatJson(result).replace(/\n */g, '')}\n`;
}

/** It ends when nobody reads the output any more. Only a failure of the first reading is thrown. */
export async function watch<T extends object>({ read, toText, isJson, output }: Watch<T>): Promise<void> {
  let isClosed = false;
  for (const event of ['error', 'close']) {
    output.once(event, () => {
      isClosed = true;
    });
  }
  const redraws = !isJson && output.isTTY === true && process.env.TERM !== 'dumb';
  let shown: string | undefined;
  const failureText = (error: unknown): string => {
    if (shown === undefined) throw error;
    return isJson ? jsonLine(errorReport(error)) : formatText(errorReport(error), NO_PAINT);
  };
  while (!isClosed) {
    const started = performance.now();
    const text = await read().then(isJson ? jsonLine : toText, failureText);
    const separator = isJson || shown === undefined ? '' : '\n';
    if (text !== shown) output.write((redraws ? CLEAR_SCREEN : separator) + text);
    shown = text;
    const pause = Math.max(PAUSE_MS, PAUSE_PER_MS_OF_WORK * (performance.now() - started));
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
