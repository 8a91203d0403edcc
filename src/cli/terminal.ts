import { styleText } from 'node:util';
import { formatDuration } from '../model/duration.ts';
import { NO_PROGRESS, type Progress } from '../model/progress.ts';
import { oneLine } from '../report/plain.ts';
import type { Reader } from '../report/reader.ts';
import { NO_PAINT, type Paint } from '../report/text.ts';
import { atExit } from '../system/cleanup.ts';

/** Colour follows the stream, `NO_COLOR` and `FORCE_COLOR`. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const wanted = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
  return wanted && !NO_COLOR ? (colour, text) => styleText(colour, text, { validateStream: false }) : NO_PAINT;
}

/** Some agents run commands in a terminal of their own, and set a variable there. */
export async function readerOf(stream: NodeJS.WriteStream): Promise<Reader> {
  if (!stream.isTTY) return 'unknown';
  return (await import('../agents/agents.ts')).isStartedByAgent(process.env) ? 'agent' : 'person';
}

/** Prints lines that may hold users' text. */
export function say(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${oneLine(line)}\n`).join(''));
}

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const CLEAR_LINE = '\r\x1b[K';

const SLOW_STEP_MS = 20_000;

/** For a pipe: one line on stderr for each step that takes long enough to look like a hang. */
export const slowStepsOnly: Progress = (label) => {
  const timer = setTimeout(() => process.stderr.write(`Still running: ${oneLine(label)}\n`), SLOW_STEP_MS).unref();
  return () => clearTimeout(timer);
};

/** One line on stderr that shows what is running and for how long. */
export function terminalProgress(inPipe = NO_PROGRESS): Progress {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return inPipe;
  // Where steps overlap, the line shows the one that started first.
  const running = new Set<object>();
  return (label) => {
    const started = performance.now();
    const step = {};
    running.add(step);
    let frame = 0;
    const draw = (): void => {
      if ([...running][0] !== step) return;
      const line = `${FRAMES[frame++ % FRAMES.length]} ${formatDuration(performance.now() - started)} ${oneLine(label)}`;
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    };
    draw();
    const timer = setInterval(draw, 100).unref();
    return atExit(() => {
      running.delete(step);
      clearInterval(timer);
      stderr.write(CLEAR_LINE);
    });
  };
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks on the terminal. An empty answer gives `fallback`. */
export async function ask(question: string, fallback = ''): Promise<string> {
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Readline swallows Ctrl-C, and leaves the question open for ever at the end of input.
  const interrupt = (): boolean => process.kill(process.pid, 'SIGINT');
  terminal.on('SIGINT', () => terminal.close()).on('close', interrupt);
  const answer = await terminal.question(`${question}${fallback ? ` [${oneLine(fallback)}]` : ''} `);
  terminal.off('close', interrupt).close();
  return answer.trim() || fallback;
}
