// How a finding names the tests of a run, says where they are, and quotes their failures.
import type { Observation } from '../model/finding.ts';
import type { CommandRun, TestResult } from '../model/run.ts';
import { lastLines, listSome } from '../model/text.ts';

// These only shorten what a finding shows. No verdict depends on them.
const SHOWN_CAUSES = 3;
const SHOWN_NAME = 200;
const SHOWN_MESSAGE = { characters: 800, lines: 10 };

function shortened(text: string, characters: number, lines = Number.POSITIVE_INFINITY): string {
  const start = text.slice(0, characters).split('\n').slice(0, lines).join('\n');
  return start === text ? text : `${start}…`;
}

export function firstReasons(reasons: readonly string[]): string {
  const rest = reasons.length - SHOWN_CAUSES;
  return reasons.slice(0, SHOWN_CAUSES).join(' ') + (rest > 0 ? ` And ${rest} more.` : '');
}

function label({ name, file, message }: TestResult): string {
  return name ? `"${shortened(name, SHOWN_NAME)}"` : (file ?? message ?? 'a file');
}

export function namesOfTests(tests: readonly TestResult[]): string {
  return listSome([...new Set(tests.map(label))]);
}

/** The place of the tests, as far as they share one. */
export function placeOfTests(tests: readonly TestResult[]): Pick<Observation, 'path' | 'line' | 'test'> {
  const [first] = tests;
  // A file outside the repository has an absolute path.
  if (!first || /^(\/|\w:|\.$)/.test(first.file ?? '') || tests.some(({ file }) => file !== first.file)) return {};
  const single = tests.every(({ name }) => name === first.name);
  return { path: first.file, line: first.line, test: (single && first.name) || undefined };
}

/** Why the first tests failed, which a runner's summary often leaves out, and then the end of what it printed. */
export function usefulOutput(run: CommandRun, failures: readonly TestResult[]): string {
  const causes = failures
    .filter(({ name, message }) => name && message)
    .slice(0, SHOWN_CAUSES)
    .map((test) => {
      const message = shortened(test.message?.trim() ?? '', SHOWN_MESSAGE.characters, SHOWN_MESSAGE.lines);
      return `${label(test)}: ${message}\n\n`;
    });
  const said = run.output.replace(/^(# )?\s+at .*\bnode:.*\n/gm, '');
  // In TAP, what explains a file that failed to load stands above it, among the comments.
  const isTap = /^TAP version/m.test(said) || /^# duration_ms/m.test(said);
  const end = isTap ? said.replace(/^ *(ok \d|# Subtest:|---$|\.\.\.$|1\.\.\d).*\n|^ {2}.*\n/gm, '') : said;
  return causes.join('') + lastLines(end, causes.length > 0 ? 15 : 30);
}
