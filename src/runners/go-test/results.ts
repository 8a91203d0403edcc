import { dirname, join } from 'node:path';
import { type BinaryLog, MESSAGE_LINES } from '../../execution/binary-log.ts';
import type { Results, TestResult } from '../../model/run.ts';
import { namesIn, readTextWithin } from '../../system/files.ts';

const STATUSES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' } as const;
const OUTCOME = /--- (PASS|FAIL|SKIP): (\S+) \(\d+\.\d+s\)$/;

/** Where each test function of a package is declared. */
function declarations(folder: string): Map<string, { file: string; line: number }> {
  const found = new Map<string, { file: string; line: number }>();
  for (const name of namesIn(folder).filter((one) => one.endsWith('_test.go'))) {
    const file = join(folder, name);
    for (const [index, text] of (readTextWithin(folder, name) ?? '').split('\n').entries()) {
      const test = /^func (\w+)\(/.exec(text)?.[1];
      if (test) found.set(test, { file, line: index + 1 });
    }
  }
  return found;
}

function isConstrained(file: string): boolean {
  return (
    /_(windows|darwin|linux|\w+bsd|js|wasm|arm64|amd64)_test\.go$/.test(file) ||
    /^\/\/go:build/m.test(readTextWithin(dirname(file), file) ?? '')
  );
}

/** Whether `-run` or `-skip` leaves out the test function `name`. */
function isFilteredOut(name: string, args: string): boolean {
  const [, run = ''] = /-test\.run=([^\s/]*)/.exec(args) ?? [];
  const [, skip] = /-test\.skip=([^\s/]+)(?!\S)/.exec(args) ?? [];
  try {
    return !RegExp(run).test(name) || (skip !== undefined && RegExp(skip).test(name));
  } catch {
    // Go's patterns have a few forms of their own. The test then counts as wanted, which costs a run on the base.
    return false;
  }
}

/** What one package's test binary printed under `-test.v`. */
export function readGoLog({ folder, args, lines, exitCode }: BinaryLog): Results {
  const declared = declarations(folder);
  const printed = new Map<string, string[]>();
  const tests: TestResult[] = [];
  // A test may print the output of another run, failures included.
  const verdict = lines.findLast((line) => line === 'PASS' || line === 'FAIL');
  const isClean = verdict === 'PASS' && exitCode === 0;
  const report = (id: string, status: TestResult['status']): void => {
    const titles = id.split('/');
    const message = status === 'failed' ? printed.get(id)?.slice(0, MESSAGE_LINES).join('\n') : undefined;
    const isQuoted = isClean && status === 'failed';
    if (!isQuoted)
      tests.push({ runner: 'go', ...declared.get(titles[0] ?? ''), name: titles.join(' > '), status, message });
    printed.delete(id);
  };
  let current = '';
  for (const line of lines) {
    const [, event, id = ''] = /^=== (RUN|CONT|NAME) +(\S*)$/.exec(line) ?? [];
    const [, outcome, ended = ''] = OUTCOME.exec(line) ?? [];
    if (event) current = id;
    if (event === 'RUN') printed.set(id, []);
    else if (outcome && printed.has(ended)) report(ended, STATUSES[outcome as keyof typeof STATUSES]);
    else if (!event) printed.get(current)?.push(line.trim());
  }
  // A file none of whose tests ran is still one that the runner was given.
  const reported = new Set(tests.map(({ file }) => file));
  const idle = new Set(
    [...declared].flatMap(([name, { file }]) => (name.startsWith('Test') && !reported.has(file) ? file : [])),
  );
  for (const file of [...idle].filter((one) => !isConstrained(one))) {
    tests.push({ runner: 'go', file, name: '', status: 'passed' });
  }
  const finished = printed.size === 0 && verdict !== undefined;
  if (exitCode !== 0 && !tests.some(({ status }) => status === 'failed')) {
    tests.push({
      runner: 'go',
      file: folder,
      name: '',
      status: 'failed',
      message: lines.slice(-MESSAGE_LINES).join('\n'),
    });
  }
  const filtered = [...declared].flatMap(([title, { file }]) => (isFilteredOut(title, args) ? { file, title } : []));
  return {
    tests,
    filtered,
    runners: ['go'],
    unfinished: finished ? [] : [`The tests in ${folder} stopped before all had run.`],
  };
}

/** A package that does not compile has no test binary, so only go's own output tells of it. */
export function readGoOutput(output: string): Results {
  const tests = [...output.matchAll(/^FAIL\t(\S+) \[((?:build|setup) failed)\]$/gm)].map(
    ([, name = '', message]): TestResult => ({
      runner: 'go',
      name: '',
      status: 'failed',
      message: `${name}: ${message}`,
    }),
  );
  return { tests, runners: tests.map(({ runner }) => runner), unfinished: [] };
}
