// Shows a supervised run on stderr: a live table on a terminal, plain lines in a pipe.
import type { Display } from '../agents/supervisor/run.ts';
import { formatDuration } from '../model/duration.ts';
import type { Report } from '../model/report.ts';
import { oneLine, safeLines } from '../report/plain.ts';
import { describeCost, describeTasks } from '../report/supervision.ts';
import { STATUSES } from '../report/text.ts';
import { atExit } from '../system/cleanup.ts';
import { paintFor } from './terminal.ts';

/** A row that wrapped would throw out the count of rows to redraw, so wrapping is off while the table is drawn. */
const [NO_WRAP, WRAP] = ['\x1b[?7l', '\x1b[?7h'];

type Closable = Display & { close(): void };

const asText = (lines: readonly string[]): string =>
  lines
    .flatMap(safeLines)
    .map((line) => `${line}\n`)
    .join('');

function plain(stream: NodeJS.WriteStream): Closable {
  const tell = (...lines: readonly string[]): void => void stream.write(asText(lines));
  return {
    tell,
    show: (report) => tell(describeTasks(report)),
    progress(label) {
      tell(`… ${label}`);
      return () => {};
    },
    close() {},
  };
}

function live(stream: NodeJS.WriteStream): Closable {
  const paint = paintFor(stream);
  let tasks: Report['tasks'] = [];
  let cost = '';
  let step = { label: 'Judging', since: performance.now() };
  let drawn = 0;
  const table = (): string[] => {
    const shown = tasks.slice(0, Math.max(1, (stream.rows || 24) - 4));
    const width = Math.max(...shown.map(({ id }) => id.length));
    const rows = shown.map(({ id, status, desc }) => {
      const [colour, mark] = STATUSES[status];
      return `  ${paint(colour, `${mark} ${oneLine(id).padEnd(width)}  ${status.padEnd(7)}`)}  ${oneLine(desc)}`;
    });
    const more = tasks.length > shown.length ? [`  … and ${tasks.length - shown.length} more`] : [];
    const elapsed = formatDuration(Math.floor((performance.now() - step.since) / 1000) * 1000);
    return [...rows, ...more, `${paint('bold', oneLine(step.label))}  ${paint('dim', `${elapsed}${cost}`)}`];
  };
  const draw = (above = '', rows = table()): void => {
    const erase = drawn > 0 ? `\x1b[${drawn}F\x1b[J` : '';
    stream.write(`${erase}${above}${NO_WRAP}${rows.map((row) => `${row}\n`).join('')}${WRAP}`);
    drawn = rows.length;
  };
  const timer = setInterval(draw, 500).unref();
  return {
    tell: (...lines) => draw(asText(lines)),
    show(report, dollars) {
      tasks = report.tasks;
      cost = dollars === null ? '' : `, ${describeCost(dollars)} so far`;
    },
    progress(label) {
      step = { label, since: performance.now() };
      draw();
      return () => {
        step = { label: 'Judging', since: performance.now() };
      };
    },
    close: atExit(() => {
      clearInterval(timer);
      draw('', []);
    }),
  };
}

export function runDisplay(): Closable {
  const { stderr } = process;
  return stderr.isTTY && process.env.TERM !== 'dumb' ? live(stderr) : plain(stderr);
}
