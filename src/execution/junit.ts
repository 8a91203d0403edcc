// JUnit XML has no standard. This reads the forms that runners are known to write.

import { posix } from 'node:path';
import { XmlElement } from '@rgrove/parse-xml';
import { groupBy } from '../model/collections.ts';
import { decodeXml } from '../model/decode.ts';
import { GateError } from '../model/error.ts';
import type { Results, TestResult, TestStatus } from '../model/run.ts';
import type { ResultFormat } from './result-format.ts';
import { mergeAttempts } from './retries.ts';
import { parseLenientXml, XmlProblem } from './xml.ts';

const MAX_DEPTH = 100;
/** A message is only shown, and compared with the base's message, which is cut at the same length. */
const MESSAGE_LENGTH = 2000;

/** Surefire and nextest add a `rerun…` element for each further attempt of a test that never passed. */
const FAILURE_ELEMENTS = new Set(['failure', 'error', 'rerunFailure', 'rerunError']);
/** The failed attempts of a test that passed in the end. */
const FLAKY_ELEMENTS = new Set(['flakyFailure', 'flakyError']);
/** Values of the attributes `status` and `result`, which GoogleTest, CTest and others may write with no child element. */
const SKIPPED_VALUES = new Set(['skipped', 'suppressed', 'notrun', 'disabled', 'ignored', 'pending', 'untested']);
const FAILED_VALUES = new Set(['fail', 'failed', 'failure', 'error']);

/** The file that declares a class, given its full name. */
type SourceFinder = (classname: string) => string | undefined;

export interface ReportContext {
  readonly formats: readonly ResultFormat[];
  readonly sourceOf: SourceFinder;
  /** That of the command which wrote the report. */
  readonly exitCode: number | null;
}

export function classFinder(formats: readonly ResultFormat[], files: readonly string[]): SourceFinder {
  const extensions = new Set(formats.flatMap(({ classFileExtensions = [] }) => classFileExtensions));
  const classFiles = files.filter((file) => extensions.has(posix.extname(file)));
  const byName = groupBy(classFiles, (file) => posix.parse(file).name);
  return (classname) => {
    const path = classname.replace(/\$.*/, '').split(/[.\\]/);
    const named = byName.get(path.at(-1) ?? '') ?? [];
    return named.length === 1 ? named[0] : named.find((file) => `/${file}`.includes(`/${path.join('/')}.`));
  };
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}

function failuresIn(element: XmlElement, { formats }: ReportContext): XmlElement[] {
  const isHarmless = (type = ''): boolean => formats.some(({ harmlessErrorType }) => harmlessErrorType?.test(type));
  return childrenOf(element).filter(
    ({ name, attributes }) => FAILURE_ELEMENTS.has(name) && !isHarmless(attributes.type),
  );
}

function messageIn(failure: XmlElement): string {
  return (failure.attributes.message || failure.text.trim()).slice(0, MESSAGE_LENGTH);
}

function statusOf(testCase: XmlElement, hasFailure: boolean): TestStatus {
  const children = childrenOf(testCase);
  const values = [testCase.attributes.status, testCase.attributes.result].map((value = '') => value.toLowerCase());
  const skip = children.find(({ name }) => name === 'skipped');
  // node:test writes a failure for a todo too. Any other test that fails and then skips itself has failed.
  if (skip?.attributes.type === 'todo') return 'skipped';
  if (hasFailure || values.some((value) => FAILED_VALUES.has(value))) return 'failed';
  return skip || values.some((value) => SKIPPED_VALUES.has(value)) ? 'skipped' : 'passed';
}

function resultOf(testCase: XmlElement, suite: Record<string, string>, context: ReportContext): TestResult {
  const { name = '', classname = suite.name ?? '', file = suite.file, line } = testCase.attributes;
  const children = childrenOf(testCase);
  const flake = children.find((child) => FLAKY_ELEMENTS.has(child.name));
  const failures = failuresIn(testCase, context);
  const failure = failures[0] ?? flake;
  const status = statusOf(testCase, failures.length > 0);
  const source = file ? undefined : context.sourceOf(classname);
  // A class whose file is known goes by its own name, as it does in that file.
  const classes = source ? (classname.split('.').at(-1) ?? '').split('$') : [classname];
  return {
    runner: 'junit',
    file: file ?? source,
    line: /^[1-9]\d{0,8}$/.test(line ?? '') ? Number(line) : undefined,
    name: [...classes.filter((one) => one !== '' && one !== name), name.replace(/\(\)$/, '') || '""'].join(' > '),
    status,
    message: failure && messageIn(failure),
    ...(flake && status === 'passed' && { retried: true }),
  };
}

/** A failure outside any test, such as one in a suite's setup. */
function suiteFailure(failure: XmlElement, { name = 'The suite', file }: Record<string, string>): TestResult {
  return { runner: 'junit', file, name: '', status: 'failed', message: `${name}: ${messageIn(failure)}` };
}

function testsIn(suite: XmlElement, context: ReportContext, depth: number): TestResult[] {
  if (depth > MAX_DEPTH) throw new XmlProblem(`Its elements are nested more than ${MAX_DEPTH} deep`);
  if (suite.name === 'testcase') return [resultOf(suite, {}, context)];
  const children = childrenOf(suite);
  const cases = children
    .filter(({ name }) => name === 'testcase')
    .map((testCase) => resultOf(testCase, suite.attributes, context));
  return [
    // Runners keep a test's attempts in one suite. The same name in another suite is another test.
    ...(context.exitCode === 0 ? mergeAttempts(cases) : cases),
    ...failuresIn(suite, context).map((failure) => suiteFailure(failure, suite.attributes)),
    ...children.filter(({ name }) => name !== 'testcase').flatMap((child) => testsIn(child, context, depth + 1)),
  ];
}

/** A folder of reports may hold other XML too, such as coverage data. */
function isOtherFormat(text: string): boolean {
  const root = /<([A-Za-z][\w:.-]*)[\s/>]/.exec(text)?.[1];
  return root !== undefined && !/<test(suite|case)/.test(text);
}

export function readJUnit(path: string, bytes: Uint8Array, context: ReportContext): Results {
  try {
    const text = decodeXml(bytes);
    const tests = isOtherFormat(text) ? [] : testsIn(parseLenientXml(text), context, 0);
    return { tests, runners: ['junit'], unfinished: [] };
  } catch (error) {
    if (!(error instanceof XmlProblem || error instanceof GateError)) throw error;
    const place = error instanceof XmlProblem && error.line ? `${path}:${error.line}` : path;
    const message = `${place} cannot be read as JUnit XML: ${error.message}.`;
    return { tests: [], runners: ['junit'], unfinished: [message], unreadReports: [{ message }] };
  }
}
