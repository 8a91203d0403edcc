// Reads the TRX reports of VSTest, which runs the tests of xUnit, NUnit and MSTest for `dotnet test`.

import { readFileSync } from 'node:fs';
import { XmlElement } from '@rgrove/parse-xml';
import type { RunnerReports } from '../../execution/result-format.ts';
import { parseLenientXml, XmlProblem } from '../../execution/xml.ts';
import { decodeXml } from '../../model/decode.ts';
import type { Results, TestResult, TestStatus } from '../../model/run.ts';
import { type ClassFileFinder, classFileFinder } from './class-files.ts';

const RUNNER = 'dotnet-test';
const MESSAGE_LENGTH = 2000;
const FAILED_OUTCOMES = new Set(['Failed', 'Error', 'Timeout', 'Aborted']);
/** The arguments of a row or of a fixture, as in `Adds(1, 2)`, or the assembly after the name of a class. */
const AFTER_NAME = /\s*[(,<`].*$/s;
const ROW = /\(.*\)$/s;

/** The elements that are reached from `element` through children with these names. */
function elementsAt(element: XmlElement, ...[name, ...rest]: string[]): XmlElement[] {
  const children = element.children.filter((child) => child instanceof XmlElement);
  return name === undefined
    ? [element]
    : children.filter((child) => child.name === name).flatMap((child) => elementsAt(child, ...rest));
}

/** MSTest may put the rows of a test inside one result for the whole. */
function rowsOf(result: XmlElement): XmlElement[] {
  const rows = elementsAt(result, 'InnerResults', 'UnitTestResult');
  return rows.length > 0 ? rows : [result];
}

function statusOf(outcome = ''): TestStatus {
  if (FAILED_OUTCOMES.has(outcome)) return 'failed';
  return outcome === 'Passed' ? 'passed' : 'skipped';
}

/** `method` is the result's TestMethod element. The name of the result itself may be any text that is to be displayed. */
function testOf(result: XmlElement, method: XmlElement | undefined, fileOf: ClassFileFinder): TestResult {
  const { testName = '', outcome } = result.attributes;
  const { className = '', name = testName, codeBase = '' } = method?.attributes ?? {};
  const [outerClass = '', ...innerClasses] = className.replace(AFTER_NAME, '').split('+');
  const methodName = name.replace(AFTER_NAME, '').replace(`${className}.`, '');
  const titles = [outerClass.split('.').at(-1), ...innerClasses, methodName, ROW.exec(testName)?.[0]];
  const status = statusOf(outcome);
  const [message] = status === 'failed' ? elementsAt(result, 'Output', 'ErrorInfo', 'Message') : [];
  return {
    runner: RUNNER,
    file: fileOf(outerClass, codeBase),
    name: titles.filter(Boolean).join(' > '),
    status,
    message: message?.text.trim().slice(0, MESSAGE_LENGTH),
  };
}

function resultsOf(run: XmlElement, fileOf: ClassFileFinder): Results {
  const definitions = elementsAt(run, 'TestDefinitions', 'UnitTest');
  const methods = new Map(definitions.map((test) => [test.attributes.id, elementsAt(test, 'TestMethod')[0]]));
  const tests = elementsAt(run, 'Results', 'UnitTestResult').flatMap((result) =>
    rowsOf(result).map((row) => testOf(row, methods.get(result.attributes.testId), fileOf)),
  );
  // A run that fails without a failed test has lost its process, or could not load its tests.
  const hasFailed = statusOf(elementsAt(run, 'ResultSummary')[0]?.attributes.outcome) === 'failed';
  const hasStopped = hasFailed && tests.every(({ status }) => status !== 'failed');
  return {
    // Only the base can tell whether a project without results should have some.
    tests: tests.length > 0 ? tests : [{ runner: RUNNER, name: '', status: 'skipped' }],
    runners: [RUNNER],
    unfinished: hasStopped ? ['dotnet test stopped before all of its tests had run.'] : [],
  };
}

export function readTrxReports({ paths, root, files }: RunnerReports): Results[] {
  const fileOf = classFileFinder(root, files);
  return paths.map((path) => {
    try {
      return resultsOf(parseLenientXml(decodeXml(readFileSync(path))), fileOf);
    } catch (error) {
      if (!(error instanceof XmlProblem)) throw error;
      const cause = `its TRX report cannot be read (${error.message})`;
      return { tests: [], runners: [RUNNER], unfinished: [], withoutResults: [{ runner: RUNNER, cause }] };
    }
  });
}
