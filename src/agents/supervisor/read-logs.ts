// `run --logs`: the output of a working tree's last run.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout } from 'node:timers/promises';
import { liveRun } from '../../gate/records/live-run.ts';
import { locate } from '../../git/repository.ts';
import { GateError } from '../../model/error.ts';
import { type Journal, readJournal } from './journal.ts';
import { runLogFile, turnFolder } from './run-files.ts';

const POLL_MS = 200;

/** Reads a growing file, from where the last reading ended. */
class LineReader {
  readonly #file: string;
  readonly #decoder = new StringDecoder('utf8');
  #offset = 0;
  #unfinished = '';

  constructor(file: string) {
    this.#file = file;
  }

  /** Yields whole lines, several at a time and without the last line end. */
  async *newLines(): AsyncGenerator<string> {
    const size = statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
    // The file was deleted, and is being written anew.
    if (size < this.#offset) this.#offset = 0;
    if (size === this.#offset) return;
    for await (const chunk of createReadStream(this.#file, { start: this.#offset, end: size - 1 })) {
      this.#offset += chunk.length;
      const text = this.#unfinished + this.#decoder.write(chunk);
      const lineEnd = text.lastIndexOf('\n');
      this.#unfinished = text.slice(lineEnd + 1);
      if (lineEnd >= 0) yield text.slice(0, lineEnd);
    }
  }

  async *rest(): AsyncGenerator<string> {
    yield* this.newLines();
    if (this.#unfinished !== '') yield this.#unfinished;
  }
}

/** An earlier release kept only a file for each turn. Their paths are worked out, as the journal could name any file. */
function turnLogs(gitDir: string, { id, turns }: Journal): string[] {
  return turns.map((_, index) => join(turnFolder(gitDir, id, index + 1), 'output.log')).filter(existsSync);
}

/** Yields lines as the agent printed them, unescaped. With `follow` it goes on until the run has ended. */
export async function* readLogs(cwd: string, follow: boolean): AsyncGenerator<string> {
  const { gitDir } = await locate(cwd);
  const journal = readJournal(gitDir);
  if (!journal) throw new GateError('There has been no run in this working tree. Start one with `agent-gate run`.');
  const { id } = journal;
  const isLive = (): boolean => liveRun(gitDir)?.id === id;
  const runLog = runLogFile(gitDir, id);
  const files = existsSync(runLog) || isLive() ? [runLog] : turnLogs(gitDir, journal);
  if (files.length === 0) throw new GateError(`The output of run ${id} has been deleted.`);

  for (const file of files) {
    const reader = new LineReader(file);
    while (follow && isLive()) {
      yield* reader.newLines();
      await setTimeout(POLL_MS);
    }
    yield* reader.rest();
  }
  // A supervisor takes its process id out of the journal as its last act.
  const wasKilled = !isLive() && readJournal(gitDir)?.pid === journal.pid && journal.pid !== undefined;
  if (wasKilled) yield 'The supervisor was killed. `agent-gate run --resume` carries the run on.';
}
