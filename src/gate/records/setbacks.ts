// What went wrong on the way to a verdict. An Experience keeps it, because that is where the lessons are.
import type { Finding } from '../../model/finding.ts';
import { withoutHiddenDetail } from '../../model/hidden-detail.ts';
import type { Report } from '../../model/report.ts';

/** An error that an earlier check of the same work found. It is plain JSON, so that a hook can keep it in a note. */
export type Setback = Pick<Finding, 'rule' | 'path' | 'test' | 'message' | 'tasks'>;

export interface NamedTest {
  readonly path?: string;
  readonly name: string;
}

/** Later ones are not kept. The record lists fewer than this, and says that there were more. */
const MOST_KEPT = 100;
/** These say that work has not begun, or are about hidden tests. */
const LEFT_OUT = /^(task\.untouched$|vault\.)/;
const RED_TEST_RULES: readonly string[] = ['verify.failed', 'verify.regressed'];

/** `earlier`, followed by the errors of `report` that are not yet among them. */
export function addSetbacks(earlier: readonly Setback[], report: Report): Setback[] {
  const found = report.findings
    .filter(({ level, rule }) => level === 'error' && !LEFT_OUT.test(rule))
    .map(({ rule, path, test, message, tasks }) => ({
      rule,
      path,
      test,
      message: withoutHiddenDetail(message),
      tasks,
    }));
  const unique = new Map([...earlier, ...found].map((setback) => [keyOf(setback), setback]));
  return [...unique.values()].slice(0, MOST_KEPT);
}

function keyOf({ rule, path, test, message }: Setback): string {
  return JSON.stringify([rule, path, test, message]);
}

/** Those that the last check no longer reports. */
export function pastSetbacks(setbacks: readonly Setback[], last: Report): Setback[] {
  const standing = new Set(last.findings.map(keyOf));
  return setbacks.filter((setback) => !standing.has(keyOf(setback)));
}

/** A finding about several tests names them only in its message, as `"first", "second" and 3 more`. */
function namesOfTests({ rule, test, message }: Setback): string[] {
  if (test !== undefined) return [test];
  const list = rule === 'verify.failed' ? message.split(' Failed: ')[1] : message.split(' passed on the base')[0];
  const quoted = list?.matchAll(/(?:^|, )"(.*?)"(?=, | and \d+ more|\.(?: |$)|$)/g) ?? [];
  return [...quoted].flatMap(([, name]) => name ?? []);
}

/** A test has not passed merely because no finding names it: its command must have run and succeeded. */
function hasPassedSince({ tasks = [] }: Setback, last: Report): boolean {
  if (last.findings.some(({ rule, level }) => level === 'error' && /^(test\.|verify\.incomplete)/.test(rule)))
    return false;
  const commands = last.commands.filter(({ tree, purpose, tasks: own }) => {
    const isSame = tasks.length > 0 ? purpose === 'verify' && own.some((id) => tasks.includes(id)) : purpose === 'test';
    return tree === 'head' && isSame;
  });
  const stillRed = last.findings.some(
    (finding) =>
      RED_TEST_RULES.includes(finding.rule) && (tasks.length === 0 || finding.tasks?.some((id) => tasks.includes(id))),
  );
  return commands.some(({ exitCode }) => exitCode === 0) && !stillRed;
}

/** The visible tests that pass in the last check, and that failed in an earlier one or fail without the change. */
export function testsTurnedGreen(setbacks: readonly Setback[], last: Report): NamedTest[] {
  const proving = (last.evidence?.tests ?? [])
    .filter(({ kind, failsWithoutChange }) => kind === 'test' && failsWithoutChange)
    .map(({ path, name }) => ({ path, name }));
  const mended = setbacks
    .filter((setback) => RED_TEST_RULES.includes(setback.rule) && hasPassedSince(setback, last))
    .flatMap((setback) => namesOfTests(setback).map((name) => ({ path: setback.path, name })));
  const tests: NamedTest[] = [];
  for (const test of [...proving, ...mended]) {
    const isKnown = tests.some(({ path, name }) => name === test.name && (!test.path || path === test.path));
    if (!isKnown) tests.push(test);
  }
  return tests;
}
