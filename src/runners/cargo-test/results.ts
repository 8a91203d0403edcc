import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BinaryLog, MESSAGE_LINES } from '../../execution/binary-log.ts';
import type { Results, TestResult } from '../../model/run.ts';
import { namesIn } from '../../system/files.ts';

const STATUSES = { ok: 'passed', FAILED: 'failed', ignored: 'skipped' } as const;
const TEST_NAME = /^test (\S+)(?: - should panic)? \.\.\. /;
const OUTCOME = /(ok|FAILED|ignored)(?:, .*)?$/;
const DOC_TEST = /^test (\S+\.rs) - (.*?) ?\(line (\d+)\)(?: - [a-z ]+)? \.\.\. (ok|FAILED|ignored)/gm;

function result(file: string | undefined, name: string, outcome: string): TestResult {
  const status = STATUSES[outcome as keyof typeof STATUSES];
  return { runner: 'cargo', file, name, status, guard: status === 'skipped' ? '' : undefined };
}

/** The file of an integration test, or else the one that the test's module path leads to. */
function finder({ folder, binary }: BinaryLog): (modules: readonly string[]) => string | undefined {
  const target = basename(binary).replace(/-[0-9a-f]+$/, '');
  const own = namesIn(join(folder, 'tests')).find((name) => name.replace(/\.rs$/, '').replaceAll('-', '_') === target);
  if (own?.endsWith('.rs')) return () => join(folder, 'tests', own);
  const top = own ? join(folder, 'tests', own) : join(folder, 'src');
  return (modules) => {
    const paths = modules.map((_, index) => join(...modules.slice(0, modules.length - index)));
    const candidates = [...paths.flatMap((path) => [`${path}.rs`, join(path, 'mod.rs')]), 'lib.rs', 'main.rs'];
    return candidates.map((path) => join(top, path)).find((path) => existsSync(path));
  };
}

/** What a test's own child processes print may come between its name and its outcome. */
function outcomesIn(listing: string): [id: string, outcome: string][] {
  const outcomes: [string, string][] = [];
  let waiting: string | undefined;
  for (const line of listing.split('\n')) {
    const [start = '', id = waiting] = TEST_NAME.exec(line) ?? [];
    const outcome = id && OUTCOME.exec(line.slice(start.length))?.[1];
    if (id && outcome) outcomes.push([id, outcome]);
    waiting = outcome ? undefined : id;
  }
  return outcomes;
}

/** What one test binary printed. One with `harness = false` names no tests. */
export function readCargoLog(log: BinaryLog): Results {
  const text = log.lines.join('\n');
  const fileOf = finder(log);
  const [listing = '', ...details] = text.split(/^(?:failures|successes):$/m);
  const messages = new Map(
    details.flatMap((part) => part.split(/^---- /m)).map((part) => [part.split(' ', 1)[0], part.replace(/.*\n/, '')]),
  );
  const tests = outcomesIn(listing).map(([id, outcome]) => {
    const titles = id.split('::');
    const message = outcome === 'FAILED' ? messages.get(id)?.trim().split('\n', MESSAGE_LINES).join('\n') : undefined;
    return { ...result(fileOf(titles.slice(0, -1)), titles.join(' > '), outcome), message };
  });
  if (log.exitCode !== 0 && !tests.some(({ status }) => status === 'failed')) {
    tests.push({ ...result(fileOf([]), '', 'FAILED'), message: log.lines.slice(-MESSAGE_LINES).join('\n') });
  }
  const stopped = /^running \d+ tests?$/m.test(text) && !/^test result: /m.test(text);
  const unfinished = stopped ? [`The tests in ${fileOf([]) ?? log.folder} stopped before all had run.`] : [];
  const filtered = / [1-9]\d* filtered out;/.test(text) ? tests.flatMap(({ file }) => (file ? { file } : [])) : [];
  return { tests, filtered, runners: ['cargo'], unfinished };
}

/** rustdoc runs documentation tests itself. Their names leave the line out, as any edit above them moves it. */
export function readCargoOutput(output: string): Results {
  // Only the end of a long output is kept, and that is where cargo runs documentation tests.
  const found = output.includes(' Doc-tests ') ? [...output.matchAll(DOC_TEST)] : [];
  const tests = found.map(([, file, item, line, outcome = '']) => ({
    ...result(file, `${item || 'crate'} (documentation)`, outcome),
    line: Number(line),
  }));
  return { tests, runners: tests.map(({ runner }) => runner), unfinished: [] };
}
